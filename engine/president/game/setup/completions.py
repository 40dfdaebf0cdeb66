"""Fill in what "two jacks on two nines" leaves out: the suits, the jokers and the trick so far.

Each way to fill it in is described by a few facts that players could check at their table. Two ways
with the same facts get the same ruling, so only one of them is listed.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Literal

from president.cards.deck import JOKER, RANK_OF, SLOT, SUITS, Cards, grouped, without
from president.cards.moves import Move, Shape, sets
from president.game.setup.flaws import flaw
from president.game.setup.what_if import partial_position
from president.rules import judge
from president.rules.ruleset import Rules
from president.rules.ruling_cache import rulings_on
from president.rules.traits import FOUR, power_to, suit_edge
from president.rules.trick import Trick

TrickFact = Literal[
    "mover", "cards", "mixed", "beneath", "bound", "series", "lock", "edge", "joker", "same"
]
"""The details that can affect a ruling, in the order that the referee asks about them."""
TrickFacts = dict[TrickFact, str]
"""The value of each fact that differs from the ordinary case."""


def suits_matter(rules: Rules, play: Move) -> bool:
    return not {RANK_OF[c] for c in play.cards}.isdisjoint(map(RANK_OF.get, rules.suited_cards))


def cards_matter(rules: Rules, play: Move) -> bool:
    """Whether it can make a difference which cards make up a play, its jokers included."""
    jokers = rules.jokers and (rules.jump_in or not rules.jokers_wild)
    return bool(jokers) or suits_matter(rules, play)


@lru_cache(maxsize=1 << 12)
def play_variants(rules: Rules, play: Move, taken: Cards = ()) -> tuple[Move, ...]:
    """List `play` in each mix of suits and jokers, using no `taken` cards, fewest jokers first."""
    left = without(rules.deck, taken) or ()
    if play.rank:
        alike = sets(grouped(left)[SLOT[play.rank]], left.count(JOKER), rules.suited_cards)
        return tuple(each for each in alike if each.size == play.size)
    ranks = [RANK_OF[card] for card in play.cards if card != JOKER]
    held = [[suit for suit in SUITS if rank + suit in left] for rank in ranks]
    if not all(held) or play.jokers > left.count(JOKER):
        return ()
    plain = [suit * len(ranks) for suit in SUITS if all(suit in each for each in held)]
    mixed = "".join(each[-(n % 2)] for n, each in enumerate(held))
    return tuple(
        Move.of([*map(str.__add__, ranks, suits), *[JOKER] * play.jokers], play.says)
        for suits in dict.fromkeys([*plain, mixed])
    )


@lru_cache(maxsize=1 << 12)
def cards_with_power(rules: Rules, play: Move) -> str:
    """Return a set's cards, as "3S-JK", if their suits give it a power. Otherwise return ""."""
    shape = play.shape(rules.suited_cards)
    powers = (power for power in rules.powers if play.rank and play.rank not in power.cards)
    if not any(power.applies_to(shape) for power in powers):
        return ""
    return "-".join(play.cards)


@lru_cache(maxsize=1 << 12)
def pairings(
    rules: Rules, tables: tuple[Move, ...], play: Move
) -> list[tuple[TrickFacts, Move, Move, str]]:
    """List (facts, table, play, locked suits) for each distinct way to choose the plays' cards."""
    found: dict[object, tuple[TrickFacts, Move, Move, str]] = {}
    cards_can_matter = cards_matter(rules, play) or cards_matter(rules, tables[0])
    related = (tables[0].size, not tables[0].rank) == (play.size, not play.rank)
    shared = tables[0].rank == play.rank or not (play.rank and tables[0].rank)
    if not (related or shared):  # Unlike plays: the table's suits matter only for its powers.
        tables = tuple(
            {(cards_with_power(rules, each), each.jokers): each for each in tables}.values()
        )
    for table in tables:
        top, locks = table.shape(rules.suited_cards), _locks(rules, table)
        kind = cards_with_power(rules, table), table.jokers
        for each in play_variants(rules, play, table.cards if shared else (JOKER,) * table.jokers):
            shape, own = _shape_and_facts(rules, each)
            facts = own | _suit_facts(rules, top, shape) if related else own
            if not cards_can_matter:
                return [({}, table, each, "")]
            found.setdefault((kind, *facts.items()), (facts, table, each, ""))
            for lock in locks:
                fit = "other" if without(tuple(lock), tuple(shape.suits)) is None else "fits"
                locked: TrickFacts = {**facts, "lock": fit if related else "yes"}
                found.setdefault((kind, *locked.items()), (locked, table, each, lock))
    return list(found.values())


