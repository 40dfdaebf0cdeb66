"""The practice table's side of the conversation with the page."""

from president import IllegalMove, Move, coach, topics
from president.imagined import attempt
from president.words.play import story
from president.words.table import button_label, swap_story
from president_site.live import export, links
from president_site.live.game import GIVE, Game, mover
from president_site.live.scene import State, phase, scene
from president_site.views import review, table
from president_site.views.html import join, rule_link


class Table:
    """Each method answers one request. Most return the scene to draw."""

    game: Game

    def __init__(self) -> None:
        self._assessed: dict[object, coach.Assessment] = {}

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
        return table.log([*swaps, *(story(step, names) for step in game.round.steps)])

    def scores(self) -> str:
        return table.scoreboard(self.game.match, self.game.players)

    def share(self) -> str:
        return table.sharing([n for n, each in enumerate(self.game.history, 1) if each.steps])

    def link(self) -> str:
        return self.game.link()

    def download(self, number: int) -> str:
        return export.example(self.game.history[number - 1])

    def review(self) -> State:
        """Assess one more decision, so that the page can show progress. The last gives `html`."""
        game, decisions = self.game, list[review.Decision]()
        moves = [n for n in game.your_moves() if not game.round.states[n].pending]
        for n in moves:
            match = game.round.states[n]
            step, view = game.round.steps[len(match.plays)], match.view(game.seat)
            if (view, step.move) not in self._assessed:
                self._assessed[view, step.move] = coach.assess(view, step.move)
                return {"done": len(decisions) + 1, "of": len(moves)}
            decisions.append(review.Decision(step, self._assessed[view, step.move], game.link(n)))
        return {"html": review.review(decisions, game.round.start.names)}

    def _scene(self, moved: bool = False) -> State:
        game = self.game
        while game.match.pending and mover(game.match) != game.seat:
            game.move_bot()
        return scene(game, moved)
