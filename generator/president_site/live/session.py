"""The practice table's side of the conversation with the page."""

from collections.abc import Sequence
from typing import TypedDict

from president import IllegalMove, Move
from president.cards.deck import in_order
from president.cards.moves import Gift
from president.game.narration import story
from president.rules.topics import Topic
from president.teach import coach
from president.teach.commentary import button_label, swap_story
from president.text.message import Words
from president_site.live import export
from president_site.live.game import Game, Save, mover
from president_site.live.scene import TableState, phase, scene
from president_site.model import links
from president_site.model.links import Spelling
from president_site.render.html import practice_table, review, scores
from president_site.render.html.markup import Html, join
from president_site.render.html.rule_links import rule_link


class Slip(TypedDict):
    """A move that the rules refuse."""

    refused: Html
    topic: str


class Hint(TypedDict):
    idea: Words
    reason: Words
    cards: Sequence[str]


class Reviewing(TypedDict):
    done: int
    of: int


class Reviewed(TypedDict):
    html: Html


class TableSession:
    """Each method answers one `table.` call. Most return the scene to draw."""

    game: Game

    def __init__(self) -> None:
        self._assessed: dict[object, coach.Assessment | None] = {}

    def new(
        self, rules: Spelling, players: int, level: str, rounds: int | None, target: int | None
    ) -> TableState:
        self.game = Game.new(links.saved_rules(rules), players, level, rounds, target)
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
        exchange = self.game.match.pending
        return button_label(picked, exchange.size if exchange else 0)

    def play(self, picked: list[str]) -> TableState | Slip:
        """Your move: no cards is a pass."""
        match, move = self.game.match, Move.of(picked)
        if phase(self.game) not in ("turn", "give"):
            return self._scene()
        try:
            self.game.apply(Gift(in_order(picked)) if match.pending else move)
        except IllegalMove as refusal:
            topic: Topic = "swap" if match.pending else match.position.ruling(move).rule
            return {
                "refused": join(refusal.words, " ", rule_link(match.rules, topic)),
                "topic": topic,
            }
        return self._scene(moved=not match.pending)

    def advance(self) -> TableState:
        """Whatever comes next when it is not your move."""
        now = phase(self.game)
        if now == "swap":
            self.game.round.swap_seen = True
        elif now == "over":
            self.game.next_round()
        elif now == "bot":
            self.game.move_bot()
        return self._scene(moved=now == "bot")

    def undo(self) -> TableState:
        self.game.undo()
        return self._scene()

    def hint(self) -> Hint:
        match = self.game.match
        view = match.view(self.game.seat)
        hint = coach.swap_hint(view, match.pending.size) if match.pending else coach.hint(view)
        return {"idea": hint.idea, "reason": hint.reason, "cards": hint.move.cards}

    def log(self) -> Html:
        game, names = self.game, self.game.round.start.names
        swaps = swap_story(game.match.exchanges, names, game.seat)
        return practice_table.log(swaps, [story(step, names) for step in game.round.steps])

    def scores(self) -> Html:
        return scores.scoreboard(self.game.match, self.game.players)

    def share(self) -> Html:
        game = self.game
        played = [index for index, each in enumerate(game.history) if each.steps]
        return practice_table.sharing({index + 1: game.round_number(index) for index in played})

    def link(self) -> str:
        return f"game={self.game.link()}"

    def download(self, number: int) -> str:
        return export.example(self.game.history[number - 1], self.game.round_names()[number - 1])

    def review(self) -> Reviewing | Reviewed:
        """Assess one more decision, so that the page can show progress."""
        game, decisions = self.game, list[review.Decision]()
        moves = game.your_moves()
        for done, n in enumerate(moves, 1):
            match, move = game.round.states[n], game.round.moves[n]
            view = match.view(game.seat)
            if (key := (view, move)) not in self._assessed:
                self._assessed[key] = (
                    coach.assess_gift(view, move.cards)
                    if isinstance(move, Gift)
                    else coach.assess(view, move)
                )
                return {"done": done, "of": len(moves)}
            if assessment := self._assessed[key]:
                number = None if match.pending else len(match.plays) + 1
                decisions.append(
                    review.Decision(number, match.position, move, assessment, game.link(n))
                )
        return {"html": review.review(decisions, game.round.start.names, game.seat)}

    def _scene(self, moved: bool = False) -> TableState:
        game = self.game
        while game.match.pending and mover(game.match) != game.seat:
            game.move_bot()
        return scene(game, moved)
