"""A slow, plain second implementation of one round's rules, to check the engine against.

It keeps every play of the trick, and works out the rest from them whenever it is asked.
"""

from collections import Counter
from copy import copy
from itertools import combinations, product
from typing import NamedTuple


def rank_of(card):
    return card if card == "JK" else card[:-1]


class Play(NamedTuple):
    cards: tuple
    ranks: tuple
    """A set's one rank, or all that a run spans, in the order of the deck."""

    @property
    def size(self):
        return len(self.cards)

    @property
    def is_set(self):
        return len(self.ranks) == 1

    @property
    def natural(self):
        return [card for card in self.cards if card != "JK"]

    @property
    def suits(self):
        return Counter(card[-1] for card in self.natural)

    @property
    def says(self):
        return [rank for rank in self.ranks if rank not in map(rank_of, self.cards)]


class Laid(NamedTuple):
    seat: int
    play: Play
    """The play. If it covered another, it has the covered play's rank."""
    equal: bool
    overrode: bool
    covered: bool


class Model:
    """One round. A move is its cards and its jokers' declared ranks. A pass has no cards."""

    def __init__(self, position):
        """Start from a position in which nothing has been played."""
        self.rules, self.turn = position.rules, position.turn
        self.hands = [Counter(hand) for hand in position.hands]
        self.places = [None] * len(self.hands)
        self.last_places, self.opening = position.last_places, position.opening
        self.revolutions, self.direction = 0, 1
        rules = self.rules
        self.powers = [
            *rules.powers,
            ([rules.skip_rank], "alone", "usual", ["skips"]),
            ([rules.clear_rank], "any", "usual", ["clears"]),
            ([rules.trump_rank], "alone", "anything", ["clears"]),
            ([rules.reverse_rank], "any", "usual", ["flips"]),
        ]
        self.new_trick()

    def new_trick(self):
        self.trick, self.owner, self.passed, self.flips, self.bound = [], None, set(), 0, False

    # The state

    @property
    def holders(self):
        return {seat for seat in range(len(self.hands)) if seat not in self.places}

    @property
    def reversed(self):
        return (self.revolutions + self.flips) % 2 == 1

    @property
    def order(self):
        return [*self.rules.ranks[:: -1 if self.reversed else 1], "JK"]

    @property
    def top(self):
        return self.trick[-1].play if self.trick else None

    @property
    def series(self):
        cards = 0
        for laid in self.trick:
            counts = laid.play.is_set and not laid.covered
            cards = cards * laid.equal + laid.play.size if counts else 0
        return cards

    @property
    def lock(self):
        suits = None
        for beneath, laid in zip(self.trick, self.trick[1:], strict=False):
            one, other = beneath.play, laid.play
            if laid.overrode:
                suits = None
            elif (one.is_set, one.suits) == (other.is_set, other.suits):
                suits = suits if "JK" in one.cards + other.cards else one.suits
        return suits if self.rules.suit_lock else None

    # What a play is

    def read(self, cards, says=()):
        """Return the cards as a `Play`, or None if they are neither a set nor a run."""
        rules, cards = self.rules, tuple(sorted(cards))
        natural = [card for card in cards if card != "JK"]
        named = [*map(rank_of, natural), *says]
        if not natural:
            return Play(cards, ("JK",))
        if "JK" in cards and not rules.jokers_wild:
            return None
        if len(set(named)) == 1:
            return Play(cards, (named[0],))
        if rules.runs == "none" or len(cards) < 3 or len(set(named)) < len(named):
            return None
        if rules.runs == "one-suit" and len({card[-1] for card in natural}) > 1:
            return None
        fits = [span for span in self.spans(len(cards)) if set(named) <= set(span)]
        return Play(cards, fits[0 if self.reversed else -1]) if fits else None

    def spans(self, length):
        ranks = self.rules.ranks
        return [ranks[start : start + length] for start in range(len(ranks) - length + 1)]

    def powers_of(self, play):
        """Yield (goes_on, does) for each power that `play` has on this table."""
        on_joker = self.top and (self.top.ranks, self.top.size) == (("JK",), 1)
        for cards, laid, goes_on, does in self.powers:
            if not play.is_set:
                if self.rules.run_powers and laid == "any" and set(play.ranks) & set(cards):
                    yield "usual", set(does) - {"covers"}
            elif all(card in cards or rank_of(card) in cards for card in play.natural or ["JK"]):
                if laid == "any" or (laid == "alone" and play.size == 1):
                    yield goes_on, does
                elif laid == "on-joker" and play.size == 1 and on_joker:
                    yield "this joker", does

    def does(self, play, deed):
        return any(deed in does for _, does in self.powers_of(play))

    def jumps_in(self, seat, play):
        return bool(
            self.rules.jump_in
            and self.series
            and seat in self.holders - {self.trick[-1].seat}
            and "JK" not in play.cards
            and play.ranks == self.top.ranks
            and self.series + play.size == 4
        )

    def overrides(self, seat, play):
        if not (top := self.top) or not play.is_set:
            return False
        goes_on = {"this joker"}
        if top.ranks != ("JK",):
            goes_on.add("anything")
            if top.is_set:
                goes_on.add({0: "same-size", 1: "one-more"}.get(top.size - play.size))
        return (
            self.jumps_in(seat, play)
            or (self.rules.four_beats_any and play.size >= 4 and top.size <= 3)
            or any(leave in goes_on for leave, _ in self.powers_of(play))
        )

    def covers(self, play):
        top = self.top
        fits = top and top.is_set and top.size == play.size and top.ranks != ("JK",)
        return bool(fits) and self.does(play, "covers")

    def margin(self, play):
        """Return a positive number if `play` is stronger than the top, and a negative if weaker."""
        top, rules, strength = self.top, self.rules, self.order.index
        if play.ranks != top.ranks:
            bar = (min if rules.run_overlap else max)(map(strength, top.ranks))
            return 1 if min(map(strength, play.ranks)) > bar else -1
        if rules.suit_order and play.is_set and play.size == top.size and play.suits and top.suits:
            ours, theirs = (max(map(rules.suit_order.index, each.suits)) for each in (play, top))
            return ours - theirs
        return 0

    def is_equal(self, seat, play):
        return bool(
            self.top
            and play.is_set
            and (play.ranks, play.size) == (self.top.ranks, self.top.size)
            and play.natural
            and not (self.margin(play) or self.overrides(seat, play) or self.covers(play))
        )

    # Legal moves

    def refusal(self, seat, cards, says=()):
        return next((code for code, applies in self.faults(seat, cards, says) if applies), None)

    def faults(self, seat, cards, says):
        rules, top = self.rules, self.top
        play = self.read(cards, says) if cards else None
        yield "round-over", not self.holders
        yield "out-of-turn", seat != self.turn and not (play and self.jumps_in(seat, play))
        if not cards:
            may_pass = rules.leader_may_pass and len(self.holders - self.passed) > 1
            yield "must-lead", not top and (self.opening or not may_pass)
            yield "must-play", rules.must_play and seat != self.owner and any(self.plays(seat))
            return
        yield "not-in-hand", Counter(cards) - self.hands[seat]
        yield "mixed-ranks", not play
        yield "must-open-with-card", self.opening and self.opening not in cards
        if not top:
            return
        yield (
            "must-match",
            self.bound and not (self.is_equal(seat, play) or self.jumps_in(seat, play)),
        )
        if self.overrides(seat, play):
            return
        yield "wrong-kind", play.is_set != top.is_set
        larger = play.is_set and play.size > top.size and rules.answer_size != "same"
        yield "wrong-count", play.size != top.size and not larger
        if not (larger and rules.answer_size == "more-beats"):
            yield "too-weak", self.margin(play) < 0
            may_equal = play.is_set and play.natural and rules.equal_rank != "forbidden"
            yield "equal-rank", self.margin(play) == 0 and not may_equal
        yield "wrong-suits", self.lock and play.suits - self.lock

    def holdings(self, seat):
        """Every set in a hand, and every row of ranks that might be a run that could be laid."""
        hand = sorted(self.hands[seat].elements())
        wild = hand.count("JK")
        held = {rank: [card for card in hand if rank_of(card) == rank] for rank in self.order}
        for rank, cards in held.items():
            for size, jokers in product(range(len(cards)), range(1 if rank == "JK" else wild + 1)):
                for natural in dict.fromkeys(combinations(cards, size + 1)):
                    yield Play(tuple(sorted(natural + ("JK",) * jokers)), (rank,))
        if self.rules.runs == "none" or seat != self.turn:
            return
        for length in [self.top.size] if self.top else range(len(hand) + 1):
            for span in self.spans(length) if length >= 3 else ():
                choices = (dict.fromkeys(held[rank] + held["JK"]) for rank in span)
                for cards in product(*choices):
                    if cards.count("JK") <= min(wild, length - 1):
                        yield Play(tuple(sorted(cards)), span)

    def plays(self, seat):
        return (each for each in self.holdings(seat) if not self.refusal(seat, *spelt(each)))

    def moves(self):
        """Each (seat, play) that may come next, once for each real choice. A pass is None."""
        seats = self.seats_from(self.turn)
        choices = {
            self.choice(seat, play): (seat, play) for seat in seats for play in self.plays(seat)
        }
        return [*choices.values(), *([] if self.refusal(self.turn, ()) else [(self.turn, None)])]

    def choice(self, seat, play):
        """Return a key that two plays share exactly when no rule can tell them apart."""
        rules, named = self.rules, {card for power in self.powers for card in power[0]}
        suits = rules.suit_lock or rules.suit_order or rules.runs == "one-suit"
        faces = (card if suits or card in named else rank_of(card) for card in play.cards)
        return seat, play.ranks, tuple(sorted(faces))

    # Making a move

    def after(self, seat, cards, says=()):
        model = copy(self)
        model.hands, model.places = list(self.hands), list(self.places)
        model.trick, model.passed = list(self.trick), set(self.passed)
        if cards:
            model.lay(seat, self.read(cards, says), self)
        elif seat == self.owner:
            model.end_trick()
        else:
            if self.rules.one_turn_each or not self.bound:
                model.passed.add(seat)
            model.bound = False
            model.move_on()
        return model

    def lay(self, seat, play, before):
        rules, equal, covers = self.rules, before.is_equal(seat, play), before.covers(play)
        shown = play._replace(ranks=before.top.ranks) if covers else play
        self.trick.append(Laid(seat, shown, equal, before.overrides(seat, play), covers))
        self.hands[seat] = self.hands[seat] - Counter(play.cards)
        self.turn, self.opening = seat, None
        self.bound = equal and rules.equal_rank == "match-or-skip"
        if not (equal and rules.equal_rank == "skips"):
            self.owner = seat
        if rules.after_pass == "may-return":
            self.passed = set()
        if rules.one_turn_each:
            self.passed.add(seat)
        if not self.hands[seat]:
            barred = [before.order[-2] if r == "strongest" else r for r in rules.forbidden_finish]
            self.go_out(seat, foul=any(rank_of(card) in barred for card in play.cards))
        if not self.holders:
            return
        four = play.is_set and play.size >= 4
        long_run = not play.is_set and rules.run_revolution in range(play.size + 1)
        self.revolutions += (rules.revolution and four) or long_run or before.does(play, "revolts")
        self.flips += before.does(play, "flips")
        self.direction *= -1 if before.does(play, "turns") else 1
        if (
            (four and rules.four_clears == "four-or-more")
            or (four and rules.four_clears == "exactly-four" and play.size == 4)
            or (equal and rules.equal_rank == "clears")
            or (equal and rules.completing_four_clears and self.series >= 4)
            or (rules.going_out_clears and not self.hands[seat])
            or before.jumps_in(seat, play)
            or before.does(play, "clears")
        ):
            self.owner = seat
            self.end_trick()
        else:
            by_equal = equal and rules.equal_rank in ("skips", "beats-and-skips")
            self.move_on(skip=by_equal or before.does(play, "skips"))

    def go_out(self, seat, foul):
        self.place(seat, worst=foul)
        president = self.last_places[0] if self.last_places else None
        if self.rules.president_falls and self.places[0] == seat and president in self.holders:
            self.place(president, worst=True)
        if len(self.holders) == 1:
            self.place(*self.holders, worst=True)

    def place(self, seat, worst):
        free = [place for place, taker in enumerate(self.places) if taker is None]
        self.places[free[-1 if worst else 0]] = seat

    def seats_from(self, seat):
        players = len(self.hands)
        return [(seat + steps * self.direction) % players for steps in range(players)]

    def move_on(self, skip=False):
        while True:
            self.turn = self.seats_from(self.turn)[1]
            if self.turn == self.owner:
                if not (self.rules.owner_may_answer and self.owner in self.holders):
                    self.end_trick()
                return
            if self.turn in self.holders - self.passed:
                if not skip:
                    return
                skip = False
                if self.rules.one_turn_each:
                    self.passed.add(self.turn)

    def end_trick(self):
        queue, rule = self.seats_from(self.owner), self.rules.lead_after_out
        if self.owner not in self.holders and self.last_places and rule != "next":
            queue = self.last_places[:: 1 if rule == "highest-title" else -1]
        self.turn = next(seat for seat in queue if seat in self.holders)
        self.new_trick()


def spelt(play):
    """Return a play's cards and its jokers' declared ranks."""
    return (play.cards, play.says) if play else ((), ())
