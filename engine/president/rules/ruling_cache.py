"""Cache the judge's rulings by trick, and use them to list the legal plays."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from operator import itemgetter

from president.cards.deck import JOKER, JOKER_SLOT, RANK_OF, SUITS, Cards, Hand, grouped
from president.cards.moves import Move, Shape, sample_sets, sets
from president.cards.runs import runs, sample_runs
from president.rules import judge
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.rules.trick import Ruling, Trick

EVERY_SUIT_UP_TO = 12
"""In a hand of more cards than this, mixed-suit runs are listed with only one card per rank."""


class TrickRulings:
    """The rulings on one trick. Each move is judged when it is first asked about, then cached."""

    def __init__(self, rules: Rules, trick: Trick) -> None:
        self.rules, self.trick = rules, trick
        self.marked = judge.marked_cards(rules, trick)
        self.passes = judge.on_pass(rules, trick, False), judge.on_pass(rules, trick, True)
        """The rulings on a pass, indexed by `pressed`: see `judge.on_pass`."""
        self.forces_answers = self.passes[True].refusal == "must-play"
        self.by_cards: dict[Cards, Ruling] = {}
        """The cache behind `ruling`. `Position.play` reads it directly, to save a call."""
        self._by_shape: dict[Shape, Ruling] = {}
        self._allowed: dict[Cards, bool] = {}
        self._legal_sets: list[dict[Cards, list[Move]]] = [{} for _ in range(rules.jokers + 1)]
        self._in_order = itemgetter(*rules.slots)
        self._takes_runs = rules.runs != "none" and not (trick.top and trick.top.rank)

    def ruling(self, play: Move) -> Ruling:
        if (found := self.by_cards.get(play.written)) is None:
            shape = play.shape(self.marked)
            if (found := self._by_shape.get(shape)) is None:
                found = self._by_shape[shape] = self._judged(shape)
            self.by_cards[play.written] = found
        return found

    def plays(self, hand: Hand) -> list[Move]:
        """List a legal play of each shape in `hand`: sets, weakest first, and then runs."""
        found: list[Move] = []
        known = self._legal_sets[len(hand[JOKER_SLOT])]
        for group in self._in_order(hand):
            if group:
                try:
                    found += known[group]
                except KeyError:
                    known[group] = self.legal(sets(group, len(hand[JOKER_SLOT]), self.marked))
                    found += known[group]
        if self._takes_runs:
            found += self.legal(_runs_in(self.rules, hand, self.marked))
        return found

    def legal(self, plays: Iterable[Move]) -> list[Move]:
        found, known = [], self._allowed
        for play in plays:
            if (allowed := known.get(play.written)) is None:
                shape = play.shape(self.marked)
                allowed = known[play.written] = judge.allows(self.rules, self.trick, shape)
            if allowed:
                found.append(play)
        return found

    def _judged(self, shape: Shape) -> Ruling:
        """Judge a shape. Its `after` is the cache's own key, which look-ups match by identity."""
        ruling = judge.on_play(self.rules, self.trick, shape)
        after = rulings_on(self.rules, ruling.after).trick
        return ruling if after is ruling.after else replace(ruling, after=after)

    @cached_property
    def possible(self) -> dict[Move, Ruling]:
        """A sample of every kind of legal play that the deck allows here, each with its ruling."""
        plays = self.samples(grouped(self.rules.deck))
        return {play: self.ruling(play) for play in self.legal(plays)}

    def samples(self, hand: Hand) -> list[Move]:
        """List a set of each rank and size, and a run for each range of ranks, legal or not.

        Every mix of suits would be thousands of plays, so suits vary only where this trick may tell
        them apart. If suits have an order, the weakest are used.
        """
        rules, plays = self.rules, list[Move]()
        jokers = len(hand[JOKER_SLOT]) * rules.jokers_wild
        for group in filter(None, self._in_order(hand)):
            cheapest_first = tuple(sorted(group, key=rules.suit_strength.__getitem__))
            plays += sample_sets(cheapest_first, jokers, self._suit_classes(RANK_OF[group[0]]))
        for choices in _run_pools(rules, hand) if self._takes_runs else ():
            plays += sample_runs(rules.ranks, choices, jokers)
        return plays

    def _suit_classes(self, rank: str) -> tuple[Cards, ...]:
        """Groups of `rank`'s cards that the rules treat specially, such as the locked suits."""
        rules, trick, top = self.rules, self.trick, self.trick.top
        cards = [card for card in self.marked if RANK_OF[card] == rank]
        if not cards:
            return ()
        classes = [[card for card in cards if card in power.cards] for power in rules.powers]
        if trick.opening:
            classes.append([rank + suit for suit in SUITS if rank + suit != trick.opening] * 2)
        if top and rules.suit_lock:
            classes.append([rank + suit for suit in trick.lock or top.suits])
        if top and top.rank == rank and top.marked and rules.suit_order:
            best = max(map(rules.suit_order.index, top.suits))
            classes += ([rank + s for s in rules.suit_order[:n]] * 2 for n in (best, best + 1))
        return tuple(tuple(each) for each in classes if each)


