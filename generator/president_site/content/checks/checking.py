"""What the checks of every kind of item share."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from president import Move, Position, PresidentError, Rules
from president.cards.deck import JOKER, RANK_OF, RANKS, Cards
from president.cards.moves import Jump
from president.cards.notation import read_cards
from president.cards.runs import SHORTEST
from president.game.players import Player, check_players, read_player, spell_player
from president.game.steps import Step, attempt
from president.rules.judge import marked_cards
from president.rules.topics import REASONS, Topic
from president.teach.course.claims import Claim
from president_site.content import schema
from president_site.content.checks import stamps
from president_site.content.prose.parsing import ProseReader
from president_site.content.validation import one_of
from president_site.content.yaml.node import Reported, YamlNode, plain_key
from president_site.model.prose import Prose
from president_site.model.question import Body, Choice, Choices, Question
from president_site.model.scenes import Scene

A = TypeVar("A", bound=schema.CheckedAnswer)

AnswerFact = tuple[object, ...]
"""What an answer asserts, without wording or players' names, such as `("turn", 2)`."""

MAX_NAME = 24
OFFERED_TWICE = "This very answer is offered twice. Remove or change one."


@dataclass(slots=True)
class Check:
    """A node of a quiz file that is being checked, and the rules in force there."""

    at: YamlNode
    rules: Rules
    markdown: ProseReader
    earlier: int = 0
    """The number of mistakes found before this item."""

    def __getitem__(self, step: str | int) -> "Check":
        return Check(self.at[step], self.rules, self.markdown, self.earlier)

    def prose(self, key: str, text: str | None) -> Prose:
        return self.markdown(self.at[key], text) if text else ()

    def seat(self, name: str, names: Sequence[Player]) -> int:
        spelled = list(map(spell_player, names))
        return spelled.index(one_of(self.at, name, spelled, "player"))

    def names(self, names: Sequence[str]) -> list[Player]:
        """Read a list of players, and check their number and their names."""
        with self.at.blame():
            check_players(len(names))
        if len(set(map(plain_key, names))) < len(names):
            raise self.at.fail("A player is listed twice here. Give each their own name.")
        if not all(0 < len(name) <= MAX_NAME for name in names):
            raise self.at.fail(f"A player's name is 1 to {MAX_NAME} characters long.")
        return list(map(read_player, names))

    def everyone(self, stated: Sequence[str], names: Sequence[Player]) -> list[int]:
        """The seat of each name in `stated`. Fails unless it names every player just once."""
        seats = [self[index].seat(name, names) for index, name in enumerate(stated)]
        if sorted(seats) != list(range(len(names))):
            raise self.at.fail(
                f"List every player exactly once: {', '.join(map(spell_player, names))}."
            )
        return seats

    def attempt(self, position: Position, text: str, seat: int) -> Step:
        """Try the move written as `text` from the hand at `seat`, in turn or as a jump-in."""
        with self.at.blame():
            move = position.cutting_in(seat).read(text)
        if move.size:
            self.require_suits(text, move.cards, True, position.hand(seat))
        return attempt(position, move if seat == position.turn else Jump(seat, move))

    def require_suits(self, text: str, cards: Cards, may_lock: bool, held: Cards = ()) -> None:
        """Fail if `text` omits a suit that could decide an answer.

        `cards` are the cards chosen for `text`, from the hand `held` or else from the deck.
        `may_lock` says whether they could take part in a suit lock.
        """
        if not self.rules.suited_cards:
            return
        ranks = (each for each in read_cards(text) if each in RANKS)
        bare = [rank for rank in ranks if _leaves_a_choice(rank, cards, held or self.rules.deck)]
        if why := bare and _why_suits_matter(self.rules, bare, cards, may_lock):
            fix = f"Give each card its suit, as in {bare[0]}H."
            raise self.at.fail(f"Suits matter here, as {why}. {fix}")

    def verify_because(self, step: Step, stated: str | None) -> None:
        """Report a `because` that is not the engine's reason for refusing the step."""
        at = self.at["because"]
        if stated and one_of(at, stated, list(REASONS), "reason") != step.refusal:
            found = f"The reason is {step.refusal}" if step.refusal else "This move is legal"
            fix = f"Write 'because: {step.refusal}'" if step.refusal else "Remove 'because'"
            at.report(f"{found}, not {stated}. {step.verdict} {fix}.")

    def choices(
        self,
        answers: Sequence[A],
        judge: Callable[["Check", A], tuple[AnswerFact, Claim, Move | None]],
    ) -> tuple[Choices, list[AnswerFact]]:
        """Check each answer's `right` against the engine. Return the choices and their facts.

        `judge` returns an answer's fact, the engine's verdict on it, and its move if it has one.
        """
        choices, facts = [], list[AnswerFact]()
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
            if len(self.at.source.mistakes) == self.earlier:  # Other mistakes may be the cause.
                self.at.report("No answer here is right. Add one that is.")
            raise Reported
        kinds = {fact[0] for fact in facts}
        # The learner picks just one if all answer the same question, such as "whose turn is it?".
        one_question = len({fact[:-2] for fact in facts}) == 1 and kinds != {"play"}
        single = one_question and sum(choice.right for choice in choices) == 1
        return Choices(tuple(choices), single), sorted(facts, key=repr)

    def verify_solutions(
        self, position: Position, stated: Sequence[str], found: Sequence[Move], picked: bool = False
    ) -> None:
        """Fail unless the `stated` moves are those `found`, ignoring suits that don't matter.

        With `picked`, the learner only picks cards, so what a joker stands for is ignored too.
        """
        if not found:
            raise self.at.fail("No move does this, so there is no right answer. Change the cards.")
        listed, fix = set(), f"Write: solutions: [{', '.join(map(str, found))}]"
        marked = marked_cards(position.rules, position.trick)

        def choice(move: Move) -> object:
            return (Move.of(move.cards) if picked else move).shape(marked)

        for index, text in enumerate(stated):
            try:
                if (move := position.read(text)) not in found:
                    position.play(move)  # If it is illegal, say why.
            except PresidentError as error:
                raise self.at[index].fail(f"{error} {fix}") from None
            listed.add(choice(position.spelled_out(move)))
        if listed != set(map(choice, found)):
            raise self.at.fail(f"The engine finds other solutions. {fix}")

    def question(
        self,
        item: schema.QuestionItem,
        scene: Scene | None,
        body: Body,
        key: object,
        topic: Topic | None = None,
    ) -> Question:
        """Build the checked question. `key` holds its position and right answers, for the stamp."""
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


