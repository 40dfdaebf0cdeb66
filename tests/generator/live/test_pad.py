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
from president_site.live import api, pad
from president_site.model.links import pack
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


def tapped(*out, fouled=(), places=()):
    return {"out": list(out), "fouled": list(fouled), "places": list(places)}


def evening(rules, *rounds, players=4, **changes):
    return {
        "names": list(NAMES[:players]),
        "dealer": players - 1,
        "rules": {"name": "", "rules": rules.spelling},
        "lasts": None,
        "target": None,
        "rounds": list(rounds),
    } | changes


def sheet(of):
    """As a page gets it."""
    reply = json.loads(api.connect("{}", "")("pad.sheet", json.dumps([of])))
    assert "error" not in reply, reply
    return reply["value"]


def text(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).split())


def steps(shown, *topics):
    found = re.findall(r'<li data-step="([^"]*)">(.*?)</li>', shown["briefing"])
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


def check_briefing(shown, match):
    """`match` is about to be led."""
    rules, seated = match.rules, [NAMES[player] for player in match.seating]
    assert re.findall("<b>(.*?)</b>", shown["briefing"]) == seated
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
        check_briefing(shown(), match := after_swap(match))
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
    check_briefing(sheet(evening(rules, tapped(), players=8)), match)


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
    assert shown["rounds"][1] == tapped(1, 3, places=[1, 3, 2, 0])


@pytest.mark.parametrize(("old", "new"), [("tycoon-full", "classic"), ("classic", "tycoon-full")])
def test_other_rules_move_nobody_in_a_finished_round(old, new):
    rounds = sheet(evening(Rules.preset(old), tapped(0, 1, 2), tapped(1, 0, 3)))["rounds"]
    assert sheet(evening(Rules.preset(new), *rounds))["rounds"] == rounds


def test_a_tie_is_shared_and_a_round_past_the_end_makes_the_match_open_ended():
    rules, rounds = Rules.preset("classic"), [tapped(0, 1, 2), tapped(1, 0, 2)]
    ended = sheet(evening(rules, *rounds, lasts=2))
    assert (ended["summary"][1], ended["briefing"]) == ("North and East share the match", "")
    going_on = sheet(evening(rules, *rounds, tapped(), lasts=2))
    assert going_on["summary"][1] == "North and East are tied at the top"
    assert "open-ended" in going_on["totals"] and "round 3" in going_on["briefing"]


def test_a_very_long_match_counts_every_round_and_lists_the_last_twenty():
    own = sheet(evening(Rules.preset("classic"), *[tapped(0, 1, 2)] * 999))
    assert own["summary"][3] == f"East: 999 penalties (… {', '.join(['2nd'] * 20)})"
    assert len(pad.open_link(own["link"].removeprefix("pad="))["rounds"]) == 999


def test_a_link_shows_the_finished_rounds_and_keeps_names_as_text():
    rounds = tapped(0, 1, 2), tapped(1, 3, fouled=[1]), tapped(2)
    own = sheet(evening(TABLES["falls and fouls"], *rounds, names=["<i>A", "@1", "You", "D"]))
    theirs = sheet(pad.open_link(own["link"].removeprefix("pad=")))
    assert (theirs["totals"], theirs["summary"]) == (own["totals"], own["summary"])
    assert "<i>" not in theirs["totals"] + theirs["briefing"]
    assert all(name in text(theirs["totals"]) for name in ("<i>A", "@1", "You"))


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"rounds": [[0, 1, 2, 2]]}, "damaged"),
        ({"rounds": [[0, 1, 2, True]]}, "damaged"),
        ({"dealer": -1}, "damaged"),
        ({"lasts": "3"}, "damaged"),
        ({"names": ["A", "B", "C", 4]}, "damaged"),
        ({"names": ["A", "B"], "dealer": 0}, "3 to 8 players, not 2"),
        ({"target": 5}, "keep no score"),
    ],
)
def test_a_bad_link_says_what_is_wrong(changes, why):
    with pytest.raises(PresidentError, match=f"This link .*{why}"):
        pad.open_link(pack(evening(Rules.preset(), **changes)))


def test_a_newer_link_is_refused_as_such():
    with pytest.raises(PresidentError, match="newer version"):
        pad.open_link("2" + pack(evening(Rules.preset()))[1:])
