"""What each of the coach's sentences means, checked with all hands in sight.

It asks the second reading of the rules in `model.py`, and nothing that the coach asks.
"""

import re
from collections import Counter
from copy import copy
from functools import cached_property
from itertools import pairwise

from president import Move
from president.bots import solver
from president.cards.moves import Gift
from president.cards.names import cards_name, move_name, rank_name, set_name
from president.rules.wording import play_name
from tests.engine.helpers import NAMES
from tests.engine.model import rank_of, spelt


def sentences_of(words):
    if words.id != "sentences":
        return [words]
    return sentences_of(words.arguments["first"]) + sentences_of(words.arguments["second"])


def with_hand(model, seat, cards):
    model = copy(model)
    model.hands = [Counter(cards) if n == seat else hand for n, hand in enumerate(model.hands)]
    return model


def name_of(rules, play):
    return play_name(rules, Move.of(play.cards, () if play.is_set else play.says))


def lasting_order(model):
    """Weakest first, once this trick is over."""
    return [*model.rules.ranks[:: -1 if model.revolutions % 2 else 1], "JK"][
        : len(model.rules.ranks) + bool(model.rules.jokers)
    ]


def while_all_pass(model):
    """Each moment of this trick if nobody lays a card, and last the next lead."""
    yield model
    while model.top and model.holders:
        yield (model := model.after(model.turn, ()))


class Counting:
    """What a player who counts cards knows of the others' hands."""

    def __init__(self, view):
        self.seat, self.unseen, self.known = view.seat, Counter(view.unseen), view.known

    def could_lay(self, model, rival):
        known = Counter(self.known[rival])
        pool = self.unseen - Counter(sum(self.known, ())) + known
        room = model.hands[rival].total() - known.total()
        jokers, natural = ["JK"] * pool["JK"], [c for c in pool.elements() if c != "JK"]
        # All the unseen cards at once make too many runs, so take them in lots.
        lots = [[c for c in natural if rank_of(c) == rank] for rank in model.rules.ranks]
        if not model.top.is_set and model.rules.runs == "one-suit":
            lots += [[c for c in set(natural) if c[-1] == suit] for suit in "CDHS"]
        elif not model.top.is_set:
            lots.append([*{rank_of(c): c for c in [*natural, *known] if c != "JK"}.values()])
        plays = (p for lot in lots for p in with_hand(model, rival, lot + jokers).plays(rival))
        return [play for play in set(plays) if (Counter(play.cards) - known).total() <= room]

    def answers(self, model):
        """Each (moment, rival, play) that could be the next to go on this table."""
        return [
            (moment, rival, play)
            for moment in while_all_pass(model)
            if moment.top
            for rival in moment.holders - {self.seat}
            if rival == moment.turn or model.rules.jump_in
            for play in self.could_lay(moment, rival)
        ]

    def sure_lead(self, model):
        """The moment of this player's lead, if nobody can take it from them."""
        *_, last = while_all_pass(model)
        return last.holders and last.turn == self.seat and not self.answers(model) and last

    def runs_out(self, model):
        """The best place that leads which nobody can answer lead to."""
        if self.seat in model.places:
            return model.places.index(self.seat) + 1
        if not (lead := self.sure_lead(model)):
            return 99
        hand = tuple(sorted(lead.hands[self.seat].elements()))
        plays = [tuple(c for c in hand if rank_of(c) == rank) for rank in lead.order]
        for cards in hand, *filter(None, plays):
            if not lead.refusal(self.seat, cards):
                place = self.runs_out(lead.after(self.seat, cards))
                if place == model.places.index(None) + 1:
                    return place
        return 99


