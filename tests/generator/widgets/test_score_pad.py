"""The score pad, held against matches that the engine really plays."""

import html
import json
import re
from random import Random

import pytest

from president import Match, PresidentError, Rules, bots
from president.cards.names import card_name
from president.game import standings
from president.rules.presets import PRESETS
from president.rules.titles import title_name
from president.text.message import say
from president_site.model.links import pack, unpack
from president_site.widgets import api
from president_site.widgets.score_pad import calls
from tests.engine.helpers import NAMES

TABLES = {name: Rules.preset(name) for name in PRESETS} | {
    "falls and fouls": Rules.preset(
        "classic", president_falls=True, forbidden_finish="2 A", scoring="presidencies"
    ),
    "card leads": Rules.preset(
        "classic", next_lead="first-lead", spare_cards="set-aside", must_open_with_card=True
    ),
    "two holders": Rules.preset("hearts-seven", next_lead="first-lead", swap="3+2+1"),
    "seat leads": Rules.preset(next_lead="first-lead", dealer="last", reseat=True),
    "president leads": Rules.preset(next_lead="president", swap="1", scoring="points"),
}
COUNTS = {"one": 1, "": 1, "two": 2, "three": 3}


def tapped(*out, fouled=(), places=(), among=None):
    """Everybody plays, unless `among` says who."""
    taps = {"out": list(out), "fouled": list(fouled), "places": list(places)}
    return taps | ({"players": sorted(among)} if among else {})


def evening(rules, *rounds, players=4, **changes):
    return {
        "names": list(NAMES[:players]),
        "dealer": players - 1,
        "rules": {"name": "", "rules": rules.spelling},
        "lasts": None,
        "target": None,
        "seats": list(range(players)),
        "resting": [],
        "left": [],
        "began": None,
        "rounds": [{"players": list(range(players))} | each for each in rounds],
    } | changes


def sheet(of):
    """As a page gets it."""
    reply = json.loads(api.connect("{}", "")("score_pad.sheet", json.dumps([of])))
    assert "error" not in reply, reply
    return reply["value"]


def text(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).split())


def steps(shown, *topics):
    found = re.findall(r'<li data-step="([^"]*)">(.*?)</li>', shown["instructions"])
    return [text(words) for topic, words in found if topic in topics]


def after_swap(match):
    bot = bots.create("steady")
    while exchange := match.pending:
        match = match.give_back(bot.give_back(match.view(exchange.high), exchange.size))
    return match


def played_out(match, rng):
    """The finished round, and what somebody watching it would have tapped."""
    log = []
    while not match.position.over:
        moves = match.position.legal_moves()
        # Twos are mostly kept back, so that some players go out on one.
        move = min(moves, key=lambda m: rng.random() + 0.8 * any(c[0] == "2" for c in m.cards))
        match = match.play(move, log)
    outs = [(match.seating[e.seat], e.kind) for e in log if e.kind in ("went-out", "fouled")]
    return match, tapped(*(p for p, _ in outs), fouled=[p for p, how in outs if how == "fouled"])


def check_instructions(shown, match):
    """`match` is about to be led."""
    rules, seated = match.rules, [NAMES[player] for player in match.seating]
    assert re.findall("<b>(.*?)</b>", shown["instructions"]) == seated
    [seats], [deal] = steps(shown, "reseat"), steps(shown, "dealer")
    kept = seats == "Everyone keeps their seat." and seated == list(NAMES[: len(seated)])
    assert kept or seats.endswith(f": {', '.join(seated)}.")
    assert deal.startswith(f"{NAMES[match.dealer]} deals.")
    assert ("set aside" in deal) == (sum(map(len, match.position.hands)) < len(rules.deck))

    swaps = [each for each in steps(shown, "swap") if each != "Nobody swaps."]
    for words, each in zip(swaps, match.exchanges, strict=True):
        low, high = seated[each.low], seated[each.high]
        given = re.match(
            rf"{low} gives their (\w*) ?best cards? to {high}\."
            if rules.takes == "strongest"
            else rf"{high} names ranks until {low} has handed over (\w+) ",
            words,
        )
        back = r"any (\w+) card" if rules.give_back == "any" else r"the (\w*) ?weakest"
        returned = re.search(f"{high} gives back {back}", words)
        assert (COUNTS[given[1]], COUNTS[returned[1]]) == (len(each.given), len(each.returned))

    [lead], turn = steps(shown, "first-lead", "next-lead"), match.position.turn
    if not lead.startswith("Whoever"):
        assert lead == f"{seated[turn]} leads."
    elif rules.starting_card in match.position.hand(turn):
        assert say(card_name(rules.starting_card)) in lead
        assert ("must include" in lead) == bool(match.position.trick.opening)
    else:
        assert f"If nobody holds it, {seated[turn]} leads." in lead


