"""No game costs you another: not a long one, a damaged one, or a new one."""

import json
from copy import deepcopy

import pytest
from playwright.sync_api import expect

from president import Match, Rules
from president_site.widgets.table.game import Game
from tests.browser.steps import (
    QUICK,
    dialogs,
    hand,
    new_match,
    phase,
    play_round,
    press,
    stored,
    table_link,
    take_turn,
    until,
)
from tests.browser.walking import PHONE

SHORT_GAME = table_link(["7C 2S", "KD", "9H AH"])
NO_RECORD = {"version": 1, "rounds": [], "matches": [], "mistakes": [], "days": {}, "daily": None}


def saved(seed, rounds=1, length=None):
    """A match that bots have played for you, to the end of so many rounds."""
    game = Game.new(Match.start(Rules.preset("german"), 4, seed, rounds=length), "steady")
    for number in range(rounds):
        if number:
            game.next_round()
        while not game.match.position.over:
            if not game.move_bot():
                game.apply(game.match.position.legal_moves()[0])
    return game.to_json()


def match_store(own, **more):
    return {"version": 1, "own": own, "linked": {}} | more


def past(save, at=1):
    return {"at": at, "places": [1] * (1 + len(save["later"])), "save": save}


def with_illegal_move(save):
    return save | {"moves": [*save["moves"], "ZZ"]}


