"""Play a few scripted moves under some rules, and report what the last one did."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF, Cards, grouped
from president.cards.moves import PASS, Move
from president.game.events import Event
from president.game.position import Position
from president.rules.ruleset import Rules
from president.rules.trick import Trick
from president.teach.interview.profile import card_traits
from president.teach.interview.question import NEVER, Deck, Picked, Probe

_LAST_PLACES = 3, 4, 0, 1, 2


class Story(NamedTuple):
    """Scripted moves: seats 0, 1 and so on each lay their cards in turn. No cards is a pass."""

    plays: Sequence[Cards]
    spare: Cards
    """Extra cards in every hand, so that nobody goes out."""
    seat: int | None = None
    """Who makes the last play, if out of turn."""
    goes_out: bool = False
    reversed: bool = False
    played_out: bool = False
    """Whether everyone then passes until the trick ends."""


def probe(
    deck: Deck, story: Story, reads: str, choices: Mapping[str, str], barred: Sequence[str] = ()
) -> Probe:
    """A probe that plays `story`.

    It depends on the options named in `reads`, on whether the ranks in `barred` are forbidden
    finishes, and on the powers of any special cards in the story.
    """
    ranks = {RANK_OF[card] for cards in story.plays for card in cards}
    traits = [name for rank in deck.special if rank in ranks for name in card_traits(rank)]
    if traits and "runs" in reads:
        traits.append("run_powers")
    if JOKER in ranks:
        traits.append("jokers_wild")
    traits += [f"{each} barred" for each in barred]
    return Probe(deck, [*reads.split(), *traits], partial(facts, story), choices)


def noticeable(happenings: Iterable[str]) -> Picked:
    """If the table was cleared, drop the effects that would have lasted only for that trick."""
    found = Picked(happenings)
    until_trick_ends = {"flipped", "skipped", "covered", "bound", "kept"}
    return found - until_trick_ends if "cleared" in found else found


def facts(story: Story, rules: Rules) -> Iterator[str]:
    """Yield `NEVER` if a move is illegal, else "allowed", the last move's events and who acts."""
    seats = [*range(len(story.plays) - 1), story.seat or len(story.plays) - 1]
    hands = [story.spare] * len(_LAST_PLACES)
    for seat, cards in zip(seats, story.plays, strict=True):
        hands[seat] = cards if story.goes_out else cards + story.spare
    position = Position.fresh(rules, tuple(map(grouped, hands)), 0, _LAST_PLACES)
    position = position._replace(trick=Trick(reversed=story.reversed, revolution=story.reversed))
    events: list[Event] = []
    for seat, cards in zip(seats, story.plays, strict=True):
        before, move = position.cutting_in(seat), Move.of(cards)
        if before.refusal(move) or (seat and not before.table):
            yield NEVER
            return
        position = before.play(move, events := [])
    yield from ("allowed", *noticeable(event.kind for event in events))
    if position.owner not in (None, seats[-1]):
        yield "kept"
    while story.played_out and position.table and not position.refusal(PASS):
        yield f"turn-{position.turn}"
        position = position.play(PASS)
    yield f"leads-{position.turn}"
