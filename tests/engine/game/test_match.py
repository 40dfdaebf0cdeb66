"""From round to round: the deal, the first lead, the swap, titles, seats and scores."""

import pytest

from president import IllegalMove, Match, Position, Rules, SetupError
from president.game import standings
from president.game.match import Deal
from president.rules.titles import title_name
from tests.engine.helpers import play, reason, refuses

cases = pytest.mark.parametrize
SWAP_HANDS = ["3C 4C 5C", "3D 4D 5D", "6C 7C QC", "6D KD KH 2S"]


def scripted(order):
    """A deal of one card each, which lets the seats finish in `order`."""
    hands = [str(3 + order.index(seat)) for seat in range(len(order))]
    return Deal(hands, order[0])


def finish(match, order):
    """Play out a scripted deal, each seat passing until it is due to go out."""
    while not match.position.over:
        position = match.position
        due = order[sum(seat is not None for seat in position.places)]
        match = match.play(position.legal_moves()[0] if position.turn == due else "pass")
    return match


def played(*orders, rounds=None, target=None, **options):
    """A match whose rounds ended in these orders of seats."""
    rules = Rules.preset("classic", **{"reseat": False, "after_pass": "may-return"} | options)
    first, *later = orders
    match = finish(Match.start(rules, rounds=rounds, target=target, deal=scripted(first)), first)
    for order in later:
        match = finish(match.next_round(scripted(order)), order)
    return match


def swapping(hands=SWAP_HANDS, **options):
    """Round two, the seats having finished in order."""
    match = played(range(len(hands)), **{"vices_from": 4} | options)
    return match.next_round(Deal(hands, len(hands) - 1))


def sizes(position):
    return [len(hand) for hand in position.hands]


@cases("players", [-1, 0, 2, 9])
def test_three_to_eight_can_play(players):
    refuses(SetupError, Position.deal, Rules(), players)
    refuses(SetupError, Match.start, Rules(), players)


@cases(
    ("preset", "expected"),
    [
        ("two-deck", [24, 24, 24]),
        ("two-deck", [15, 15, 14, 14, 14]),
        ("no-twos", [22, 21, 21]),
        ("eight-skips", [5, 5, 5, 5, 4, 4, 4, 4]),
        ("classic", [8, 8, 8, 7, 7, 7, 7]),
        ("tycoon", [14, 14, 13, 13]),
    ],
)
def test_every_card_is_dealt_and_the_seats_left_of_the_dealer_get_the_extras(preset, expected):
    rules = Rules.preset(preset)
    position = Position.deal(rules, len(expected), seed=1)
    assert sizes(position) == expected
    assert sorted(sum(position.hands, ())) == sorted(rules.deck)


