"""Every claim in a reason, held against the position with all hands in sight."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from president import PASS, Move, Position, solver
from president.bots.judgement.choices import made
from president.cards.deck import RANK_OF, without
from president.cards.moves import Gift
from president.cards.names import rank_name, set_name
from president.game.what_if import holding
from president.rules.presets import PRESETS
from president.rules.ruleset import Rules
from president.rules.wording import play_name
from president.teach.coach import advice, reasons
from president.teach.coach.prospects import named
from president.text.message import Message
from tests.engine.helpers import NAMES, at, random_rules

RANK_NAMED = {str(rank_name(rank, 2)): rank for rank in dict.fromkeys(RANK_OF.values())}


def comparisons(rounds):
    """The best choice and a worse one, at each decision of rounds that are half played well."""
    for seed in range(rounds):
        rng = Random(seed)
        rules = Rules.preset(rng.choice([*PRESETS])) if seed % 3 else random_rules(rng)
        position = Position.deal(rules, rng.choice([3, 4, 4, 5, 6]), seed)
        size = 2
        while not position.over:
            view = position.view(position.turn)
            best, *others = advice.options(view, size)
            for other in rng.sample(others, min(2, len(others))):
                if other.place > best.place:
                    yield position, view, best, other
            if not size:
                position = position.play(rng.choice([best, best, *others[:2]]).choice)
            size = 0


class Truth:
    """What one choice really comes to."""

    def __init__(self, position, view, weighed):
        self.view, self.seat, self.choice, self.before = view, view.seat, weighed.choice, position
        moves = isinstance(self.choice, Move)
        self.after = made(position, self.seat, self.choice) if moves else position
        self.kept = Counter(map(RANK_OF.get, without(view.hand, self.choice.cards)))
        self.order = position.rules.order(self.after.trick.revolution)

    def answers(self, seat):
        """What a rival could lay with the pick of the unseen cards, in turn or out of it."""
        after, held = self.after, self.view.counts[seat]
        if not after.table or seat in (self.seat, after.owner, *after.places):
            return []
        free = after._replace(trick=after.trick._replace(must_match=False, mover="next"))
        dealt = holding(free, self.view.unseen, seat)
        out_of_turn = dealt._replace(turn=self.seat).cutting_in(seat)
        moves = (out_of_turn if seat in after.passed else dealt._replace(turn=seat)).legal_moves()
        return [move for move in moves if 0 < move.size <= held]

    def ranks(self, finisher=None):
        if finisher is None:
            return {move.rank for seat in range(self.after.players) for move in self.answers(seat)}
        held = self.view.counts[finisher]
        return {move.rank for move in self.answers(finisher) if move.size == held}

    def leads_next(self, position=None):
        now = position or self.after
        while (
            now.table and not now.jumps() and (now.turn == self.seat or now.legal_moves() == [PASS])
        ):
            now = now.play(PASS)
        return not now.table and now.turn == self.seat

    def place_by_following_the_coach(self):
        """Against rivals who answer whenever they can."""
        now = self.after
        while self.seat not in now.places:
            if now.turn != self.seat:
                assert now.legal_moves() == [PASS] and not now.jumps()
                now = now.play(PASS)
            else:
                now = now.play(PASS if now.table else advice.options(now.view(self.seat))[0].choice)
        return now.places.index(self.seat) + 1

    def stronger(self, rank):
        return sum(self.order.index(RANK_OF[c]) > self.order.index(rank) for c in self.view.unseen)


def says_ranks(words, ranks):
    if words.id == "so-many-ranks":
        return words.arguments["count"] == len(ranks)
    return {RANK_NAMED[each] for each in str(words).replace(" or ", ", ").split(", ")} == ranks


def is_true(id, said, best, other):
    view, rules = best.view, best.before.rules
    rival = NAMES.index(said["player"]) if "player" in said else None
    if "count" in said and rival is not None and view.counts[rival] != said["count"]:
        return False
    cards = said["cards"].arguments if "cards" in said else {}
    rank, count = cards.get("rank") or RANK_NAMED.get(str(said.get("ranks"))), cards.get("count")

    def counts_stronger():
        return (said["count"], said["unseen"]) == (best.stronger(rank), len(view.unseen))

    def is_harder(one, two):
        few, many = one.ranks(), two.ranks()
        return (
            says_ranks(said["few"], few) and says_ranks(said["many"], many) and len(few) < len(many)
        )

    def fouls(each):
        if said["now"]:
            return any(event.kind == "fouled" for event in each.before.events(each.choice))
        return each.kept and set(each.kept) <= set(rules.barred(each.after.reversed))

    def takes_back():
        again = best.after._replace(turn=view.seat, owner=best.after.seats_after(view.seat)[0])
        plays = [move for move in again.legal_moves() if move.size]
        return any(
            named("doing", view, move).arguments["cards"] == said["cards"]
            and best.leads_next(again.play(move))
            for move in plays
        )

    def skips(each):
        return {event.seat for event in each.before.events(each.choice) if event.kind == "skipped"}

    def has_run(each):
        hand = without(view.hand, each.choice.cards)
        lead = holding(each.before._replace(table=None, trick=each.after.trick.swept()), hand)
        return any(play_name(rules, move) == said["cards"] for move in lead.legal_moves())

    def smallest(each):
        return min(move.size for seat in range(len(view.counts)) for move in each.answers(seat))

    checks = {
        "out": lambda: best.after.places[said["place"] - 1] == view.seat and not best.kept,
        "foul": lambda: fouls(other),
        "runs-out": lambda: best.place_by_following_the_coach() == said["place"],
        "exposed": lambda: says_ranks(said["many"], other.ranks()),
        "duel": lambda: (
            best.before.hand(rival) == tuple(sorted(view.unseen, key=best.before.hand(rival).index))
            and best.choice in (wins := solver.winning_moves(best.before))
            and other.choice not in wins
        ),
        "stops": lambda: other.ranks(rival) and not best.ranks(rival),
        "hinders": lambda: (
            says_ranks(said["few"], best.ranks(rival))
            and says_ranks(said["many"], other.ranks(rival))
        ),
        "lead": lambda: best.leads_next() and (other.ranks() or not other.leads_next()),
        "denies": lambda: best.before.owner == rival and best.after.owner == view.seat,
        "skips": lambda: skips(best) == {rival} and not skips(other),
        "harder": lambda: is_harder(best, other),
        "waits": lambda: is_harder(other, best),
        "comeback": takes_back,
        "contests": lambda: other.choice == PASS and says_ranks(said["few"], best.ranks()),
        "order": lambda: (
            best.order != other.order
            and said["count"] == best.kept.total()
            and said["high"] == sum(best.kept[r] for r in best.order[-(len(best.order) // 2) :])
        ),
        "forbidden": lambda: (
            rank in rules.barred(best.after.trick.revolution) and best.kept[rank] < other.kept[rank]
        ),
        "one-by-one": lambda: best.kept[rank] == count > other.kept[rank],
        "splits": lambda: (
            0 < other.kept[rank] < (held := sum(RANK_OF[card] == rank for card in view.hand))
            and best.kept[rank] in (0, held)
        ),
        "saves": lambda: best.kept[rank] - other.kept[rank] == count and counts_stronger(),
        "sheds": lambda: other.kept[rank] - best.kept[rank] == count and counts_stronger(),
        "power": lambda: (
            any(
                {card, RANK_OF[card]} & {*power.cards} and card not in best.choice.cards
                for card in other.choice.cards
                for _, power in rules.all_powers
            )
            or rules.decks == 2
        ),
        "run": lambda: not has_run(other) and (has_run(best) or rules.runs == "any-suits"),
        "banks": lambda: other.leads_next() and best.kept[rank] - other.kept[rank] == count,
        "larger": lambda: (
            (said["count"], said["size"].arguments["count"]) == (smallest(best), smallest(other))
        ),
        "fewer": lambda: (
            (said["count"], said["more"].arguments["count"]) == (len(best.kept), len(other.kept))
        ),
        "best-set": lambda: (
            other.choice.rank == rank
            and rank == max((r for r in best.kept if best.kept[r] >= count), key=best.order.index)
        ),
        "keeps": lambda: all(
            str(set_name(r, n)) in str(said["cards"]) for r, n in (best.kept - other.kept).items()
        ),
        "judged": lambda: True,
    }
    return bool(checks[id]())


def claims(words):
    if words.id != "sentences":
        return [words]
    return claims(words.arguments["first"]) + claims(words.arguments["second"])


@pytest.mark.slow
def test_every_claim_is_true_in_thousands_of_positions():
    said = Counter()
    for position, view, best, other in comparisons(90):
        why = reasons.reason(view, best, other, NAMES)
        truths = [Truth(position, view, each) for each in (best, other)]
        for claim in claims(why.words):
            id = claim.id.removeprefix("why-")
            assert is_true(id, claim.arguments, *truths), (str(claim), position, position.rules)
        said[why.motive] += 1
    assert said.total() > 4000
    assert said.keys() == set(get_args(reasons.Motive))
    assert said["judged"] + said["keeps"] < said.total() / 8


def test_a_nudge_names_no_card():
    for motive in get_args(reasons.Motive):
        words = str(Message(f"why-{motive}.idea")).lower().replace(".", " ").split()
        assert not {*words} & {*RANK_NAMED, *(str(rank_name(rank)) for rank in RANK_NAMED.values())}


@pytest.mark.parametrize(
    ("hands", "table", "worse", "expected"),
    [
        (
            "4 6 6 J | 9 | 5 8 10 K | 7 8 Q A",
            None,
            "4",
            "East has one card left. After leading a four",
        ),
        ("3 2 | 10 | J", None, "3", "After leading a 2 you keep the lead right to your last play"),
        ("4 4 10 10 | 3 3 5 7 A A 2 | 7 7 7 9 | 6 9 Q Q Q K", None, "4", "splits your fours"),
        (
            "6 6 9 A | 9 10 10 10 | 5 5 A | K 2",
            "J",
            "A",
            "one of the 9 unseen cards outranks an ace",
        ),
    ],
)
def test_a_reason_names_the_point(hands, table, worse, expected):
    position = at(hands, table=table)._replace(hidden=())
    verdict = advice.verdict(position.view(0), position.read(worse), NAMES)
    assert expected in str(verdict.reason.words)


def test_giving_away_the_best_cards_is_blamed_on_their_strength():
    view = Position.deal(Rules.preset("classic"), 4, 4)._replace(last_places=(0, 1, 2, 3)).view(0)
    verdict = advice.verdict(view, Gift(view.hand[-2:]), NAMES)
    assert (verdict.grade, verdict.lesson, verdict.reason.motive) == ("mistake", "swap", "saves")