@lru_cache(maxsize=1 << 12)
def _runs_in(rules: Rules, hand: Hand, marked: Cards) -> tuple[Move, ...]:
    jokers = len(hand[JOKER_SLOT]) * rules.jokers_wild
    pools = _run_pools(rules, hand)
    if rules.runs == "any-suits":
        few = sum(map(len, hand)) <= EVERY_SUIT_UP_TO
        pools = [tuple(_run_choices(rules, group, marked, few) for group in pools[0])]
    return tuple(run for choices in pools for run in runs(rules.ranks, choices, jokers))


def _run_pools(rules: Rules, hand: Hand) -> list[tuple[Cards, ...]]:
    """Split a hand into pools that a run may be drawn from. Each pool lists its cards by rank."""
    groups = tuple(hand[slot] for slot in rules.slots[: len(rules.ranks)])
    if rules.runs == "any-suits":
        return [groups]
    return list(zip(*map(_by_suit, groups), strict=True))


@lru_cache(maxsize=1 << 11)
def _by_suit(group: Cards) -> tuple[Cards, ...]:
    """Split one rank's cards by suit, dropping duplicates: `((), ("9D",), ("9H",), ())`."""
    return tuple(tuple({card for card in group if card[-1] == suit}) for suit in SUITS)


def _run_choices(rules: Rules, group: Cards, marked: Cards, every: bool) -> Cards:
    """Pick one rank's cards to build runs from: each marked card, and one unmarked card.

    Without `every`, narrow those to the least valuable and the starting card.
    """
    plain = [card for card in group if card not in marked]
    distinct = tuple(dict.fromkeys((*plain[:1], *(card for card in group if card in marked))))
    if every or not group:
        return distinct
    cheapest = min(
        distinct, key=lambda card: (card in rules.power_cards, rules.suit_strength[card])
    )
    return tuple(card for card in distinct if card in (cheapest, rules.starting_card))


def rulings_on(rules: Rules, trick: Trick) -> TrickRulings:
    """Return the cached rulings on `trick`, which start empty."""
    try:
        found: TrickRulings = rules.ruling_cache[trick]
    except KeyError:
        found = rules.ruling_cache[trick] = TrickRulings(rules, trick)
    return found


def reversal_rule(rules: Rules, after_a_play: bool = True) -> Topic | None:
    """The rule that can reverse the ranks. A flip lasts one trick, so it needs `after_a_play`."""
    revolts, flips = _reversals(rules)
    return revolts or (flips if after_a_play else None)


@lru_cache(maxsize=1 << 8)
def _reversals(rules: Rules) -> tuple[Topic | None, Topic | None]:
    """The rule that can cause a revolution, and the rule that can cause a flip."""
    effects = [each.effects for each in opening_rulings(rules, rulings_on(rules, Trick()).possible)]
    return (
        next((each.revolts for each in effects if each.revolts), None),
        next((each.flips for each in effects if each.flips), None),
    )


def opening_rulings(rules: Rules, plays: Collection[Move]) -> list[Ruling]:
    """Judge `plays` as leads. If they include a lone joker, also judge them as answers to it.

    A play that can reverse the order at all does so in one of those two places.
    """
    lead, joker = rulings_on(rules, Trick()), Move.of([JOKER])
    rulings = list(map(lead.ruling, plays))
    if joker in plays and not lead.ruling(joker).effects.clears:
        rulings += map(rulings_on(rules, lead.ruling(joker).after).ruling, plays)
    return rulings