def test_a_seed_fixes_the_deal():
    first, again, other = (Position.deal(Rules(), 4, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert Match.start(Rules(), 4, seed=1).position == first


def test_under_first_seat_seat_zero_leads():
    assert {Position.deal(Rules(), 5, seed).turn for seed in range(20)} == {0}


@cases(
    ("rules", "card"),
    [
        (Rules.preset("classic"), "3C"),
        (Rules.preset("hearts-seven"), "7H"),
        (Rules.preset("two-deck", first_lead="lowest-club"), "7C"),
        (Rules.preset("two-low", first_lead="lowest-club"), "2C"),
    ],
)
def test_the_holder_of_the_starting_card_leads_and_need_not_play_it(rules, card):
    for seed in range(20):
        position = Position.deal(rules, 4, seed)
        assert card in position.hand(position.turn)
        assert reason(position, position.hand(position.turn)[-1]) is None


def test_between_two_holders_a_draw_decides():
    drawn = set()
    for seed in range(30):
        position = Position.deal(Rules.preset("hearts-seven"), 4, seed)
        drawn.add([s for s in range(4) if "7H" in position.hand(s)].index(position.turn))
    assert drawn == {0, 1}


@cases("reseat", [False, True])
@cases(("next_lead", "player"), [("last", 1), ("president", 2)])
def test_last_place_or_the_president_leads_later_rounds(next_lead, player, reseat):
    match = played([2, 0, 3, 1], next_lead=next_lead, reseat=reseat).next_round()
    assert match.seating[match.position.turn] == player


@cases(("reseat", "seating"), [(False, (0, 1, 2, 3)), (True, (2, 0, 3, 1))])
def test_reseating_is_clockwise_in_finishing_order(reseat, seating):
    assert played([2, 0, 3, 1], reseat=reseat).next_round().seating == seating


def test_the_last_seat_deals_first_and_the_deal_rotates_left():
    assert [played(*[[0, 1, 2]] * n, swap="none").dealer for n in (1, 2, 3, 4)] == [2, 0, 1, 2]


@cases(
    ("options", "dealer", "expected"),
    [
        ({}, 0, [10, 11, 11, 10, 10]),
        ({"reseat": True}, 3, [10, 10, 10, 11, 11]),
        ({"dealer": "last"}, 1, [10, 10, 11, 11, 10]),
        ({"dealer": "last", "reseat": True}, 1, [11, 11, 10, 10, 10]),
    ],
)
def test_the_next_dealer_is_found_after_reseating_and_deals_to_the_left(options, dealer, expected):
    match = played([2, 4, 3, 0, 1], swap="none", **options).next_round()
    assert (match.dealer, sizes(match.position)) == (dealer, expected)


def test_round_one_has_no_swap():
    match = Match.start(Rules(), 4, seed=1)
    assert (match.exchanges, match.pending) == ((), None)
    assert refuses(IllegalMove, match.give_back, "7 7").code == "no-swap"


def test_the_losers_hand_over_their_strongest_cards_splitting_a_set_if_need_be():
    position = swapping().position
    assert [card[0] for card in position.hand(0)] == list("345K2")
    assert position.hand(1) == ("3D", "4D", "5D", "QC")
    assert [card[0] for card in position.hand(3)] == list("6K")


def test_jokers_are_strongest_in_the_swap():
    assert swapping(["3", "4", "5 A 2 JK"], jokers=1).pending.given == ("2C", "JK")


def test_the_swap_follows_the_decks_own_order():
    match = swapping(["3", "4", "2C 5C KC"], ranks="2 3 4 5 K")
    assert match.pending.given == ("5C", "KC")


def test_a_revolution_ends_with_its_round():
    match = Match.start(Rules.preset("revolution"), deal=Deal(["9 9 9 9", "4", "5"], 0))
    match = play(match, "9 9 9 9, 4")
    assert match.position.reversed
    match = match.next_round(Deal(["6", "7", "3C AC 2C"], 2))
    assert (match.position.reversed, match.pending.given) == (False, ("AC", "2C"))


@cases("cards", ["3C 4C", "KH 2S"])
def test_the_president_returns_any_cards_even_those_just_received(cards):
    match = swapping().give_back(cards).give_back("3D")
    assert set(cards.split()) <= set(match.position.hand(3))
    assert "3D" in match.position.hand(2)
    assert (sizes(match.position), match.pending) == ([3, 3, 3, 4], None)


@cases(("cards", "code"), [("3C", "wrong-count"), ("3 4 5", "wrong-count"), ("", "wrong-count"),
                           ("3C AS", "not-in-hand"), ("3C 3C", "not-in-hand")])  # fmt: skip
def test_the_president_returns_as_many_cards_from_their_own_hand(cards, code):
    assert refuses(IllegalMove, swapping().give_back, cards).code == code


def test_nobody_leads_until_the_swap_is_finished():
    assert reason(swapping().give_back("3C 4C"), "6D") == "swap-first"


@cases(
    ("swap", "players", "vices_from", "expected"),
    [
        ("2+1", 3, 4, [(2, 0, 2)]),
        ("2+1", 4, 4, [(3, 0, 2), (2, 1, 1)]),
        ("2+1", 4, 5, [(3, 0, 2)]),
        ("2+1", 5, 5, [(4, 0, 2), (3, 1, 1)]),
        ("2+1", 8, 5, [(7, 0, 2), (6, 1, 1)]),
        ("2", 5, 4, [(4, 0, 2)]),
        ("1", 5, 4, [(4, 0, 1)]),
        ("none", 5, 4, []),
    ],
)
def test_who_swaps_with_whom_and_how_many(swap, players, vices_from, expected):
    match = played(range(players), swap=swap, vices_from=vices_from).next_round()
    assert [(each.low, each.high, len(each.given)) for each in match.exchanges] == expected


@cases(
    ("preset", "lower"),
    [
        ("two-deck", ["Dishwasher"]),
        ("two-deck", ["Vice Dishwasher", "Dishwasher"]),
        ("two-deck", ["Citizen", "Citizen", "Vice Dishwasher", "Dishwasher"]),
        ("classic", ["Citizen", "Scum"]),
        ("classic", ["Citizen", "Vice-Scum", "Scum"]),
    ],
)
def test_titles(preset, lower):
    rules, players = Rules.preset(preset), len(lower) + 2
    titles = [standings.title(rules, players, place) for place in range(players)]
    assert [str(title_name(rules, title)) for title in titles] == [
        "President",
        "Vice President",
        *lower,
    ]


@cases(
    ("scoring", "totals", "winners"),
    [
        ("none", (0, 0, 0, 0), []),
        ("penalties", (1, 3, 0, 2), [2]),
        ("points", (3, 0, 4, 2), [2]),
        ("presidencies", (0, 0, 1, 0), [2]),
    ],
)
def test_scoring_and_the_best_total_wins(scoring, totals, winners):
    match = played([2, 0, 3, 1], scoring=scoring, rounds=1)
    assert (match.totals, match.winners) == (totals, winners)


def test_scores_follow_the_players_to_their_new_seats():
    match = played([2, 0, 1], [0, 2, 1], reseat=True, swap="none")
    assert (match.results, match.totals) == (((2, 0, 1), (2, 1, 0)), (3, 3, 0))


@cases("scoring", ["penalties", "points", "presidencies"])
def test_ties_share_the_win(scoring):
    assert played([0, 1, 2], [1, 0, 2], scoring=scoring, swap="none", rounds=2).winners == [0, 1]


@cases(
    ("keywords", "lasts"),
    [
        ({"rounds": 3}, 3),
        ({"target": 3, "scoring": "presidencies"}, 3),
        ({"target": 5, "scoring": "points"}, 2),
        ({"target": 4, "scoring": "penalties"}, 2),
        ({"target": 99, "rounds": 2}, 2),
    ],
)
def test_a_match_ends_after_its_rounds_or_when_a_total_reaches_the_target(keywords, lasts):
    before, match = (played(*[[1, 0, 2]] * n, swap="none", **keywords) for n in (lasts - 1, lasts))
    assert (before.over, before.winners, before.next_round().over) == (False, [], False)
    assert (match.over, match.winners) == (True, [1])
    refuses(SetupError, match.next_round)


def test_a_match_is_otherwise_open_ended():
    assert not played(*[[0, 1, 2]] * 12, swap="none").over


@cases("keywords", [{"rounds": 0}, {"target": 0}, {"target": 3, "scoring": "none"}])
def test_an_ending_that_cannot_come_is_refused(keywords):
    refuses(SetupError, played, [0, 1, 2], **keywords)


def test_the_next_round_waits_for_this_one():
    refuses(SetupError, Match.start(Rules(), 4, seed=1).next_round)


def test_a_stated_deal_gives_everyone_cards():
    refuses(SetupError, Match.start, Rules(), deal=Deal(["7", "8", ""], 0))
    refuses(SetupError, played([0, 1, 2]).next_round, Deal(["7", "8", ""], 0))


def test_only_the_two_who_swap_see_the_cards():
    match = swapping().give_back("3C KH").give_back("3D")
    assert [match.view(seat).known for seat in range(4)] == [
        ((), (), (), ("3C", "KH")),
        ((), (), ("3D",), ()),
        ((), ("QC",), (), ()),
        (("2S",), (), (), ()),
    ]
    assert match.play("3C").view(0).known[3] == ("KH",)