class Outcome:
    """What one choice really comes to."""

    def __init__(self, model, view, choice):
        self.before, self.seat, self.choice = model, view.seat, choice
        self.counting, self.after = Counting(view), model
        if not isinstance(choice, Gift) and (choice.cards or model.turn == view.seat):
            self.after = model.after(view.seat, choice.cards, choice.says)
        self.kept = model.hands[view.seat] - Counter(choice.cards)
        self.holds = Counter(map(rank_of, self.kept.elements()))
        self.order = lasting_order(self.after)

    @cached_property
    def answers(self):
        return self.counting.answers(self.after)

    def finishes(self, rival):
        held = self.before.hands[rival].total()
        return [each for each in self.answers if each[1] == rival and each[2].size == held]

    def barred(self, order):
        strongest = next(rank for rank in reversed(order) if rank != "JK")
        return {strongest if r == "strongest" else r for r in self.before.rules.forbidden_finish}

    def skips(self):
        """The seats whose turn would have come before the one that did."""
        after, seats = self.after, self.after.seats_from(self.seat)[1:]
        if not self.choice.cards or self.before.turn != self.seat:
            return set()
        play = self.before.read(self.choice.cards, self.choice.says)
        equal = self.before.is_equal(self.seat, play)
        by_equal = equal and after.rules.equal_rank in ("skips", "beats-and-skips")
        if not (by_equal or self.before.does(play, "skips")):
            return set()
        passed = set() if after.rules.after_pass == "may-return" else self.before.passed
        first = next(seat for seat in seats if seat in after.holders - passed)
        return {first} if after.turn != first or not after.top else set()


def ranks_of(answers):
    return {play.ranks for _, _, play in answers}


def names_answers(words, answers):
    """A rank's name stands for it in any suits. Otherwise the very cards must be named."""
    if not answers or not all(play.is_set for _, _, play in answers):
        return False
    if words.id == "so-many-ranks":
        return words.arguments["count"] == len(ranks_of(answers))
    phrases = set()
    for (rank,) in ranks_of(answers):
        ours = [each for each in answers if each[2].ranks == (rank,)]
        deck = [card for card in ours[0][0].rules.deck if rank_of(card) == rank]
        usable = {
            card
            for moment, rival, size in {(m, rival, play.size) for m, rival, play in ours}
            for play in with_hand(moment, rival, deck + jokers(ours)).plays(rival)
            if play.size == size and play.ranks == (rank,)
            for card in play.cards
        }
        exact = {str(move_name(Move.of(play.cards), True)) for _, _, play in ours}
        phrases |= {str(rank_name(rank, 2))} if usable >= set(deck) else exact
    text = str(words)
    for phrase in sorted(phrases, key=len, reverse=True):
        if phrase not in text:
            return False
        text = text.replace(phrase, "", 1)
    return not re.sub("or|[, ]", "", text)


def jokers(answers):
    return ["JK"] * max(play.cards.count("JK") for _, _, play in answers)


