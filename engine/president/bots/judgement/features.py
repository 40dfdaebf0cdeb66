"""Encodes the position after a choice as the network's inputs: hand, trick and rivals."""

from functools import cache, lru_cache

from president.bots.judgement import inputs
from president.bots.judgement.hands import HandFeatures
from president.bots.judgement.threats import RankAndSize, Threat, Threats, answers
from president.cards.deck import JOKER_SLOT, RANK_OF, RANKS, SLOT_OF, Cards, grouped, without
from president.cards.moves import Move
from president.game.position import Position, View
from president.rules.options import DEFAULTS
from president.rules.ruleset import Rules
from president.rules.ruling_cache import rulings_on
from president.rules.trick import Trick


class Features:
    """Encodes each choice at one decision. What the choices share is computed once."""

    def __init__(self, view: View) -> None:
        self._view, self._seat, self._threats = view, view.seat, Threats(view)
        self._hands = HandFeatures(view, self._threats)
        position = view.position
        self._common = [
            *_rule_features(position.rules),
            inputs.BLUFFS_SEEN[min(sum(self._threats.bluffs) - self._threats.bluffs[view.seat], 3)],
            *[inputs.NO_HISTORY] * (not view.history),
            *(inputs.OWN_TITLE[title] for title in _title(position, view.seat)),
        ]
        self._history = cache(self._history_features)

    def after(self, position: Position) -> list[int]:
        """The features of the position after a move. The viewer must still hold cards in it."""
        stance, rivals = self._stance(position), self._rivals(position)
        hand = position.groups[self._seat]
        found = self._common + [feature for rival in rivals for feature in self._history(*rival)]
        found += self._hands.features(hand, position.trick.revolution, stance)
        found += self._card_counts(position, sum(map(len, hand)), self._view.counts)
        found += [inputs.RIVAL_MOVES[where] for seat, where in rivals if seat == position.turn]
        return found + self._table_features(position, position.table) if position.table else found

    def after_gift(self, gift: Cards, taker: int) -> list[int]:
        view, position = self._view, self._view.position
        kept = without(view.hand, gift) or ()
        counts = [held + len(gift) * (seat == taker) for seat, held in enumerate(view.counts)]
        return [
            *self._common,
            *(feature for rival in self._rivals(position) for feature in self._history(*rival)),
            *self._hands.features(grouped(kept), False, inputs.GIVING),
            *self._card_counts(position, len(kept), tuple(counts)),
            *(inputs.GIFT_HEIGHT[self._hands.height(RANK_OF[card], False)] for card in gift),
            *[inputs.GIFT_ALIKE] * (len({RANK_OF[card] for card in gift}) < len(gift)),
            *[inputs.GIFT_THEN_LEAD] * (position.turn == self._seat),
        ]

    def _stance(self, position: Position) -> int:
        if not position.table and position.turn == self._seat:
            return inputs.LEADING
        if position.owner == self._seat:
            return inputs.OWNING
        return inputs.CONTESTING if position.active_mask >> self._seat & 1 else inputs.SITTING_OUT

    def _rivals(self, position: Position) -> list[tuple[int, int]]:
        """Each rival still playing, as (seat, one of `inputs.SEATS`)."""
        seats = [s for s in position.seats_after(self._seat) if position.holder_mask >> s & 1]
        ends = {seats[0]: inputs.NEXT, seats[-1]: inputs.PREVIOUS if seats[1:] else inputs.ONLY}
        return [(seat, ends.get(seat, inputs.BETWEEN)) for seat in seats]

    def _history_features(self, seat: int, where: int) -> list[int]:
        """Features for what a rival's title and earlier passes suggest about their hand."""
        threats = self._threats
        found = [inputs.RIVAL_TITLE[where][title] for title in _title(self._view.position, seat)]
        if declined := sum(threats.unseen[slot] for slot, n in threats.declined[seat] if n == 1):
            band = inputs.percent_band(100 * declined // len(self._view.unseen))
            found.append(inputs.RIVAL_DECLINED[where][band // 2])
        return found + [inputs.RIVAL_BLUFFED[where]] * (threats.bluffs[seat] > 0)

    def _card_counts(self, position: Position, held: int, counts: tuple[int, ...]) -> list[int]:
        rivals, active = self._rivals(position), position.active_mask
        in_charge = position.owner if position.table else position.turn
        theirs = [counts[seat] for seat, _ in rivals]
        found = [
            inputs.RIVALS_LEFT[len(rivals) - 1],
            inputs.RIVALS_AHEAD[min(sum([count < held for count in theirs]), 4)],
            inputs.FEWEST_CARDS[inputs.cards_band(min(theirs))],
        ]
        for seat, where in rivals:
            stance = inputs.STILL_IN if active >> seat & 1 else inputs.PASSED
            row = where + len(inputs.SEATS) * (inputs.IN_CHARGE if seat == in_charge else stance)
            found.append(inputs.RIVAL_CARDS[row][inputs.cards_band(counts[seat])])
        return found

    def _table_features(self, position: Position, table: Move) -> list[int]:
        trick, own = position.trick, position.owner == self._seat
        size = min(table.size, inputs.SIZES) - 1
        states = trick.lock, trick.must_match, trick.reversed != trick.revolution
        marks = inputs.LOCKED, inputs.MUST_MATCH, inputs.FLIPPED
        found = [mark for mark, holds in zip(marks, states, strict=True) if holds]
        found.append(inputs.TOP_SIZE[own][size])
        if not (trick.top and (rank := trick.top.rank)):
            return [*found, inputs.TOP_RUN[own][self._hands.run_height(table, trick.reversed)]]
        found.append(inputs.TOP_HEIGHT[min(size, 2)][self._hands.height(rank, trick.reversed)])
        replies = answers(position.rules, trick.reversed, rank, table.size)
        threats = self._threats.to(rank, table.size, trick.reversed, trick.lock)
        found += self._threat_features(position, table.size, threats, replies)
        if position.active_mask >> self._seat & 1:
            found += self._comebacks(position, replies)
        return found

    def _threat_features(
        self, position: Position, size: int, threats: list[Threat], replies: tuple[RankAndSize, ...]
    ) -> list[int]:
        """Features for how likely each rival is to beat the play on the table."""
        view, found, counted, believed = self._view, [], 0, 0
        for seat, where in self._rivals(position):
            if position.active_mask >> seat & 1 and seat != position.owner:
                counted += threats[seat][0]
                believed += threats[seat][1]
                band = inputs.rough_risk_band(threats[seat][1])
                found.append(inputs.RIVAL_THREAT[where][band])
                if view.counts[seat] == size:
                    found.append(inputs.RIVAL_COULD_FINISH[where])
                known = [SLOT_OF[card] for card in view.known[seat]]
                if known and any(known.count(slot) >= least for slot, least in replies):
                    found.append(inputs.RIVAL_KNOWN_ANSWER[where])
        own = position.owner == self._seat
        found.append(inputs.TOP_RISK[own][inputs.risk_band(counted)])
        return [*found, inputs.TOP_BELIEVED_RISK[own][inputs.rough_risk_band(believed)]]

    def _comebacks(self, position: Position, replies: tuple[RankAndSize, ...]) -> list[int]:
        """Features for whether the viewer could win this trick if it comes round again."""
        hand = position.groups[self._seat]
        wild = len(hand[JOKER_SLOT]) * position.rules.jokers_wild
        held = [
            (slot, least)
            for slot, least in replies
            if hand[slot] and len(hand[slot]) + wild * (slot != JOKER_SLOT) >= least
        ]
        whole = sum([len(hand[slot]) == least for slot, least in held])
        found = [inputs.ANSWERS[min(len(held), 3)], inputs.WHOLE_ANSWERS[min(whole, 3)]]
        if held:
            slot, least = held[0 if position.reversed and held[-1][0] != JOKER_SLOT else -1]
            threats = self._threats.to(RANK_OF[hand[slot][0]], least, position.reversed)
            risk = sum([t[0] for s, t in enumerate(threats) if position.active_mask >> s & 1])
            found.append(inputs.BEST_ANSWER_RISK[inputs.risk_band(risk)])
        return found


def _title(position: Position, seat: int) -> list[int]:
    """`[n]` for a seat's title, from 0 (President) to 4 (last place), or `[]` in round one."""
    places = position.last_places
    if not places:
        return []
    ends = {places[1]: 1, places[-2]: 3, places[0]: 0, places[-1]: 4}
    return [ends.get(seat, 2) if len(places) > 3 else 2 * places.index(seat)]


@lru_cache(maxsize=1 << 6)
def _rule_features(rules: Rules) -> list[int]:
    card, other = (Move.of([rules.ranks[0] + suit]) for suit in "CD")
    after = rulings_on(rules, Trick()).ruling(card).after
    equal = rulings_on(rules, after).ruling(other).effects
    facts = {
        inputs.BIAS: True,
        inputs.TWO_DECKS: rules.decks > 1,
        inputs.FEW_RANKS: len(rules.ranks) < len(RANKS),
        **{
            feature: getattr(rules, name) != DEFAULTS[name]
            for feature, name in zip(inputs.OPTION, inputs.OPTIONS, strict=True)
        },
    }
    effects = equal.skips, equal.leaves_owner, equal.clears, equal.binds
    facts |= dict(zip(inputs.EQUAL_PLAY, map(bool, effects), strict=True))
    return [feature for feature, holds in facts.items() if holds]
