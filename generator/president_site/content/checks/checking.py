"""What the checks of every kind of item share."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from president import Move, Position, PresidentError, Rules
from president.cards.moves import Jump
from president.game.players import Player, check_players, read_player, spell_player
from president.game.steps import Step, attempt
from president.rules.judge import marked_cards
from president.rules.topics import REASONS, Topic
from president.teach.course.claims import Claim
from president_site.content import schema
from president_site.content.checks import stamps, suits
from president_site.content.prose.parsing import ProseReader
from president_site.content.validation import one_of
from president_site.content.yaml.node import Reported, YamlNode, plain_key
from president_site.model.prose import Prose
from president_site.model.question import Body, Choice, Choices, Question
from president_site.model.scenes import Scene

A = TypeVar("A", bound=schema.Answer)

Fact = tuple[object, ...]
"""What an answer asserts, free of wording and of players' names."""

MAX_NAME = 24
OFFERED_TWICE = "This very answer is offered twice. Remove or change one."


@dataclass(slots=True)
class Check:
    """A node of a quiz file that is being checked, and the rules in force there."""

    at: YamlNode
    rules: Rules
    markdown: ProseReader
    earlier: int = 0
    """How many mistakes had been found before this item."""

    def __getitem__(self, step: str | int) -> "Check":
        return Check(self.at[step], self.rules, self.markdown, self.earlier)

    def prose(self, key: str, text: str | None) -> Prose:
        return self.markdown(self.at[key], text) if text else ()

    def seat(self, name: str, names: Sequence[Player]) -> int:
        spelled = list(map(spell_player, names))
        return spelled.index(one_of(self.at, name, spelled, "player"))

    def names(self, names: Sequence[str]) -> list[Player]:
        with self.at.blame():
            check_players(len(names))
        if len(set(map(plain_key, names))) < len(names):
            raise self.at.fail("A player is listed twice here. Give each their own name.")
        if not all(0 < len(name) <= MAX_NAME for name in names):
            raise self.at.fail(f"A player's name is 1 to {MAX_NAME} characters long.")
        return list(map(read_player, names))

    def everyone(self, stated: Sequence[str], names: Sequence[Player]) -> list[int]:
        """The seats of a list that must name each player once."""
        seats = [self[index].seat(name, names) for index, name in enumerate(stated)]
        if sorted(seats) != list(range(len(names))):
            raise self.at.fail(
                f"List every player exactly once: {', '.join(map(spell_player, names))}."
            )
        return seats

    def attempt(self, position: Position, text: str, seat: int) -> Step:
        """A move from a hand that is shown, in turn or not."""
        with self.at.blame():
            move = position.cutting_in(seat).read(text)
        if move.size:
            suits.must_be_told(self.at, self.rules, text, move.cards, True, position.hand(seat))
        return attempt(position, move if seat == position.turn else Jump(seat, move))

    def reason(self, step: Step, stated: str | None) -> None:
        """Hold a stated `because` against the engine's."""
        at = self.at["because"]
        if stated and one_of(at, stated, list(REASONS), "reason") != step.refusal:
            found = f"The reason is {step.refusal}" if step.refusal else "This move is legal"
            mend = f"Write 'because: {step.refusal}'" if step.refusal else "Remove 'because'"
            at.report(f"{found}, not {stated}. {step.verdict} {mend}.")

    def choices(
        self,
        answers: Sequence[A],
        judge: Callable[["Check", A], tuple[Fact, Claim, Move | None]],
    ) -> tuple[Choices, list[Fact]]:
        """Hold each stated answer against the engine. `judge` adds the move, if it is one."""
        choices, facts = [], list[Fact]()
        for index, answer in enumerate(answers):
            here = self[index]
            with suppress(Reported):
                fact, claim, move = judge(here, answer)
                if (*fact, claim.true) in facts:
                    here.at.report(OFFERED_TWICE)
                if claim.true != answer.right:
                    here.at["right"].report(_disagreement(fact, claim))
                facts.append((*fact, claim.true))
                choices.append(Choice.of(claim, move, here.prose("explain", answer.explain)))
        if len(choices) < len(answers):
            raise Reported
        if not any(choice.right for choice in choices):
            if len(self.at.source.mistakes) == self.earlier:  # Or mending those may supply one.
                self.at.report("No answer here is right. Add one that is.")
            raise Reported
        kinds = {fact[0] for fact in facts}
        # Rival answers to one and the same thing: "whose turn?", "what does Dan give Ann?".
        rivals = len({fact[:-2] for fact in facts}) == 1 and kinds != {"play"}
        single = rivals and sum(choice.right for choice in choices) == 1
        return Choices(tuple(choices), single), sorted(facts, key=repr)

    def solutions(
        self, position: Position, stated: Sequence[str], found: Sequence[Move], picked: bool = False
    ) -> None:
        """The author must list just the moves that the engine found, up to suits that don't matter.

        Cards that are only `picked` are one solution, whatever their jokers stand for.
        """
        if not found:
            raise self.at.fail("No move does this, so there is no right answer. Change the cards.")
        listed, mend = set(), f"Write: solutions: [{', '.join(map(str, found))}]"
        marked = marked_cards(position.rules, position.trick)

        def choice(move: Move) -> object:
            return (Move.of(move.cards) if picked else move).shape(marked)

        for index, text in enumerate(stated):
            try:
                if (move := position.read(text)) not in found:
                    position.play(move)  # If it is illegal, say why.
            except PresidentError as error:
                raise self.at[index].fail(f"{error} {mend}") from None
            listed.add(choice(position.spelled_out(move)))
        if listed != set(map(choice, found)):
            raise self.at.fail(f"The engine finds other solutions. {mend}")

    def question(
        self,
        item: schema.Question,
        scene: Scene | None,
        body: Body,
        key: object,
        topic: Topic | None = None,
    ) -> Question:
        """`key` is the position and answer key: progress is dropped when it changes."""
        return Question(
            id=item.id,
            stamp=stamps.stamp(self.rules, key),
            rules=self.rules,
            prompt=self.prose("prompt", item.prompt),
            scene=scene,
            body=body,
            hint=self.prose("hint", item.hint),
            explain=self.prose("explain", item.explain),
            topic=topic,
            supposed=item.suppose,
        )


def nothing_as_blank(text: str | None) -> str:
    return "" if not text or text.lower() in ("empty", "none", "nothing", "out") else text


def stated_keys(check: Check, answer: schema.Answer, *forms: str) -> str:
    """Which of `forms` (each some keys, space-separated) an answer takes."""
    given = set(answer.model_dump(by_alias=True, exclude_none=True)) - {"right", "explain"}
    for form in forms:
        if set(form.split()) == given:
            return form
    choices = "; ".join(" and ".join(form.split()) for form in forms)
    raise check.at.fail(f"An answer here says one thing. Give just one of: {choices}.")


def _disagreement(fact: Fact, claim: Claim) -> str:
    if fact[0] == "play":
        found = "legal" if claim.true else f"refused ({fact[2]})"
        finding = f"The engine finds that {fact[1]} is {found}."
    else:
        finding = f"The engine finds that “{claim.text}” is {str(claim.true).lower()}."
    mend = f"Write 'right: {str(claim.true).lower()}', or change the answer."
    if claim.topic == "must-open-with-card":
        mend += " If this is not the first lead of round one, add 'mid_match: true'."
    return f"{finding} {claim.reason} {mend}"
