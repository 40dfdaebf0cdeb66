"""The practice table's side of the conversation with the page."""

from collections.abc import Sequence
from inspect import getmembers, ismethod
from typing import TypedDict

from president import IllegalMove, Match, Move, Position, bots
from president.cards.deck import in_order
from president.cards.moves import Action, Ask, Gift, Jump, read_rank
from president.game import swap
from president.game.narration import ask_line, story
from president.rules.topics import Topic
from president.teach.coach import advice
from president.teach.commentary import gift_label, play_label, swap_story
from president.text.message import Message, Words
from president_site.model import links
from president_site.model.links import Spelling
from president_site.render import scores
from president_site.render.markup import Html, button, join
from president_site.render.rule_links import rule_link
from president_site.widgets.table import download, parts, picking
from president_site.widgets.table.game import Game, Save, mover
from president_site.widgets.table.picking import Unclear
from president_site.widgets.table.review.review import Result, Review, Reviewed
from president_site.widgets.table.scene import TableState, own_exchange, phase, scene


class Slip(TypedDict):
    """A move that the rules refuse."""

    refused: Html
    topic: str


class Hint(TypedDict):
    idea: Words
    reason: Words
    cards: Sequence[str]
    save: Save
    """It now says that you had help."""


class TableSession:
    """Each method answers one `table.` call. Most return the scene to draw."""

    game: Game
    _reviewed: Review

    def new(
        self, rules: Spelling, players: int, level: str, rounds: int | None, target: int | None
    ) -> TableState:
        bots.create(level)  # Refuses unknown rivals now, and not at their first move.
        match = Match.start(links.saved_rules(rules), players, rounds=rounds, target=target)
        self.game = Game.new(match, level)
        return self._scene()

    def daily(self, rules: Spelling, day: str) -> TableState:
        """One round, whose cards and rivals follow from a date such as 2027-01-31."""
        seed = int(day.replace("-", ""))
        self.game = Game.new(Match.start(links.saved_rules(rules), 4, seed, rounds=1), "steady")
        return self._scene()

    def resume(self, save: Save) -> TableState:
        with links.reading("match"):
            self.game = Game.from_json(links.expect(dict, save))
        return self._scene()

    def open(self, link: str) -> TableState:
        with links.reading("link"):
            self.game = Game.from_json(links.unpack(link))
        return self._scene()

    def label(self, picked: list[str]) -> Words:
        """While you ask in the swap, `picked` holds a rank here and in `play`."""
        match = self.game.match
        if match.asking:
            return Message("label-ask", rank=picked[0]) if picked else Message("label-pick-rank")
        if match.pending:
            return gift_label(picked, match.pending.size)
        return play_label(self._moment(), picked)

    def play(self, picked: list[str], reading: str = "") -> TableState | Slip | Unclear:
        """Your move: no cards is a pass, or lets a jump-in go."""
        game, now = self.game, phase(self.game)
        if now == "ask":
            return self._made(Ask(read_rank(" ".join(picked))), "takes")
        if now == "give":
            return self._made(Gift(in_order(picked)), "swap")
        if now == "jump" and not picked:
            return self._scene(moved=game.move_bot())
        if now not in ("turn", "jump"):
            return self._scene()
        move = picking.meant(self._moment(), picked, reading)
        if not isinstance(move, Move):
            return move
        rule = self._moment().ruling(move).rule
        return self._made(Jump(game.seat, move) if now == "jump" else move, rule)

    def advance(self) -> TableState:
        """Whatever comes next when it is not your move."""
        now = phase(self.game)
        if now == "swap":
            self.game.round.swap_seen = True
        elif now == "over":
            self.game.next_round()
        return self._scene(moved=now == "bot" and self.game.move_bot())

    def undo(self) -> TableState:
        self.game.undo()
        return self._scene()

    def hint(self) -> Hint:
        match = self.game.match
        view = match.view(self.game.seat)
        self.game.note_help()
        save = self.game.to_json()
        if match.asking:
            rank = bots.create("steady").ask(view, swap.askable(match.rules, match.asking))
            reason = Message("hint-ask.reason", rank=rank)
            return {"idea": Message("hint-ask"), "reason": reason, "cards": [rank], "save": save}
        size = match.pending.size if match.pending else 0
        cards, idea, words = advice.hint(view, self.game.round.start.names, size)
        return {"idea": idea, "reason": words, "cards": cards, "save": save}

    def prospects(self) -> Html:
        """What lies behind a hint: the best few choices, and your round so far."""
        match = self.game.match
        if match.asking:
            return Html()
        view = match.view(self.game.seat)
        options = advice.options(view, match.pending.size if match.pending else 0)
        return Review(self.game).so_far(view, options)

    def log(self) -> Html:
        game, names = self.game, self.game.round.start.names
        swaps = swap_story(game.match.exchanges, names, game.seat)
        if own := own_exchange(game):
            asks = game.round.asks(own.high)
            swaps[:0] = (ask_line(names[own.high], names[own.low], *each) for each in asks)
        return parts.log(swaps, [story(step, names) for step in game.round.steps])

    def scores(self) -> Html:
        return join(
            scores.scoreboard(self.game.match, self.game.players),
            bool(self.game.match.results) and button("review", Message("practice-review-rounds")),
        )

    def share(self) -> Html:
        game = self.game
        played = [index for index, each in enumerate(game.history) if each.steps]
        return parts.sharing({index + 1: game.round_number(index) for index in played})

    def link(self) -> str:
        return f"game={self.game.link()}"

    def download(self, number: int) -> str:
        return download.example(self.game.history[number - 1], self.game.round_names()[number - 1])

    def review(self, number: int) -> Reviewed:
        """Of a round, from 1, or for 0 of the latest that is over."""
        game = self.game
        finished = len(game.match.results) or 1
        shown = number if 0 < number <= finished else finished
        self._reviewed = Review(game.up_to(shown))
        return self._reviewed.overview(game.round_names()[:finished])

    def review_step(self, index: int, hands_shown: bool) -> Html:
        """Of the round last reviewed."""
        return self._reviewed.step(index, hands_shown)

    def result(self) -> Result | None:
        """For the record, if the round is over and you had a say in it."""
        over = self.game.match.position.over
        return Review(self.game).result() if over else None

    def _moment(self) -> Position:
        return self.game.match.position.cutting_in(self.game.seat)

    def _made(self, move: Action, topic: Topic) -> TableState | Slip:
        """`topic` is the rule to point at, if the move is refused."""
        try:
            self.game.apply(move)
        except IllegalMove as refusal:
            link = rule_link(self.game.match.rules, topic)
            return {"refused": join(refusal.words, " ", link), "topic": topic}
        return self._scene(moved=isinstance(move, Move | Jump))

    def _scene(self, moved: bool = False) -> TableState:
        game = self.game
        while game.match.pending and mover(game.match) != game.seat:
            game.move_bot()
        return scene(game, moved)


_session = TableSession()
CALLS = [call for name, call in getmembers(_session, ismethod) if not name.startswith("_")]
