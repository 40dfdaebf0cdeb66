"""The practice table's side of the conversation with the page."""

from typing import Any

from president import IllegalMove, Move, coach, topics
from president.cards import RANK_OF
from president.imagined import Step, attempt
from president.words.cards import cards_name, counted
from president.words.play import gift, move_name, story, task
from president.words.table import banner, swap_story
from president_site.live import export, links
from president_site.live.game import GIVE, Game, mover
from president_site.views import cards, review, table
from president_site.views.felt import short_title
from president_site.views.html import Child, h, join, rule_link

State = dict[str, Any]


class Table:
    """Each method answers one request. Most return the state to draw."""

    game: Game

    def __init__(self) -> None:
        self._swap_seen = False
        self._assessed: dict[object, coach.Assessment] = {}

    def new(
        self, rules: object, players: int, level: str, rounds: int | None, target: int | None
    ) -> State:
        with links.reading("set of rules"):
            chosen = links.read_rules(rules)
        return self._begin(Game.new(chosen, players, level, rounds, target))

    def resume(self, save: object) -> State:
        with links.reading("saved match"):
            return self._begin(Game.from_json(links.expect(dict, save)))

    def open(self, link: str) -> State:
        with links.reading("link"):
            return self._begin(Game.from_json(links.unpack(link)))

    def label(self, picked: list[str]) -> str:
        """What the main button says."""
        if exchange := self.game.match.pending:
            return f"Give {cards_name(picked) or counted(exchange.size, 'card')}"
        move = Move.of(picked)
        return f"Play {move_name(move)}" if move.rank else "Play these" if picked else "Pick cards"

    def play(self, picked: list[str]) -> State:
        """Your move: no cards is a pass."""
        match, move = self.game.match, Move.of(picked)
        try:
            self.game.apply(GIVE + " ".join(picked) if match.pending else str(move))
        except IllegalMove as refusal:
            topic = "swap" if match.pending else topics.of_step(attempt(match.position, move))
            return {"refused": join(str(refusal), " ", rule_link(topic)), "topic": topic}
        return self._state(moved=not match.pending)

    def advance(self) -> State:
        """Whatever comes next when it is not your move."""
        phase = self._phase()
        if phase == "swap":
            self._swap_seen = True
        elif phase == "over":
            self.game.next_round()
            self._swap_seen = False
        elif phase == "bot":
            self.game.move_bot()
        return self._state(moved=phase == "bot")

    def undo(self) -> State:
        self.game.undo()
        self._swap_seen = not self.game.match.pending
        return self._state()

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

    def link(self) -> str:
        return self.game.link()

    def download(self, number: int) -> str:
        return export.example(self.game.history[number - 1])

    def review(self) -> State:
        """Assess one more decision, so that the page can show progress. The last call has `html`."""
        game, decisions = self.game, list[review.Decision]()
        moves = [n for n in game.your_moves() if not game.round.states[n].pending]
        for n in moves:
            match = game.round.states[n]
            step, view = game.round.steps[len(match.plays)], match.view(game.seat)
            if (view, step.move) not in self._assessed:
                self._assessed[view, step.move] = coach.assess(view, step.move)
                return {"done": len(decisions) + 1, "of": len(moves)}
            decisions.append(review.Decision(step, self._assessed[view, step.move], game.link(n)))
        return {"html": review.review(decisions)}

    def _begin(self, game: Game) -> State:
        self.game, self._swap_seen = game, False
        return self._state()

    def _phase(self) -> str:
        match = self.game.match
        if match.position.over:
            return "ended" if match.over else "over"
        if match.pending:
            return "give"
        if match.exchanges and not (match.plays or self._swap_seen):
            return "swap"
        return "turn" if match.position.turn == self.game.seat else "bot"

    def _state(self, moved: bool = False) -> State:
        game = self.game
        while game.match.pending and mover(game.match) != game.seat:
            game.move_bot()
        match, seat, phase = game.match, game.seat, self._phase()
        position, names, steps = match.position, game.round.start.names, game.round.steps
        swapping = phase in ("give", "swap")
        note = self._note(phase)
        legal = position.legal_moves() if phase == "turn" else []
        caption = (
            "The swap"
            if swapping
            else task(position, names)
            if phase == "turn"
            else self._waiting()
        )
        return {
            "phase": phase,
            "title": self._title(),
            "felt": table.finished(match, game.players)
            if position.over
            else table.in_play(match, names, seat, steps, caption),
            "hand": self._hand(legal, swapping),
            "note": note,
            "said": f"{note if moved or swapping or position.over else ''} {caption + '.' if phase == 'turn' else ''}".strip(),
            "move": self._move(steps[-1]) if moved else None,
            "mustPass": bool(legal) and not legal[0].size,
            "out": seat in position.places,
            "canUndo": game.last_choice() is not None,
            "started": len(game.history) > 1 or bool(game.your_moves()),
            "save": game.to_json(),
        }

    def _move(self, step: Step) -> State:
        """What the page animates before it draws the new state."""
        game, names = self.game, self.game.round.start.names
        swept = step.after.over or (
            step.after.table is None and bool(step.move.size or step.before.table)
        )
        flash = banner(step, names)
        return {
            "seat": step.before.turn,
            "lays": step.move.size > 0,
            "banner": flash,
            "laid": table.in_play(
                game.match, names, game.seat, game.round.steps, "Trick over", laid=True
            )
            if swept
            else None,
        }

    def _hand(self, legal: list[Move], swapping: bool) -> Child:
        match, seat = self.game.match, self.game.seat
        held = match.position.hand(seat)
        usable = {RANK_OF[card] for move in legal for card in move.cards}
        dimmed = {RANK_OF[card] for card in held} - usable if legal else set()
        received = (
            card
            for each in match.exchanges
            for card in (
                each.given if each.high == seat else each.returned if each.low == seat else ()
            )
        )
        return (
            cards.hand(held, dimmed, received if swapping else ())
            if held and not match.position.over
            else ""
        )

    def _title(self) -> str:
        match, seat = self.game.match, self.game.seat
        position = match.position
        title = f"Round {match.round}" + (f" of {match.rounds}" if match.rounds else "")
        if seat in position.last_places:
            title += f" · {short_title(position, position.last_places.index(seat))}"
        return join(title, h("small", match.rules.title))

    def _waiting(self) -> str:
        position, names = self.game.match.position, self.game.round.start.names
        facing = f"answer {move_name(position.table)}" if position.table else "lead"
        return f"{names[position.turn]} to {facing}"

    def _note(self, phase: str) -> str:
        game, match = self.game, self.game.match
        names, steps = game.round.start.names, game.round.steps
        if phase == "give" and (mine := match.pending):
            received = gift(names[mine.low], names[mine.high], mine.given, back=False)
            return join(f"{received} Pick any {counted(mine.size, 'card')} to give back.")
        if phase == "swap":
            return join(" ".join(swap_story(match.exchanges, names, game.seat, brief=True)))
        if steps:
            return join(story(steps[-1], names))
        topic = "next-lead" if match.position.last_places else "first-lead"
        dealt = sum(map(len, match.position.hands)) == len(match.rules.deck)
        return join(topics.sentence(match.rules, topic) if dealt else "Play on from here.")