def reason_is_true(sentence, best, other, position):
    """`position` is the engine's own, for the solver."""
    said, model, seat, rules = sentence.arguments, best.before, best.seat, best.before.rules
    hand, unseen = model.hands[seat], best.counting.unseen
    held = Counter(map(rank_of, hand.elements()))
    rival = NAMES.index(said["player"]) if "player" in said else None
    if rival is not None and said.get("count") not in (None, model.hands[rival].total()):
        return False
    cards = said["cards"].arguments if "cards" in said else {}
    rank, count = (
        (said["ranks"].arguments if "ranks" in said else cards).get("rank"),
        cards.get("count"),
    )

    def fouls():
        if said["now"]:
            return not other.kept and set(held) & other.barred(model.order)
        barred = other.barred(other.after.order) & other.barred(other.order)
        return other.kept and set(other.holds) <= barred

    def duel():
        wins = solver.winning_moves(position)
        alone = model.holders == {seat, rival} and model.hands[rival] == unseen
        return alone and best.choice in wins and other.choice not in wins

    def is_harder(one, two, few=None, many=None):
        few, many = few or one.answers, many or two.answers
        named = names_answers(said["few"], few) and names_answers(said["many"], many)
        return named and len(ranks_of(few)) < len(ranks_of(many))

    def comeback():
        """It goes on some answer, and then nobody can answer it."""
        found = []
        for moment, by, play in best.answers:
            if play.size == moment.hands[by].total():
                continue
            answered = with_hand(moment, by, play.cards * 2).after(by, *spelt(play))
            answered.hands[by] = Counter({"?": moment.hands[by].total() - play.size})
            counting = copy(best.counting)
            counting.unseen = unseen - Counter(play.cards)
            counting.known = [
                tuple((Counter(known) - Counter(play.cards * (n == by))).elements())
                for n, known in enumerate(counting.known)
            ]
            back = next((m for m in while_all_pass(answered) if m.top and m.turn == seat), None)
            found += [
                not counting.answers(back.after(seat, *spelt(mine)))
                for mine in (back.plays(seat) if back else ())
                if name_of(rules, mine) == said["cards"]
            ]
        return found and all(found)

    def outranked():
        above = [
            c for c in unseen.elements() if rank_of(c) in best.order[best.order.index(rank) + 1 :]
        ]
        counts = len(above), unseen.total(), len(above) == unseen.total()
        return best.order == other.order and (said["count"], said["unseen"], said["all"]) == counts

    def power():
        def named(kept):
            return [card for card in kept if play_name(rules, Gift((card,))) == said["cards"]]

        special = {each for power in model.powers for each in power[0]}
        ours = named(best.kept)
        return ours and not named(other.kept) and all({c, rank_of(c)} & special for c in ours)

    def has_run(each):
        """Only the ranks that the run names are tried, as a whole hand has too many runs."""
        text = str(said["cards"])
        ranks = [
            r for r in rules.ranks if re.search(rf"\b({rank_name(r)}{'|two' * (r == '2')})\b", text)
        ]
        lead = with_hand(each.after, seat, [c for c in each.kept if rank_of(c) in ranks])
        lead.new_trick()
        lead.turn, lead.opening = seat, None
        return any(name_of(rules, play) == said["cards"] for play in lead.plays(seat))

    def best_set():
        mine = model.read(other.choice.cards)
        lead = copy(model)
        lead.trick = []
        rivals = [play for play in lead.holdings(seat) if play.size == mine.size and play.is_set]

        def strength(play, order):
            suits = [rules.suit_order.index(s) for s in play.suits] if rules.suit_order else []
            return order.index(play.ranks[0]), max(suits, default=0)

        legal = [play for play in rivals if lead.read(play.cards)]
        return not Counter(mine.cards) - best.kept and all(
            strength(play, order) <= strength(mine, order)
            for play in legal
            for order in (model.order, [*best.order, "JK"])
        )

    def smallest(each):
        return min(play.size for _, _, play in each.answers)

    def next_leader(each):
        return [*while_all_pass(each.after)][-1].turn

    checks = {
        "out": lambda: not best.kept and best.after.places[said["place"] - 1] == seat,
        "foul": fouls,
        "runs-out": lambda: best.counting.runs_out(best.after) == said["place"],
        "exposed": lambda: names_answers(said["many"], other.answers),
        "duel": duel,
        "stops": lambda: other.finishes(rival) and not best.finishes(rival),
        "hinders": lambda: (
            best.finishes(rival)
            and other.finishes(rival)
            and is_harder(best, other, best.finishes(rival), other.finishes(rival))
        ),
        "lead": lambda: (
            best.counting.sure_lead(best.after) and not other.counting.sure_lead(other.after)
        ),
        "denies": lambda: next_leader(other) == rival and best.after.owner == seat,
        "skips": lambda: best.skips() == {rival} and not other.skips(),
        "harder": lambda: is_harder(best, other),
        "waits": lambda: is_harder(other, best),
        "comeback": comeback,
        "contests": lambda: (
            not other.choice.cards
            and not other.counting.sure_lead(other.after)
            and names_answers(said["few"], best.answers)
        ),
        "order": lambda: (
            best.order != other.order
            and said["count"] == best.kept.total()
            and said["high"] == sum(best.holds[r] for r in best.order[-(len(best.order) // 2) :])
        ),
        "after-flip": lambda: any(m.flips % 2 for m in (model, best.after, other.after)),
        "forbidden": lambda: (
            rank in best.barred(best.order) and best.holds[rank] < other.holds[rank]
        ),
        "one-by-one": lambda: best.holds[rank] == count > other.holds[rank],
        "splits": lambda: (
            0 < other.holds[rank] < held[rank] and best.holds[rank] in (0, held[rank])
        ),
        "saves": lambda: best.holds[rank] - other.holds[rank] == count and outranked(),
        "sheds": lambda: other.holds[rank] == count > best.holds[rank] and outranked(),
        "power": power,
        "run": lambda: has_run(best) and not has_run(other),
        "banks": lambda: (
            not other.answers
            and (other.after.owner == seat or (not other.after.top and other.after.turn == seat))
            and best.holds[rank] - other.holds[rank] == count
        ),
        "larger": lambda: (
            other.choice.rank
            and other.choice.size > best.choice.size
            and (said["count"], said["size"].arguments["count"])
            == (smallest(best), smallest(other))
        ),
        "fewer": lambda: (
            (said["count"], said["more"].arguments["count"]) == (len(best.holds), len(other.holds))
        ),
        "best-set": best_set,
        "keeps": lambda: all(
            str(set_name(r, n)) in str(said["cards"]) for r, n in (best.holds - other.holds).items()
        ),
        "judged": lambda: True,  # An opinion, which states no fact.
    }
    return bool(checks[sentence.id.removeprefix("why-")]())


def is_chance(moves):
    """Whether a rival laid cards, or passed when for all that the player knew they might not have.

    Each of `moves` is the model before it, the player's view then, its seat and its move.
    """
    return any(
        move.cards or (model.top and Counting(view).could_lay(model, by))
        for model, view, by, move in moves
        if by != view.seat
    )


def luck_is_true(sentence, moves, now):
    """`moves` are as for `is_chance`, from the player's own on. `now` is the model after them."""
    said, seat, rules = sentence.arguments, moves[0][1].seat, now.rules
    who = NAMES.index(said["player"]) if "player" in said else None
    models = [*(model for model, *_ in moves), now]
    laid = [(model, by, move) for model, _, by, move in moves if move.cards]
    theirs = [card for _, by, move in laid if by != seat for card in move.cards]

    def is_named(model, move, key):
        return name_of(rules, model.read(move.cards, move.says)) == said[key]

    def shows(model):
        """A cover is called by its own cards."""
        plays = [model.top._replace(ranks=model.read(model.top.cards).ranks), model.top]
        return said["table"] in [name_of(rules, play) for play in plays]

    def placed(worst, by_own_move):
        for (before, after), (_, _, by, _) in zip(pairwise(models), moves, strict=True):
            if who in after.places and who not in before.places and (by == who) == by_own_move:
                free = [n for n, taker in enumerate(before.places) if taker is None]
                return after.places.index(who) == free[-1 if worst else 0]
        return False

    def gone():
        def strength(card, order):
            return order.index(rank_of(card)), "".join(rules.suit_order).find(card[-1])

        return any(
            spent := [
                card
                for card in theirs
                if all(
                    strength(card, m.order) >= strength(own, m.order)
                    for m in models
                    for own in now.hands[seat]
                )
            ]
        ) and said["cards"] == cards_name(spent)

    def passes(could):
        return [
            (model, view)
            for model, view, by, move in moves
            if by == who and not move.cards and model.top and shows(model)
            if any(model.plays(who)) == could
        ]

    def own_turn(can_answer):
        return now.turn == seat and now.top and shows(now) and any(now.plays(seat)) == can_answer

    def beaten():
        (first, mine, own), (second, by, answer), *_ = laid
        named = is_named(first, own, "cards") and is_named(second, answer, "play")
        return (mine, by) == (seat, who) and named and second.top

    leads = now.turn == seat and not now.top and seat in now.holders
    checks = {
        "went-out": lambda: placed(worst=False, by_own_move=True),
        "fouled": lambda: placed(worst=True, by_own_move=True),
        "fell": lambda: placed(worst=True, by_own_move=False) and now.last_places[0] == who,
        "revolution": lambda: any(
            by == who and before.revolutions != after.revolutions
            for (before, after), (_, _, by, _) in zip(pairwise(models), moves, strict=True)
        ),
        "held": lambda: leads and not theirs and is_named(laid[0][0], laid[0][2], "cards"),
        "lead": lambda: leads,
        "gone": gone,
        "fits": lambda: own_turn(can_answer=True),
        "stuck": lambda: own_turn(can_answer=False),
        "passed": lambda: passes(could=True),
        "no-answer": lambda: any(Counting(v).could_lay(m, who) for m, v in passes(could=False)),
        "jump": lambda: now.turn != seat and any(now.plays(seat)),
        "beaten": beaten,
        "down-to": lambda: now.hands[who].total() == said["count"] < models[0].hands[who].total(),
        "led": lambda: any(
            by == who and not model.top and is_named(model, move, "play")
            for model, by, move in laid
        ),
        "laid": lambda: 0 < said["count"] == len(theirs),
    }
    return bool(checks[sentence.id.removeprefix("luck-")]())
