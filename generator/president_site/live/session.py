"""The practice table's side of the conversation with the page."""

from president import IllegalMove, Move
from president.game.narration import story
from president.game.what_if import attempt
from president.rules import topics
from president.teach import coach
from president.teach.commentary import button_label, swap_story
from president_site.live import export
from president_site.live.game import Game, mover
from president_site.live.scene import State, phase, scene
from president_site.model import links
from president_site.model.record import GIVE
from president_site.render.html import practice_table, review, scores
from president_site.render.html.markup import join, rule_link


class Table:
    """Each method answers one request. Most return the scene to draw."""

    game: Game

    def __init__(self) -> None:
        self._assessed: dict[object, coach.Assessment | None] = {}

    def new(
        self, rules: object, players: int, level: str, rounds: int | None, target: int | None
    ) -> State:
        self.game = Game.new(links.saved_rules(rules), players, level, rounds, target)
        return self._scene()

    def resume(self, save: object) -> State:
        with links.reading("saved match"):
            self.game = Game.from_json(links.expect(dict, save))
        return self._scene()

    def open(self, link: str) -> State:
        with links.reading("link"):
            self.game = Game.from_json(links.unpack(link))
        return self._scene()

    def label(self, picked: list[str]) -> str:
        exchange = self.game.match.pending
        return button_label(picked, exchange.size if exchange else 0)

    def play(self, picked: list[str]) -> State:
        """Your move: no cards is a pass."""
        match, move = self.game.match, Move.of(picked)
        if phase(self.game) not in ("turn", "give"):
            return self._scene()
        try:
            self.game.apply(GIVE + " ".join(picked) if match.pending else str(move))
        except IllegalMove as refusal:
            topic = "swap" if match.pending else topics.of_step(attempt(match.position, move))
            return {"refused": join(str(refusal), " ", rule_link(topic)), "topic": topic}
        return self._scene(moved=not match.pending)

    def advance(self) -> State:
        """Whatever comes next when it is not your move."""
        now = phase(self.game)
        if now == "swap":
            self.game.round.swap_seen = True
        elif now == "over":
            self.game.next_round()
        elif now == "bot":
            self.game.move_bot()
        return self._scene(moved=now == "bot")

    def undo(self) -> State:
        self.game.undo()
        return self._scene()

    def hint(self) -> State:
        match = self.game.match
        view = match.view(self.game.seat)
        hint = coach.swap_hint(view, match.pending.size) if match.pending else coach.hint(view)
        return {"idea": hint.idea, "reason": hint.reason, "cards": hint.move.cards}

    def log(self) -> str:
        game, names = self.game, self.game.round.start.names
        swaps = swap_story(game.match.exchanges, names, game.seat)
        return practice_table.log(swaps, [story(step, names) for step in game.round.steps])

    def scores(self) -> str:
        return scores.scoreboard(self.game.match, self.game.players)

    def share(self) -> str:
        game = self.game
        played = [index for index, each in enumerate(game.history) if each.steps]
        return practice_table.sharing({index + 1: game.round_number(index) for index in played})

    def link(self) -> str:
        return f"game={self.game.link()}"

    def download(self, number: int) -> str:
        return export.example(self.game.history[number - 1], self.game.round_names()[number - 1])

    def review(self) -> State:
        """Assess one more decision, so that the page can show progress. The last gives `html`."""
        game, decisions = self.game, list[review.Decision]()
        moves = game.your_moves()
        for done, n in enumerate(moves, 1):
            match, move = game.round.states[n], Move.parse(game.round.moves[n].removeprefix(GIVE))
            view = match.view(game.seat)
            if (key := (view, move)) not in self._assessed:
                self._assessed[key] = (
                    coach.assess_gift(view, move.cards)
                    if match.pending
                    else coach.assess(view, move)
                )
                return {"done": done, "of": len(moves)}
            if assessment := self._assessed[key]:
                number = None if match.pending else len(match.plays) + 1
                decisions.append(
                    review.Decision(number, match.position, move, assessment, game.link(n))
                )
        return {"html": review.review(decisions, game.round.start.names, game.seat)}

    def _scene(self, moved: bool = False) -> State:
        game = self.game
        while game.match.pending and mover(game.match) != game.seat:
            game.move_bot()
        return scene(game, moved)