def check_result(shown, match):
    rules, places = match.rules, match.results[-1]
    assert [tuple(each["places"]) for each in shown["rounds"]] == list(match.results)
    for place, player in enumerate(places):
        title = say(title_name(rules, standings.title(rules, len(places), place)))
        assert re.fullmatch(rf"{place + 1}\w\w · {title}", shown["marks"][player])
    totals = re.findall(r'<b>(\w+)</b>.*?"pr-total">(\d+)', shown["totals"])
    expected = dict(zip(NAMES, map(str, match.totals), strict=False))
    assert dict(totals) == ({} if rules.scoring == "none" else expected)
    figures = [int(total) for _, total in totals]
    assert figures == sorted(figures, reverse=rules.scoring != "penalties")
    assert all(f"\n{name}: {total} " in "\n".join(shown["summary"]) for name, total in totals)
    assert shown["over"] == match.over
    if match.over:
        assert [n for n, name in enumerate(NAMES) if name in shown["summary"][1]] == match.winners


@pytest.mark.parametrize("players", [3, 4, 5, 8])
@pytest.mark.parametrize("table", TABLES)
def test_the_pad_says_what_a_real_match_does(table, players):
    rules, rng, rounds = TABLES[table], Random(players), []
    lasts, target = (None, 9) if rules.scoring in ("points", "penalties") else (4, None)
    match = Match.start(rules, players, seed=players, rounds=lasts, target=target)

    def shown():
        return sheet(
            evening(rules, *rounds or [tapped()], players=players, lasts=lasts, target=target)
        )

    while True:
        check_instructions(shown(), match := after_swap(match))
        match, taps = played_out(match, rng)
        rounds.append(taps)
        check_result(shown(), match)
        if match.over:
            break
        match = match.next_round()


def test_it_says_who_leads_if_the_starting_card_is_set_aside():
    rules = TABLES["card leads"]
    matches = (Match.start(rules, 8, seed) for seed in range(200))
    match = next(each for each in matches if "3C" not in sum(each.position.hands, ()))
    check_instructions(sheet(evening(rules, tapped(), players=8)), match)


def test_the_deal_moves_on_from_whoever_dealt_first():
    first = sheet(evening(Rules.preset(), tapped(), dealer=1))
    assert steps(first, "dealer", "first-lead") == ["East deals.", "South leads."]
    assert steps(sheet(evening(Rules.preset(), tapped(0, 1, 2), dealer=1)), "dealer") == [
        "South deals."
    ]


def test_a_foul_and_a_fall_are_placed_and_explained_before_the_round_is_over():
    rounds = tapped(0, 1, 2, 3), tapped(3, 1, fouled=[3])
    shown = sheet(evening(TABLES["falls and fouls"], *rounds, players=5))
    assert [mark[:3] for mark in shown["marks"]] == ["4th", "1st", "", "5th", ""]
    assert text(shown["remarks"]) == (
        "West went out on a forbidden card, and so comes fifth. "
        "North did not keep first place, and so drops to fourth."
    )


def test_a_tap_on_a_president_who_has_already_fallen_is_dropped():
    shown = sheet(evening(Rules.preset("tycoon-full"), tapped(0, 1, 2), tapped(1, 0, 3)))
    assert shown["rounds"][1] == tapped(1, 3, places=[1, 3, 2, 0], among=range(4))


@pytest.mark.parametrize(("old", "new"), [("tycoon-full", "classic"), ("classic", "tycoon-full")])
def test_other_rules_move_nobody_in_a_finished_round(old, new):
    rounds = sheet(evening(Rules.preset(old), tapped(0, 1, 2), tapped(1, 0, 3)))["rounds"]
    recounted = sheet(evening(Rules.preset(new), *rounds))["rounds"]
    assert recounted == [rounds[0], rounds[1] | {"stale": True}]
    assert sheet(evening(Rules.preset(old), *recounted))["rounds"] == rounds


def test_a_tie_is_shared_and_a_round_past_the_end_makes_the_match_open_ended():
    rules, rounds = Rules.preset("classic"), [tapped(0, 1, 2), tapped(1, 0, 2)]
    ended = sheet(evening(rules, *rounds, lasts=2))
    assert (ended["summary"][1], ended["instructions"]) == ("North and East share the match", "")
    going_on = sheet(evening(rules, *rounds, tapped(), lasts=2))
    assert going_on["summary"][1] == "North and East are tied at the top"
    assert "open-ended" in going_on["totals"] and "round 3" in going_on["instructions"]


