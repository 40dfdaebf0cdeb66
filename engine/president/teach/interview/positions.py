"""Interview questions that show a small position.

They use ordinary ranks, unless they ask about a special one. Each takes a deck and the key's
subject. A function's name is its question's kind, which is stored with the answers.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF, Cards, grouped
from president.cards.moves import PASS, Move
from president.cards.names import move_name, rank_name
from president.game.events import Event
from president.game.players import DEFAULT_NAMES
from president.game.position import Position
from president.rules.list_options import STRONGEST
from president.rules.ruleset import Rules
from president.rules.trick import Trick
from president.teach.interview.profile import card_traits
from president.teach.interview.question import (
    NEVER,
    Alternative,
    Deck,
    InterviewQuestion,
    Probe,
    noticeable,
)
from president.text.message import Message, Words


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


ScriptedChoice = tuple[Alternative, Story, str]
"""A choice, the moves that test it, and the names of the options that affect the result."""

_NAMES = dict(zip(("first", "second", "third", "fourth"), DEFAULT_NAMES, strict=False))
_EFFECTS = ("cleared", "skipped", "flipped", "revolution", "turned")
_ON_EQUAL = "equal_rank suit_order jump_in"
_LAST_PLACES = 3, 4, 0, 1, 2
_SIZE = "answer_size four_beats_any"


def _probe(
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
    return Probe(deck, [*reads.split(), *traits], partial(_facts, story), choices)


def _facts(story: Story, rules: Rules) -> Iterator[str]:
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


def cards(rank: str, suits: str) -> Cards:
    """The cards of `rank` in each of `suits`, where "*" means a joker."""
    return tuple(JOKER if rank == JOKER or suit == "*" else rank + suit for suit in suits)


def _ordinary_ranks(deck: Deck) -> tuple[str, str, str]:
    """A low, a middle and a high rank, avoiding special ranks and the top one where possible."""
    ranks = sorted(deck.ranks, key=lambda rank: (rank in deck.special, rank == deck.ranks[-1]))
    count = max(3, sum(rank not in deck.special for rank in deck.ranks[:-1]))
    ranks = sorted(ranks[:count], key=deck.ranks.index)
    edge = int(count > 6)
    return ranks[edge], ranks[count // 2], ranks[-1 - edge]


def _consecutive_ranks(deck: Deck, size: int, through: str = "") -> tuple[str, ...]:
    """`size` ranks in a row that include `through`, with as few special ranks as possible."""
    rows = [deck.ranks[n : n + size] for n in range(len(deck.ranks) - size + 1)]
    rows = [row for row in rows[1:] + rows[:1] if not through or through in row]
    return min(rows, key=lambda row: len(set(row) & set(deck.special)), default=())


def _run(ranks: Iterable[str], suits: str = "HHHHH") -> Cards:
    return tuple(map(str.__add__, ranks, suits))


def _story(deck: Deck, *plays: Cards) -> Story:
    return Story(plays, cards(_ordinary_ranks(deck)[0], "C"))


def _offer(deck: Deck, reads: str, *plays: Cards) -> ScriptedChoice:
    """A choice that shows the last of `plays`, made after the others."""
    return Alternative(" ".join(plays[-1]), cards=plays[-1]), _story(deck, *plays), reads


def _shown(plays: Sequence[Cards]) -> tuple[tuple[Words, Move], ...]:
    return tuple(zip(DEFAULT_NAMES, map(Move.of, plays), strict=False))


def _prompt(kind: str, **more: Words) -> Message:
    return Message(f"find-ask-{kind}", **_NAMES, **more)


def _tick_plays(
    deck: Deck,
    prompt: Message,
    table: Sequence[Cards],
    offers: Sequence[ScriptedChoice],
    fact: str = "allowed",
) -> InterviewQuestion:
    probes = (_probe(deck, story, reads, {fact: choice.id}) for choice, story, reads in offers)
    return InterviewQuestion(
        prompt, "plays", tuple(each[0] for each in offers), tuple(probes), _shown(table)
    )


def _tick_effects(
    deck: Deck, prompt: Message, story: Story, reads: str, facts: Sequence[str]
) -> InterviewQuestion:
    choices = tuple(Alternative(fact, Message(f"find-fact-{fact}", **_NAMES)) for fact in facts)
    found = _probe(deck, story, reads, {fact: fact for fact in (*facts, NEVER)})
    return InterviewQuestion(prompt, "happens", choices, (found,), _shown(story.plays))


def _ask_effects(deck: Deck, reads: str, facts: Sequence[str], *plays: Cards) -> InterviewQuestion:
    named = [move_name(Move.of(each)) for each in plays]
    prompt = _prompt("answer" if plays[1:] else "lead", table=named[0], play=named[-1])
    return _tick_effects(deck, prompt, _story(deck, *plays), reads, facts)


def leads(deck: Deck, _: str) -> InterviewQuestion:
    row, pair = _consecutive_ranks(deck, 3), cards(_ordinary_ranks(deck)[2], "S*")
    offers = [
        _offer(deck, "runs", _run(row)),
        _offer(deck, "runs", _run(row, "SDC")),
        *[_offer(deck, "", pair)] * bool(deck.jokers),
        (Alternative("pass", Message("find-pass-lead")), _story(deck, ()), "leader_may_pass"),
    ]
    return _tick_plays(deck, _prompt("leads"), (), offers)


def on_a_pair(deck: Deck, _: str) -> InterviewQuestion:
    low, middle, high = _ordinary_ranks(deck)
    table, rest = cards(middle, "CD"), cards(middle, "HS")
    jump = Alternative("jump", Message("find-jump", **_NAMES), rest)
    offers = [
        _offer(deck, _ON_EQUAL, table, rest),
        _offer(deck, "answer_size", table, cards(high, "CHS")),
        _offer(deck, "answer_size", table, cards(low, "CHS")),
        _offer(deck, _SIZE, table, cards(low, "CDHS")),
        (jump, _story(deck, table, rest)._replace(seat=2), "jump_in"),
    ]
    return _tick_plays(deck, _prompt("on", table=move_name(Move.of(table))), [table], offers)


def on_one_suit(deck: Deck, _: str) -> InterviewQuestion:
    low, middle, high = _ordinary_ranks(deck)
    table = cards(low, "H"), cards(middle, "H")
    able = Story((*table, ()), cards(high, "H"))
    offers = [
        _offer(deck, "suit_lock", *table, cards(high, "H")),
        _offer(deck, "suit_lock", *table, cards(high, "S")),
        *(_offer(deck, f"{_ON_EQUAL} suit_lock", *table, cards(middle, suit)) for suit in "CS"),
        (Alternative("pass", Message("find-pass-able")), able, "must_play"),
    ]
    return _tick_plays(deck, _prompt("one-suit"), table, offers)


def on_its_rank(deck: Deck, suit: str) -> InterviewQuestion:
    table = cards(rank := _ordinary_ranks(deck)[1], suit)
    offers = [_offer(deck, _ON_EQUAL, table, cards(rank, each)) for each in "CDHS" if each != suit]
    return _tick_plays(deck, _prompt("on", table=move_name(Move.of(table), True)), [table], offers)


def on_a_run(deck: Deck, _: str) -> InterviewQuestion:
    row = _consecutive_ranks(deck, 6) or _consecutive_ranks(deck, 4)
    table, reads = _run(row[:3]), "runs run_overlap"
    offers = [_offer(deck, reads, table, _run(row[n : n + 3], "SSS")) for n in (1, len(row) - 3)]
    offers = offers[: len(row) // 3]
    for rank in [each for each in _ordinary_ranks(deck) if each not in row[:3]][:1]:
        offers.append(_offer(deck, "runs four_beats_any", table, cards(rank, "CDHS")))
    return _tick_plays(deck, _prompt("on-run"), [table], offers)


def long_runs(deck: Deck, _: str) -> InterviewQuestion:
    rows = filter(None, (_consecutive_ranks(deck, size) for size in (4, 5)))
    offers = [_offer(deck, "runs run_revolution", _run(row)) for row in rows]
    return _tick_plays(deck, _prompt("long-runs"), (), offers, "revolution")


def equal(deck: Deck, _: str) -> InterviewQuestion:
    plays = (cards(_ordinary_ranks(deck)[1], suit) for suit in ("HH" if deck.decks > 1 else "HS"))
    return _ask_effects(deck, _ON_EQUAL, ("skipped", "bound", "cleared", "kept"), *plays)


def completing(deck: Deck, _: str) -> InterviewQuestion:
    """Ask about completing four of a kind, if possible with cards that are not also a jump-in."""
    suits = ("CDS", "CHS") if deck.decks > 1 else ("CD", "H*" if deck.jokers else "HS")
    plays = (cards(_ordinary_ranks(deck)[1], each) for each in suits)
    reads = f"{_ON_EQUAL} completing_four_clears"
    return _ask_effects(deck, reads, ("cleared", "skipped", "bound"), *plays)


def of_a_kind(deck: Deck, suits: str) -> InterviewQuestion:
    play = cards(_ordinary_ranks(deck)[1], suits)
    return _ask_effects(deck, "four_clears revolution", ("cleared", "revolution"), play)


def another_turn(deck: Deck, _: str) -> InterviewQuestion:
    _, middle, high = _ordinary_ranks(deck)
    story = _story(deck, cards(middle, "D"), (), cards(high, "S"))._replace(played_out=True)
    ids = [f"turn-{seat}" for seat in range(3)]
    reads = "after_pass one_turn_each owner_may_answer"
    asked = _tick_effects(deck, _prompt("another-turn"), story, reads, ids)
    found = _probe(deck, story, reads, {each: each for each in ids})
    return asked._replace(form="some", probes=(found,))


def going_out(deck: Deck, _: str) -> InterviewQuestion:
    """Ask what follows going out. Last round seat 3 came first, seat 4 second and seat 2 last."""
    story = _story(deck, cards(rank := _ordinary_ranks(deck)[1], "S"))
    story = story._replace(goes_out=True, played_out=True)
    facts = "cleared", "fell", "leads-2", "leads-3"
    reads = "going_out_clears president_falls lead_after_out"
    asked = _tick_effects(deck, _prompt("going-out"), story, reads, facts)
    choices = {each: each for each in facts} | {"leads-4": "leads-3"}
    return asked._replace(probes=(_probe(deck, story, reads, choices, [rank]),))


def _forbidden_finishes(
    deck: Deck, prompt: Message, plays: Iterable[Cards], reversed: bool = False
) -> InterviewQuestion:
    bare, choices, probes = deck._replace(special=()), list[Alternative](), list[Probe]()
    for play in plays:
        rank = RANK_OF[play[0]]
        story = _story(deck, play)._replace(goes_out=True, reversed=reversed)
        choices.append(Alternative(rank, cards=play))
        probes.append(_probe(bare, story, "", {"fouled": rank}, [rank, STRONGEST]))
    return InterviewQuestion(prompt, "cards", tuple(choices), tuple(probes))


def finishes(deck: Deck, _: str) -> InterviewQuestion:
    plays = (cards(rank, "SHCD"[n % 4]) for n, rank in enumerate(deck.order))
    return _forbidden_finishes(deck, _prompt("finishes"), plays)


def reversed_finishes(deck: Deck, _: str) -> InterviewQuestion:
    prompt = _prompt("reversed-finishes", best=rank_name(deck.ranks[0], 2))
    return _forbidden_finishes(deck, prompt, [cards(deck.ranks[end], "H") for end in (0, -1)], True)


def _ranks_around(deck: Deck, rank: str) -> tuple[list[str], list[str]]:
    """The ordinary ranks below `rank` and those above it, nearest first."""
    at = deck.order.index(rank)
    sides = deck.ranks[:at][::-1], deck.ranks[at + 1 :]
    under, over = ([each for each in side if each not in deck.special] for side in sides)
    return under, over


def card_does(deck: Deck, written: str) -> InterviewQuestion:
    """Ask what the `written` cards do on a weaker play, or as a lead if none is weaker."""
    play = tuple(written.split())
    if under := _ranks_around(deck, RANK_OF[play[0]])[0]:
        return _ask_effects(
            deck, "", (*_EFFECTS, "covered"), cards(under[0], "CD"[: len(play)]), play
        )
    return _ask_effects(deck, "", _EFFECTS, play)


def card_does_on_stronger(deck: Deck, written: str) -> InterviewQuestion | None:
    play = tuple(written.split())
    under, over = _ranks_around(deck, RANK_OF[play[0]])
    if under or not over:
        return None
    return _ask_effects(deck, "", (*_EFFECTS, "covered"), cards(over[-1], "CD"[: len(play)]), play)


def card_does_on_joker(deck: Deck, card: str) -> InterviewQuestion:
    return _ask_effects(deck, "", _EFFECTS, (JOKER,), (card,))


def card_does_in_run(deck: Deck, rank: str) -> InterviewQuestion:
    story = _story(deck, _run(_consecutive_ranks(deck, 3, rank)))
    return _tick_effects(deck, _prompt("in-run", special=rank_name(rank)), story, "runs", _EFFECTS)


def card_goes_on(deck: Deck, written: str) -> InterviewQuestion:
    play = tuple(written.split())
    under, over = _ranks_around(deck, rank := RANK_OF[play[0]])
    other = (*over[::-1], *under, deck.ranks[0])[0]
    tables = [cards(other, "CDH"[:size]) for size in (1, 2, 3) if over or size != len(play)]
    if not over and rank != JOKER:
        free = [card for card in cards(rank, "CDHS") if card not in play]
        tables.insert(0, tuple(free[: len(play)]))
    tables += [(JOKER,)] * (len(play) == 1 and deck.jokers > play.count(JOKER))
    offers = []
    for table in tables:
        reads = _ON_EQUAL if RANK_OF[table[0]] == rank else "answer_size" * (len(table) < len(play))
        offers.append((Alternative(" ".join(table), cards=table), _story(deck, table, play), reads))
    asked = _tick_plays(deck, _prompt("goes-on", play=move_name(Move.of(play))), (), offers)
    return asked._replace(form="some", shown=((Message("find-you-hold"), Move.of(play)),))


POSITION_QUESTIONS: dict[str, Callable[[Deck, str], InterviewQuestion | None]] = {
    make.__name__: make
    for make in (
        *(leads, on_a_pair, on_one_suit, on_its_rank, on_a_run, long_runs, equal, completing),
        *(of_a_kind, another_turn, going_out, finishes, reversed_finishes, card_does),
        *(card_does_on_stronger, card_does_on_joker, card_does_in_run, card_goes_on),
    )
}