@lru_cache(maxsize=1 << 12)
def _shape_and_facts(rules: Rules, play: Move) -> tuple[Shape, TrickFacts]:
    shape = play.shape(rules.suited_cards)
    facts: TrickFacts = {
        "cards": cards_with_power(rules, play),
        "mixed": "yes" * (not play.rank and len(set(shape.suits)) > 1),
        "joker": "yes" * (play.rank is not None and 0 < play.jokers < play.size),
    }
    return shape, {fact: value for fact, value in facts.items() if value}


def _suit_facts(rules: Rules, top: Shape, play: Shape) -> TrickFacts:
    facts: TrickFacts = {}
    if judge.new_lock(rules, top, play):
        facts["same"] = "yes"
    if rules.suit_order and play.rank and (edge := suit_edge(rules, top, play)) <= 0:
        facts["edge"] = "worse" if edge else "level"
    return facts


@lru_cache(maxsize=1 << 10)
def _locks(rules: Rules, table: Move) -> list[str]:
    """List each suit lock under which `table` could have been played."""
    if not rules.suit_lock:
        return []
    suits = table.shape(rules.suited_cards).suits
    if not table.rank:
        return [suits[0] * table.size]
    spare = without(SUITS * rules.decks, tuple(suits)) or ()
    return sorted({"".join(sorted((*suits, *more))) for more in combinations(spare, table.jokers)})


def histories(rules: Rules, trick: Trick) -> Iterator[tuple[TrickFacts, Trick]]:
    """Yield `trick`, whose top play is a lead, then variants with earlier plays or other movers."""
    for earlier, laid in _with_earlier_plays(rules, trick):
        yield earlier, laid
        if rules.jump_in:
            yield earlier | {"mover": "other"}, laid._replace(mover="out-of-turn")
            yield earlier | {"mover": "layer"}, laid._replace(mover="out-of-turn", may_jump=False)
        if rules.jump_in and rules.owner_may_answer:
            yield earlier | {"mover": "owner"}, laid._replace(mover="owner", may_jump=False)


def _with_earlier_plays(rules: Rules, trick: Trick) -> Iterator[tuple[TrickFacts, Trick]]:
    yield {}, trick
    if not ((top := trick.top) and top.rank):
        return
    for rank in _coverable(rules, top, trick.reversed):
        yield {"beneath": rank}, trick._replace(top=top._replace(ranks=(rank,)), series=0)
    series = top.size
    while series < FOUR or series == top.size:
        ruling = judge.on_play(rules, trick._replace(may_jump=not rules.owner_may_answer), top)
        if not ruling.effects.matches or ruling.effects.clears:
            return
        series += top.size
        trick = trick._replace(series=ruling.after.series)
        facts: TrickFacts = {"series": str(min(series, FOUR))} if trick.series else {}
        if facts:
            yield facts, trick
        if ruling.after.must_match:
            yield facts | {"bound": "yes"}, trick._replace(must_match=True)


def _coverable(rules: Rules, top: Shape, reversed: bool) -> Iterator[str]:
    """Yield the ranks that `top` could be covering."""
    if not power_to(rules, Trick(Shape(rules.ranks[:1], top.size, 0)), top, "covers"):
        return
    effects = judge.on_play(rules, Trick(), top).effects
    changed_the_order = effects.flips or effects.revolts
    for rank in rules.ranks:
        for way in (False, True) if changed_the_order else (reversed,):
            under = Trick(Shape((rank,), top.size, 0), reversed=way)
            # A see-through card may have beaten its own rank by a better suit.
            goes = rank == top.rank or judge.allows(rules, under, top)
            if goes and _can_stay_on_table(rules, rank, top.size, way):
                yield rank
                break


@lru_cache(maxsize=1 << 10)
def _can_stay_on_table(rules: Rules, rank: str, size: int, reversed: bool) -> bool:
    """Whether a set of this rank and size can stay on the table, in this order of the ranks."""
    laid = rulings_on(rules, Trick()).legal(play_variants(rules, Move.of([rank + "C"] * size)))
    kinds = {cards_with_power(rules, each): each for each in laid[::-1]}
    return any(not flaw(partial_position(rules, each, reversed)) for each in kinds.values())
