"""Questions about one play: which are legal, why one is not, make one, order the ranks."""

from functools import lru_cache

from president import Move, Position, SetupError
from president.cards.deck import JOKER, Cards, without
from president.cards.notation import is_pass, read_ranks
from president.game.steps import Step, attempt
from president.game.what_if import glimpse, holding, opening_with, table_of
from president.rules.precedents import reversal
from president.teach import claims, goals
from president.teach.claims import Claim
from president.teach.goals import judge
from president_site.content import schema
from president_site.content.checking import Check, Fact, nothing_as_blank
from president_site.content.positions import must_arise
from president_site.content.validation import one_of
from president_site.model.question import Choice, Choices, Ordering, Picks, Question
from president_site.model.scenes import Facing

MAX_PICK_HAND = 8
"""The build judges every possible pick, and eight cards make 256."""


def legal(check: Check, item: schema.LegalQuestion) -> Question:
    position, hand = _facing(check, item, item.hand)

    def judged(here: Check, answer: schema.PlayAnswer) -> tuple[Fact, Claim, Move]:
        step, claim = _try(here["play"], position, hand, answer.play)
        if answer.right == (not step.refusal):
            here.reason(step, answer.because)
        return ("play", str(step.move), step.refusal), claim, step.move

    body, facts = check["answers"].choices(item.answers, judged)
    key = [_key(position, hand), [(fact[1], fact[-1]) for fact in facts]]
    return check.question(item, Facing(position, hand), body, key)


def why(check: Check, item: schema.WhyQuestion) -> Question:
    position, hand = _facing(check, item, item.hand)
    step, _ = _try(check["play"], position, hand, item.play)
    if not step.refusal:
        raise check.at["play"].fail(f"{step.move} is legal here. Choose a play that is refused.")
    check.reason(step, item.because)
    reasons = claims.reasons(step)
    choices = tuple(map(Choice.of, reasons))
    scene = Facing(position, hand, tried=step.move)
    key = [_key(position, hand), step.move, step.refusal]
    return check.question(item, scene, Choices(choices, single=True), key, reasons[0].topic)


def move(check: Check, item: schema.MoveQuestion) -> Question:
    position, hand = _facing(check, item, item.hand)
    goal = one_of(check.at["goal"], item.goal, goals.GOALS, "goal")
    if not 0 < len(hand) <= MAX_PICK_HAND:
        raise check.at["hand"].fail(f"Give a hand of 1 to {MAX_PICK_HAND} cards, not {len(hand)}.")
    found = goals.solutions(goal, position)
    check["solutions"].solutions(position, item.solutions, found)
    picks = (
        Move.of(card for bit, card in enumerate(hand) if mask >> bit & 1)
        for mask in range(1 << len(hand))
    )
    verdicts = tuple(judge(goal, attempt(position, pick)) for pick in picks)
    body = Picks(hand, goals.task(goal), verdicts, tuple(found))
    topic = judge(goal, attempt(position, found[0])).topic
    key = [
        _key(position, hand),
        sorted((each.rank or "", each.size, each.jokers) for each in found),
    ]
    return check.question(item, Facing(position), body, key, topic)


def order(check: Check, item: schema.OrderQuestion) -> Question:
    at, rules = check.at["ranks"], check.rules
    with at.blame():
        stated = read_ranks(item.ranks)
    check.piles([(at, ", ".join(stated))])
    if len(set(stated)) < max(len(stated), 2):
        raise at.fail("List at least two ranks, each once.")
    topic = reversal(rules) if item.reversed else "ranks"
    if not topic:
        raise check.at["reversed"].fail("Nothing in these rules reverses the order. Remove this.")
    actual = sorted(stated, key=rules.order(item.reversed).index)
    if actual != list(stated):
        raise at.fail(f"Weakest first, the engine puts these as: {' '.join(actual)}. Write that.")
    cards = tuple(rank if rank == JOKER else rank + "S" for rank in stated)
    return check.question(item, None, Ordering(cards, item.reversed), stated, topic)


def _facing(check: Check, item: schema.OwnHand, hand: str | None) -> tuple[Position, Cards]:
    stated = {"table": item.table, "hand": hand}
    table, held = check.piles([(check.at[key], nothing_as_blank(stated[key])) for key in stated])
    try:
        position = table_of(check.rules, table, item.reversed)
    except SetupError as error:
        raise check.at[error.part].fail(str(error)) from None
    must_arise(check.at, item, glimpse(check.rules, table, item.reversed, held))
    if not held:
        return position, ()
    under_way = table or item.reversed or item.mid_match
    position = holding(position if under_way else opening_with(position, held), held)
    return position, position.hand(0)


def _try(check: Check, position: Position, hand: Cards, text: str) -> tuple[Step, Claim]:
    with check.at.blame():
        step, claim, is_in_deck = _tried(position, bool(hand), text)
    if not is_in_deck:  # This says what the deck lacks.
        table = "" if hand or not position.table else str(position.table)
        check.piles([(check.at, table), (check.at, str(step.move))])
    return step, claim


@lru_cache(maxsize=1 << 12)  # A site offers the same plays on the same tables again and again.
def _tried(position: Position, has_hand: bool, text: str) -> tuple[Step, Claim, bool]:
    """With no hand stated, the player holds the play, so it must exist beside the table."""
    deck, table = position.rules.deck, position.table.cards if position.table else ()
    spare = deck if has_hand else without(deck, table) or ()
    played = position.read(text) if has_hand or is_pass(text) else Move.parse(text, spare)
    is_in_deck = without(spare, played.cards) is not None
    if is_in_deck and played.size and not has_hand:
        position = holding(position, played.cards)
    step = attempt(position, played)
    return step, claims.legal(step), is_in_deck


def _key(position: Position, hand: Cards) -> object:
    return [position.table, position.reversed, hand]
