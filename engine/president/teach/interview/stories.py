"""Play a few moves under some rules, and say what came of the last."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF, Cards, grouped
from president.cards.moves import PASS, Move
from president.game.events import Event
from president.game.position import Position
from president.rules.ruleset import Rules
from president.rules.trick import Trick
from president.teach.interview.profile import of_card
from president.teach.interview.question import NEVER, Deck, Picked, Probe


class Story(NamedTuple):
    """Seats 0, 1 and so on each lay their cards, or pass with none."""

    plays: Sequence[Cards]
    spare: Cards
    """What everyone holds besides."""
    seat: int | None = None
    """Who makes the last play, if out of turn."""
    goes_out: bool = False
    reversed: bool = False
    played_out: bool = False
    """Everyone then passes until the trick ends."""
    last_places: tuple[int, ...] = (3, 4, 0, 1, 2)


def probe(
    deck: Deck, story: Story, reads: str, choices: Mapping[str, str], barred: Sequence[str] = ()
) -> Probe:
    """It reads these options, whether `barred` are, and the powers of the story's special cards."""
    ranks = {RANK_OF[card] for cards in story.plays for card in cards}
    traits = [name for rank in deck.special if rank in ranks for name in of_card(rank)]
    traits += ["jokers_wild"] * (JOKER in ranks) + ["run_powers"] * (
        "runs" in reads and bool(traits)
    )
    traits += [f"{each} barred" for each in barred]
    return Probe(deck, [*reads.split(), *traits], partial(facts, story), choices)


def noticeable(happenings: Iterable[str]) -> Picked:
    """Once the table clears, nothing is left of what would last only for the trick."""
    found = Picked(happenings)
    return (
        found - {"flipped", "skipped", "covered", "bound", "kept"} if "cleared" in found else found
    )


def facts(story: Story, rules: Rules) -> Iterator[str]:
    """`NEVER`, or else "allowed", the kinds of the last move's events, and who acts later."""
    seats = [*range(len(story.plays) - 1), story.seat or len(story.plays) - 1]
    hands = [story.spare] * len(story.last_places)
    for seat, cards in zip(seats, story.plays, strict=True):
        hands[seat] = cards if story.goes_out else cards + story.spare
    position = Position.fresh(rules, tuple(map(grouped, hands)), 0, story.last_places)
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
