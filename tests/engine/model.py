"""The rules of one round, written out slowly and plainly as a second opinion on the engine."""

from collections import Counter
from copy import copy

from president.cards.deck import RANK_OF


class Model:
    """A play is (rank, size, jokers), and a pass is None. Suits are ignored."""

    def __init__(self, position):
        """Start from a position in which nothing has been played."""
        self.rules, self.turn = position.rules, position.turn
        self.hands = [Counter(RANK_OF[card] for card in hand) for hand in position.hands]
        self.places = [None] * len(self.hands)
        self.president = position.last_places[0] if position.last_places else None
        self.opening = RANK_OF.get(position.opening)
        self.revolutions = 0
        self.new_trick()

    def new_trick(self):
        self.trick, self.owner, self.passed, self.flips = [], None, set(), 0

    @property
    def holders(self):
        return {seat for seat in range(len(self.hands)) if seat not in self.places}

    @property
    def reversed(self):
        return (self.revolutions + self.flips) % 2 == 1

    def moves(self):
        if not self.holders:
            return set()
        hand = +self.hands[self.turn]
        wild = hand.pop("JK", 0)
        plays = {("JK", size, size) for size in range(1, wild + 1)} | {
            (rank, natural + jokers, jokers)
            for rank, held in hand.items()
            for natural in range(1, held + 1)
            for jokers in range(wild + 1)
        }
        if self.opening:
            return {play for play in plays if play[0] == self.opening}
        if self.trick:
            return {play for play in plays if self.goes(*play[:2])} | {None}
        may_pass = self.rules.leader_may_pass and len(self.holders - self.passed) > 1
        return plays | {None} if may_pass else plays

    def goes(self, rank, size):
        rules, (top, top_size) = self.rules, self.trick[-1]
        if (rank, size) == (rules.trump_rank, 1) and top != "JK":
            return True
        if rules.four_beats_any and size >= 4 and top_size <= 3:
            return True
        if size != top_size or top == "JK":
            return False
        if rank == top:
            return rules.equal_rank != "forbidden"
        return rank == "JK" or (rules.ranks.index(rank) > rules.ranks.index(top)) != self.reversed

    def after(self, play):
        model = copy(self)
        model.hands, model.places = list(self.hands), list(self.places)
        model.trick, model.passed = list(self.trick), set(self.passed)
        if play:
            model.lay(*play)
        else:
            model.passed.add(model.turn)
            model.move_on()
        return model

    def lay(self, rank, size, jokers):
        rules, seat = self.rules, self.turn
        cards = Counter({rank: size - jokers}) + Counter(JK=jokers)
        equal = self.trick[-1:] == [(rank, size)]
        self.hands[seat] = self.hands[seat] - cards
        self.trick.append((rank, size))
        self.opening = None
        if not (equal and rules.equal_rank == "skips"):
            self.owner = seat
        if rules.after_pass == "may-return":
            self.passed = set()
        if not self.hands[seat]:
            self.place(seat, worst=any(card in rules.forbidden_finish for card in cards))
            if rules.president_falls and self.places[0] == seat and self.president in self.holders:
                self.place(self.president, worst=True)
        if len(self.holders) == 1:
            self.place(*self.holders, worst=True)
        if not self.holders:
            return
        self.revolutions += rules.revolution and size >= 4
        self.flips += rank == rules.reverse_rank
        series = 0
        for earlier in self.trick:
            series = series + size if earlier == (rank, size) else 0
        if (
            (rules.four_clears == "four-or-more" and size >= 4)
            or (rules.four_clears == "exactly-four" and size == 4)
            or rank == rules.clear_rank
            or (rank, size) == (rules.trump_rank, 1)
            or (rules.completing_four_clears and equal and series >= 4)
        ):
            self.lead_from(seat)
        else:
            by_equal = equal and rules.equal_rank in ("skips", "beats-and-skips")
            self.move_on(skip=by_equal or (rank, size) == (rules.skip_rank, 1))

    def place(self, seat, worst):
        free = [place for place, taker in enumerate(self.places) if taker is None]
        self.places[free[-1 if worst else 0]] = seat

    def move_on(self, skip=False):
        while True:
            self.turn = (self.turn + 1) % len(self.hands)
            if self.turn == self.owner:
                self.lead_from(self.turn)
                return
            if self.turn in self.holders - self.passed:
                if not skip:
                    return
                skip = False

    def lead_from(self, seat):
        self.new_trick()
        self.turn = min(self.holders, key=lambda holder: (holder - seat) % len(self.hands))


def as_play(move):
    return (move.rank, move.size, move.jokers) if move.size else None