def answer_form(check: Check, answer: schema.CheckedAnswer, *forms: str) -> str:
    """The one of `forms`, such as "player title", that lists just the answer's keys, or fail."""
    given = set(answer.model_dump(by_alias=True, exclude_none=True)) - {"right", "explain"}
    for form in forms:
        if set(form.split()) == given:
            return form
    choices = "; ".join(" and ".join(form.split()) for form in forms)
    raise check.at.fail(f"An answer here says one thing. Give just one of: {choices}.")


def _disagreement(fact: AnswerFact, claim: Claim) -> str:
    if fact[0] == "play":
        found = "legal" if claim.true else f"refused ({fact[2]})"
        finding = f"The engine finds that {fact[1]} is {found}."
    else:
        finding = f"The engine finds that “{claim.text}” is {str(claim.true).lower()}."
    fix = f"Write 'right: {str(claim.true).lower()}', or change the answer."
    if claim.topic == "must-open-with-card":
        fix += " If this is not the first lead of round one, add 'mid_match: true'."
    return f"{finding} {claim.reason} {fix}"


def _leaves_a_choice(rank: str, cards: Cards, held: Cards) -> bool:
    laid, own = ([card for card in pile if RANK_OF[card] == rank] for pile in (cards, held))
    return len(set(own)) > 1 and len(laid) < len(own)


def _why_suits_matter(
    rules: Rules, bare: Sequence[str], cards: Cards, may_lock: bool
) -> str | None:
    singled_out = [c for power in rules.powers for c in power.cards if RANK_OF.get(c) in bare]
    ranks = {RANK_OF[card] for card in cards} - {JOKER}
    if singled_out:
        return f"{singled_out[0]} has a power"
    if rules.suit_order:
        return "they have an order"
    if rules.runs == "one-suit" and len(ranks) > 1 and len(cards) >= SHORTEST:
        return "a run must be of one suit"
    return "they can lock" if rules.suit_lock and may_lock else None