def test_a_very_long_match_counts_every_round_and_lists_the_last_twenty():
    own = sheet(evening(Rules.preset("classic"), *[tapped(0, 1, 2)] * 999))
    assert own["summary"][3] == f"East: 999 penalties (… {', '.join(['2nd'] * 20)})"
    assert len(calls.open_link(own["link"].removeprefix("pad="))["rounds"]) == 999


def followed(shown):
    return calls.open_link(shown["link"].removeprefix("pad="))


def totals_of(shown):
    found = re.findall(r'<b>(\w+)</b>.*?"pr-total">(\d+)', shown["totals"])
    return [(name, int(total)) for name, total in found]


def test_whoever_leaves_or_sits_out_keeps_their_total_and_a_round_scores_by_its_own_size():
    rounds = tapped(0, 1, 2, 3), tapped(3, 2, among=[1, 2, 3]), tapped(4, 1, 2, among=[1, 2, 3, 4])
    rules = Rules.preset(scoring="points")
    shown = sheet(evening(rules, *rounds, players=5, left=[0]))
    assert dict(totals_of(shown)) == dict(zip(NAMES, [5, 4 + 3, 3 + 2 + 2, 2 + 3, 4], strict=False))
    assert "North: 5 points (1st, –, –)" in shown["summary"]
    assert "North Has left" in text(shown["totals"])


def test_nobody_wins_on_penalties_by_staying_away():
    rounds = tapped(1, 0, 2), *[tapped(2, 3, among=[0, 2, 3]), tapped(3, 2, among=[0, 2, 3])] * 2
    later = tapped(2, 3, among=[0, 2, 3])
    shown = sheet(evening(Rules.preset("classic"), *rounds, later, left=[1], lasts=6))
    assert totals_of(shown) == [("South", 4), ("East", 5), ("West", 6), ("North", 11)]
    assert shown["summary"][1] == "South wins the match"
    assert "East: 5 penalties (1st, –, –, –, –, –) including 5 for absence" in shown["summary"]
    assert "staying away" in shown["totals"]


def test_the_total_that_is_shown_is_the_one_that_meets_a_target():
    rounds = tapped(0, 1, 2), tapped(2, 1, among=[0, 1, 2])
    shown = sheet(evening(Rules.preset("classic"), *rounds, resting=[3], target=4))
    assert (totals_of(shown)[-1], shown["over"]) == (("West", 4), True)


def test_when_the_president_leaves_the_others_move_up_and_the_heir_cannot_fall():
    rules, first = Rules.preset("tycoon-full"), tapped(0, 1, 2, 3)
    shown = sheet(evening(rules, first, players=5, left=[0]))
    [change] = steps(shown, "titles")
    assert change.startswith("North is not in this round. The titles are now: East (Tycoon), ")
    assert change.endswith("East did not win first place, and so cannot fall for losing it.")
    assert steps(shown, "swap")[0].startswith(f"{NAMES[4]} gives their two best cards to East.")
    second = tapped(2, among=[1, 2, 3, 4])
    assert sheet(evening(rules, first, second, players=5, left=[0]))["marks"][1] == ""


def test_a_president_who_stays_still_falls_to_the_last_place_of_a_larger_table():
    rounds = tapped(0, 1, 2, among=range(4)), tapped(4)
    shown = sheet(evening(Rules.preset("tycoon-full"), *rounds, players=5))
    assert [mark[:3] for mark in shown["marks"]] == ["5th", "", "", "", "1st"]


def test_a_newcomer_takes_their_own_seat_and_no_part_in_the_swap():
    first = tapped(0, 1, 2, among=range(4))
    shown = sheet(evening(Rules.preset(), first, players=5, seats=[0, 4, 1, 2, 3]))
    assert steps(shown, "reseat")[0].endswith(f": North, {NAMES[4]}, East, South, West.")
    assert f"{NAMES[4]} (Citizen)" in steps(shown, "titles")[0]
    assert [NAMES[4] in each for each in steps(shown, "swap")] == [False, False]


def test_the_deal_passes_over_whoever_is_away():
    def dealer(*rounds, **changes):
        return steps(sheet(evening(Rules.preset(), *rounds, dealer=1, **changes)), "dealer")

    assert dealer(tapped(among=[0, 2, 3]), resting=[1]) == ["South deals."]
    assert dealer(tapped(0, 1, 2), left=[1]) == ["South deals."]
    assert dealer(tapped(0, 1, 2), resting=[2]) == ["West deals."]
    assert dealer(tapped(0, 1, 2), tapped(0, 1, among=[0, 1, 3])) == ["North deals."]