def imported(page, sample, **parts):
    """What the page says of a backup with these parts."""
    text = json.dumps({"version": 1, "answers": {}, "slips": {}} | parts)
    page.goto(sample.url + "progress/")
    page.wait_for_selector("pr-backup[data-ready]")
    file = {"name": "b.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    return page.wait_for_selector("pr-backup [role=status]").inner_text()


def test_a_very_long_match_is_shortened_and_every_other_stays_whole(visit, sample):
    others = [past(saved(seed, rounds=2), at=seed) for seed in range(1, 6)]
    long = saved(9, rounds=2)
    long["later"] *= 1000
    record = NO_RECORD | {"matches": [*others, past(long, at=9)]}
    page = visit(sample, SHORT_GAME, stored=QUICK | {"record": record}, **PHONE)
    play_round(page)
    until(page, "JSON.parse(localStorage['president:/club/:record']).rounds.length")
    *whole, shortened, _ = stored(page, "record")["matches"]
    assert whole == others
    assert len(shortened["places"]) == 1001
    assert 290_000 < len(json.dumps(shortened["save"], separators=(",", ":"))) < 300_000


def test_a_shortened_match_opens_and_says_what_is_left_of_it(visit, sample):
    record = NO_RECORD | {"matches": [past(saved(1, rounds=2)) | {"places": [1, 2, 3]}]}
    page = visit(sample, "table/#past=1", stored={"record": record}, **PHONE)
    expect(page.locator("[data-notice]")).to_contain_text("only its first 2 rounds")
    expect(page.locator("dialog[open] select option")).to_have_count(2)


def test_a_backup_is_refused_if_any_part_of_a_game_in_it_is_missing(visit, sample):
    good = saved(1)
    before = {"match": match_store(good), "record": NO_RECORD | {"matches": [past(good)]}}
    page = visit(sample, stored=before, **PHONE)
    assert "damaged" in imported(page, sample, match=match_store({}))
    broken = [{}, [], *({k: v for k, v in good.items() if k != gone} for gone in good)]
    broken += [good | {"start": good["start"] | {gone: None}} for gone in good["start"]]
    broken += [good | {"later": [{}]}, good | {"moves": [1]}, good | {"replaces": {}}]
    day = {"place": 1, "players": 4, "dealt": 2.5, "helped": False, "marks": "g"}
    stores = [
        *(("match", match_store(save)) for save in broken),
        *(("match", match_store(None, linked={"1.a": save})) for save in broken),
        *(("record", NO_RECORD | {"matches": [past(good) | {"save": save}]}) for save in broken),
        *(("record", NO_RECORD | {"daily": {"day": "2027-01-16", "save": s}}) for s in broken),
        ("match", match_store(good, siteRules=None)),
        ("record", NO_RECORD | {"matches": [past(good, at=1e300)]}),
        ("record", NO_RECORD | {"daily": {"day": "2027-02-30", "save": good}}),
        ("record", NO_RECORD | {"days": {"soon": day}}),
        ("record", NO_RECORD | {"days": {"2027-01-16": day | {"marks": []}}}),
    ]
    parse = """async (stores) => {
      const { matches } = await import("../assets/president/widgets/table/games/saves.js");
      const { playerRecord } = await import("../assets/president/widgets/record/store.js");
      const named = { match: matches, record: playerRecord };
      return stores.filter(([name, it]) => named[name].parse(JSON.stringify(it)) !== "damaged");
    }"""
    sound = [["record", before["record"] | {"days": {"2027-01-16": day}}]]
    assert page.evaluate(parse, [*map(list, stores), *sound]) == sound
    assert {name: stored(page, name) for name in before} == before


def test_one_damaged_game_in_storage_costs_no_other(visit, sample):
    good = saved(1)
    damaged = {
        "match": match_store(good, linked={"1.a": {}, "1.b": good}),
        "record": NO_RECORD | {"matches": [past(good), past(good) | {"save": {"seed": 2}}]},
    }
    page = visit(sample, "home/", stored=damaged, **PHONE)
    expect(page.locator(".pr-toast")).to_contain_text("set aside")
    assert stored(page, "match") == match_store(good, linked={"1.b": good})
    assert stored(page, "record") == NO_RECORD | {"matches": [past(good)]}
    assert {name: stored(page, f"{name}:damaged") for name in damaged} == damaged


@pytest.mark.parametrize("seed", [1, 2])
def test_an_imported_match_that_the_engine_refuses_gives_way_to_the_one_before(visit, sample, seed):
    good = saved(1)
    page = visit(sample, stored=QUICK | {"match": match_store(good)}, **PHONE)
    dialogs(page, True)
    bad = with_illegal_move(saved(seed))
    for save in bad, with_illegal_move(bad):
        assert "1 match" in imported(page, sample, match=match_store(save))
    page.goto(sample.url + "table/")
    expect(page.locator("[data-notice]")).to_contain_text("the one that you had before")
    assert (phase(page), stored(page, "match")["own"]) == ("over", good)


def test_an_imported_past_match_that_the_engine_refuses_gives_way_too(visit, sample):
    good = saved(1)
    page = visit(sample, stored={"record": NO_RECORD | {"matches": [past(good)]}}, **PHONE)
    theirs = past(with_illegal_move(deepcopy(good)), at=2)
    imported(page, sample, record=NO_RECORD | {"matches": [theirs]})
    page.goto(sample.url + "table/#past=1")
    expect(page.locator("dialog[open] .pr-sum")).to_be_visible()


def test_a_link_whose_saved_game_the_engine_refuses_opens_from_its_start(visit, sample):
    linked = {SHORT_GAME.partition("=")[2]: with_illegal_move(saved(1))}
    page = visit(sample, SHORT_GAME, stored={"match": match_store(None, linked=linked)}, **PHONE)
    assert (phase(page), hand(page)) == ("turn", ["7C", "2S"])


def test_rivals_that_do_not_exist_do_not_shut_the_table(visit, sample):
    unknown = {"settings": QUICK["settings"] | {"level": "nobody"}}
    page = visit(sample, "table/", stored=unknown, **PHONE)
    assert (phase(page), stored(page, "match")["own"]["level"]) == ("turn", "steady")


def test_a_new_match_asks_before_it_ends_one_under_way(visit, sample):
    page = visit(sample, "table/", stored=QUICK, **PHONE)
    asked = dialogs(page, False)
    new_match(page)
    assert asked == []
    take_turn(page)
    phase(page)
    own = stored(page, "match")["own"]
    press(page, "New match")
    press(page, "Deal")
    assert (len(asked), stored(page, "match")["own"]) == (1, own)


def test_nothing_asks_about_ending_a_match_that_is_over(visit, sample):
    rules = {"version": 1, "chosen": {"name": "", "rules": {"preset": "party"}}, "saved": []}
    over = QUICK | {"match": match_store(saved(1, length=1)), "rules": rules}
    page = visit(sample, "table/", stored=over, **PHONE)
    asked = dialogs(page, False)
    assert phase(page) == "ended"
    expect(page.locator("[data-notice]")).to_be_hidden()
    assert "1 match" in imported(page, sample, match=match_store(saved(2, length=1), ended=True))
    page.goto(sample.url + SHORT_GAME)
    new_match(page)
    assert (asked, stored(page, "match")["own"]["rounds"]) == ([], 0)
