"""The engine calls that the practice table's scripts make."""

from collections.abc import Sequence
from dataclasses import replace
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
from president_site.widgets.table.review import step_view
from president_site.widgets.table.review.review import Review, ReviewOverview, RoundResult
from president_site.widgets.table.scene import TableState, own_exchange, phase, scene


class RefusedMove(TypedDict):
    """A move that the rules refuse."""

    refused: Html
    topic: str


class HintReply(TypedDict):
    idea: Words
    reason: Words
    cards: Sequence[str]
    save: Save
    """The game, now marked as helped."""


class TableSession:
    """Holds the current game. Each public method is one `table.` call from a script."""

    game: Game
    _review: Review

    def new(
        self, rules: Spelling, players: int, level: str, rounds: int | None, target: int | None
    ) -> TableState:
        bots.create(level)  # Reject an unknown bot now, and not at its first move.
        match = Match.start(links.saved_rules(rules), players, rounds=rounds, target=target)
        self.game = Game.new(match, level)
        return self._scene()

    def daily(self, rules: Spelling, day: str) -> TableState:
        """Start the daily deal: one round, seeded by a date such as 2027-01-31."""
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
        """The main button's label. While you ask in the swap, `picked` holds a rank."""
        match = self.game.match
        if match.asking:
            return Message("label-ask", rank=picked[0]) if picked else Message("label-pick-rank")
        if match.pending:
            return gift_label(picked, match.pending.size)
        return play_label(self._your_position(), picked)

    def play(self, picked: list[str], reading: str = "") -> TableState | RefusedMove | Unclear:
        """Make your move. No cards passes, or declines a jump-in. See `picking` for `reading`."""
        game, now = self.game, phase(self.game)
        if now == "ask":
            return self._apply(Ask(read_rank(" ".join(picked))), "takes")
        if now == "give":
            return self._apply(Gift(in_order(picked)), "swap")
        if now == "jump" and not picked:
            return self._scene(moved=game.move_bot())
        if now not in ("turn", "jump"):
            return self._scene()
        move = picking.meant(self._your_position(), picked, reading)
        if not isinstance(move, Move):
            return move
        rule = self._your_position().ruling(move).rule
        return self._apply(Jump(game.seat, move) if now == "jump" else move, rule)

    def advance(self) -> TableState:
        """Go on when it is not your move: let a bot play, start the round, or deal the next."""
        now = phase(self.game)
        if now == "swap":
            self.game.round.swap_seen = True
        elif now == "over":
            self.game.next_round()
        return self._scene(moved=now == "bot" and self.game.move_bot())

    def undo(self) -> TableState:
        self.game.undo()
        return self._scene()

    def hint(self) -> HintReply:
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
        """The figures shown beside a hint: the best few choices, and the round so far."""
        match = self.game.match
        if match.asking:
            return Html()
        view = match.view(self.game.seat)
        options = advice.options(view, match.pending.size if match.pending else 0)
        return step_view.prospects(view, options, Review(self.game).chart_so_far())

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

    def review(self, number: int) -> ReviewOverview:
        """Review the round `number`, counted from 1. Pass 0 for the latest finished round."""
        game = self.game
        finished = len(game.match.results) or 1
        shown = number if 0 < number <= finished else finished
        self._review = Review(replace(game, history=game.history[:shown]))
        return self._review.overview(game.round_names()[:finished])

    def review_step(self, index: int, hands_shown: bool) -> Html:
        """Draw one step of the round that `review` was last called for."""
        return self._review.step(index, hands_shown)

    def result(self) -> RoundResult | None:
        """The round's entry for the player's record. None unless it is over and you moved in it."""
        over = self.game.match.position.over
        return Review(self.game).result() if over else None

    def _your_position(self) -> Position:
        return self.game.match.position.cutting_in(self.game.seat)

    def _apply(self, move: Action, topic: Topic) -> TableState | RefusedMove:
        """Make a move and return the new state. If it is refused, link to the rule `topic`."""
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