def test_with_one_player_staying_on_a_round_starts_like_the_first():
    first = tapped(0, 1, among=[0, 1, 2])
    shown = sheet(evening(Rules.preset("classic"), first, players=5, left=[0, 1]))
    assert "starts like the first" in steps(shown, "titles")[0]
    assert (steps(shown, "swap"), len(steps(shown, "first-lead"))) == ([], 1)


def random_evening(rules, rng, length=6, people=10):
    """People come and go at every round, and the last round is under way."""
    rounds = []
    for _ in range(length):
        order = rng.sample(range(people), rng.randint(3, 8))
        fouled = [player for player in order if rng.random() < 0.15]
        rounds.append(tapped(*order, fouled=fouled, among=order))
    rounds[-1] = tapped(order[0], fouled=order[:1], among=order)
    away = sorted({*range(people)} - {*order})
    changes = {
        "names": [f"P{number}" for number in range(people)],
        "seats": rng.sample(range(people), people),
        "left": away[:1],
        "resting": away[1:],
        "began": 1_800_000_000_000,
    }
    return evening(rules, *rounds, players=people, **changes)


@pytest.mark.parametrize("table", TABLES)
def test_whoever_comes_and_goes_only_the_rounds_players_are_seated_deal_swap_and_lead(table):
    for seed in range(10):
        own = random_evening(TABLES[table], Random(seed))
        shown = sheet(own)
        playing = sorted(f"P{player}" for player in own["rounds"][-1]["players"])
        assert sorted(re.findall("<b>(.*?)</b>", shown["instructions"])) == playing
        duties = " ".join(steps(shown, "reseat", "dealer", "swap", "first-lead", "next-lead"))
        assert {*re.findall(r"P\d", duties)} <= {*playing}
        assert all(sorted(each["places"]) == each["players"] for each in shown["rounds"][:-1])


@pytest.mark.parametrize("table", TABLES)
def test_a_link_holds_the_whole_evening_with_its_fouls_and_the_order_of_its_taps(table):
    own = random_evening(TABLES[table], Random(table))
    shown = sheet(own)
    assert followed(shown) == own | {"rounds": shown["rounds"]}


def test_the_link_of_the_longest_evening_opens():
    own = random_evening(TABLES["falls and fouls"], Random(0), length=999, people=20)
    assert len(followed(sheet(own))["rounds"]) == 999


def test_a_link_keeps_names_as_text():
    own = sheet(evening(Rules.preset(), tapped(0, 1, 2), names=["<i>A", "@1", "You", "D"]))
    theirs = sheet(followed(own))
    assert "<i>" not in theirs["totals"] + theirs["instructions"]
    assert all(name in text(theirs["totals"]) for name in ("<i>A", "@1", "You"))


def test_a_link_of_places_alone_keeps_them_and_marks_a_round_that_needs_a_foul_to_explain():
    places = [[0, 1, 2, 3], [1, 2, 0, 3]]
    old = evening(Rules.preset("tycoon-full"))
    kept = {key: old[key] for key in ("names", "dealer", "rules", "lasts", "target")}
    rounds = sheet(calls.open_link(pack(kept | {"rounds": places})))["rounds"]
    assert [each["places"] for each in rounds] == places
    assert ["stale" in each for each in rounds] == [False, True]


@pytest.mark.parametrize(
    ("version", "changes", "why"),
    [
        (1, {"rounds": [[0, 1, 2, 2]]}, "damaged"),
        (1, {"rounds": [[0, 1, 2, True]]}, "damaged"),
        (1, {"rounds": [], "names": ["A", "B"], "dealer": 0}, "3 to 8 players, not 2"),
        (2, {"rounds": []}, "damaged"),
        (2, {"rounds": ["abc/abcc/"]}, "damaged"),
        (2, {"rounds": ["abc/abcz/"]}, "damaged"),
        (2, {"rounds": ["d//abc"]}, "damaged"),
        (2, {"rounds": ["a//abc", "//abc"]}, "damaged"),
        (2, {"rounds": ["a/ab/"]}, "3 to 8 players, not 2"),
        (2, {"left": [0], "resting": [1]}, "3 to 8 players, not 2"),
        (2, {"seats": [0, 1, 2]}, "damaged"),
        (2, {"dealer": -1}, "damaged"),
        (2, {"lasts": "3"}, "damaged"),
        (2, {"began": 10**20}, "damaged"),
        (2, {"names": ["A", "B", "C", 4]}, "damaged"),
        (2, {"target": 5}, "keep no score"),
        (3, {}, "newer version"),
    ],
)
def test_a_bad_link_says_what_is_wrong(version, changes, why):
    sound = unpack(sheet(evening(Rules.preset(), tapped()))["link"].removeprefix("pad="), 2)
    with pytest.raises(PresidentError, match=f"This link .*{why}"):
        calls.open_link(pack(sound | changes, version))
