"""The table's look on each screen, its moments, and its settings for eye, ear and thumb."""

import pytest
from playwright.sync_api import expect

from president import Position, Rules
from tests.browser.accessibility import our_findings, settled
from tests.browser.steps import (
    QUICK,
    SCREENS,
    phase,
    pick,
    play_round,
    press,
    settings,
    table_link,
    take_turn,
    until,
)

WIDE = {"viewport": SCREENS["desktop"]}
PAIRS = ["8C JH JS JS KC KD", "7C 7D 8D", "7H 7S 8H"]
FLIGHTS = """const { animate } = Element.prototype;
window.flights = [];
Element.prototype.animate = function (frames, timing) {
  if (JSON.stringify(frames).match(/translate|rotate|scale/)) flights.push(this.className);
  return animate.call(this, frames, timing);
}"""
TONES = """const { start } = AudioScheduledSourceNode.prototype;
window.tones = 0;
OscillatorNode.prototype.start = function (...when) { tones += 1; start.apply(this, when); }"""


def boxes(page, selector):
    return [each.bounding_box() for each in page.locator(selector).all()]


def overlap(one, other):
    return all(
        min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at]) > 1
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize(
    ("preset", "players"),
    [("two-deck", 3), ("two-deck", 8), ("daifugo", 7)],
)
def test_the_fullest_tables_fit_every_screen_with_the_seats_apart(visit, site, preset, players):
    dealt = Position.deal(Rules.preset(preset), players, seed=3).hands
    link = table_link(dealt, preset, swap=True, turn=players - 1, last_places=range(players))
    page = visit(site, link.replace("table/", "play/"), stored=settings(tracker=True))
    phase(page)
    for screen in SCREENS.values():
        page.set_viewport_size(screen)
        expect(page.locator(".pr-room")).to_be_in_viewport(ratio=1)
        until(page, "document.documentElement.scrollWidth === innerWidth")
        assert page.locator(".pr-hand input").first.evaluate("card => card.offsetWidth") >= 24
        things = boxes(page, ".pr-plate, .pr-pile, .pr-hand, [data-do=main]")
        assert not [a for n, a in enumerate(things) for b in things[:n] if overlap(a, b)]


def test_eight_players_results_fit_every_screen(visit, sample):
    hands = ["AS", "3C", "4C", "5C", "6C", "7C", "9C", "10C"]
    page = visit(sample, table_link(hands, "daifugo"), stored=QUICK)
    play_round(page)
    for screen in SCREENS.values():
        page.set_viewport_size(screen)
        expect(page.locator("[data-do=settings]")).to_be_in_viewport(ratio=1)


def test_the_ranks_to_ask_for_stay_clear_of_the_hand(visit, sample):
    link = table_link(["3C 4C", "5D", "7H AH"], "college", swap=True, last_places=(0, 1, 2))
    page = visit(sample, link)
    assert phase(page) == "ask"
    for screen in SCREENS.values():
        page.set_viewport_size(screen)
        assert not overlap(*boxes(page, ".pr-asking, .pr-hand"))


def test_rivals_sit_clockwise_and_hold_their_cards_as_backs(visit, sample):
    page = visit(sample, table_link(["7C", "8C 8D", "9C", "10C JC QC"]), stored=QUICK, **WIDE)
    phase(page)
    left, top, right = boxes(page, ".pr-plate")
    assert left["x"] < top["x"] < right["x"] and top["y"] < min(left["y"], right["y"])
    seats = page.locator(".pr-seat").all()
    assert [seat.locator(".pr-backs i").count() for seat in seats] == [2, 1, 3]
    expect(page.locator(".pr-seat .pr-card")).to_have_count(0)


def test_a_wide_table_has_the_moves_the_tracker_and_on_request_the_coach_beside_it(visit, site):
    link = table_link(["7C KC AD", "8C 8D", "9C 9D", "10C 10D"])
    page = visit(site, link.replace("table/", "play/"), stored=QUICK, **WIDE)
    phase(page)
    take_turn(page)
    phase(page)
    assert page.locator(".pr-under .pr-card").all_inner_texts() == ["7", "8", "9"]
    expect(page.locator("[data-part=moves]")).to_have_text("Youa sevenBenan eightCata nineDana ten")
    expect(page.locator("[data-part=unseen]")).to_have_text("7–8×19×110×1J–Q–K–A–2–")
    coach = page.locator("[data-part=coach]")
    expect(coach).to_be_hidden()
    press(page, "Hint")
    press(coach, "Show me")
    places = coach.locator(".pr-prospects > i + span")
    expect(places).to_have_count(3)
    assert places.all_inner_texts() == sorted(places.all_inner_texts())
    assert our_findings(page) == []
    page.keyboard.press("Enter")
    expect(coach).to_be_hidden()


def test_one_tap_lifts_the_set_that_answers_and_another_puts_it_back(visit, sample):
    page = visit(sample, table_link(PAIRS, table="9H 9S"), stored=QUICK)
    phase(page)
    cards = page.locator(".pr-hand input").all()

    def after(tapped):
        cards[tapped].click()
        return [n for n, card in enumerate(cards) if card.is_checked()]

    assert after(3) == [1, 3]
    assert after(4) == [4, 5]
    assert after(4) == []
    assert after(0) == [0]
    assert after(1) == [1, 2]
    assert after(1) == []
    cards[4].press("Space")
    expect(page.locator(".pr-hand :checked")).to_have_count(1)
    assert after(1) == [1, 4]


def test_tapping_both_cards_by_habit_keeps_the_pair_and_one_tap_can_be_turned_off(visit, sample):
    page = visit(sample, table_link(PAIRS, table="9H 9S"), stored=QUICK)
    phase(page)
    page.locator(".pr-hand").dispatch_event("pointerdown")
    page.locator("[value^=K]").evaluate_all("kings => kings.forEach(king => king.click())")
    expect(page.locator("[data-do=main]")).to_have_text("Play two kings")
    press(page, "Settings")
    page.get_by_label("One tap").uncheck()
    page.reload()
    phase(page)
    pick(page, "king of clubs")
    expect(page.locator("[data-do=main]")).to_have_text("Play a king")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_revolution_that_clears_and_wins_has_its_moments_unless_motion_is_reduced(
    visit, sample, motion
):
    link = table_link(["5C 5D 5H 5S 9C", "3C 4D", "6C 6D"], "revolution")
    page = visit(sample, link, stored=settings(pace="fast"), script=FLIGHTS, reduced_motion=motion)
    phase(page)
    pick(page, *(f"five of {suit}" for suit in ("clubs", "diamonds", "hearts", "spades")))
    page.keyboard.press("Enter")
    expect(page.locator(".pr-ring[data-reversed] .pr-slot")).to_be_visible()
    phase(page)
    take_turn(page)
    expect(page.locator(".pr-speaker")).to_contain_text("You go out as President")
    moved = {"pr-card", "pr-heap", "pr-banner", "pr-confetti", ""} if motion != "reduce" else set()
    assert set(page.evaluate("flights")) == moved
    expect(page.locator(".pr-confetti")).to_have_count(0)


def test_cards_cross_the_table_in_the_swap_and_in_an_example(visit, sample):
    link = table_link(["7C 8D KH", "9S 10S", "9C AD 2H"], swap=True, turn=2, last_places=[0, 1, 2])
    page = visit(sample, link, script=FLIGHTS)
    phase(page)
    pick(page, "seven of clubs", "eight of diamonds")
    page.keyboard.press("Enter")
    assert (phase(page), page.evaluate("flights")) == ("swap", ["pr-back"] * 2)
    page.goto(sample.url + "kinds/")
    page.locator("pr-example[data-ready] [data-do=next]").first.click()
    assert set(page.evaluate("flights")) == {"pr-card"}


@pytest.mark.parametrize("wanted", [False, True])
def test_sound_is_only_for_those_who_ask(visit, sample, wanted):
    chosen = settings(pace="fast", **{"sound": True} if wanted else {})
    page = visit(sample, table_link(["9C", "7C 8C", "7D 8D"]), stored=chosen, script=TONES)
    phase(page)
    take_turn(page)
    expect(page.locator(".pr-speaker")).to_contain_text("You go out as President")
    assert bool(page.evaluate("tones")) == wanted


def test_four_colours_hold_on_every_page(visit, sample):
    def colours():
        shown = page.locator(".pr-card").evaluate_all(
            "cards => cards.map(card => [card.dataset.suit, getComputedStyle(card).color])"
        )
        return len({dict(shown)[suit] for suit in "CDHS"})

    page = visit(sample, table_link(["7C 7D 7H 7S", "8C", "9C"]), stored=QUICK)
    phase(page)
    assert colours() == 2
    press(page, "Settings")
    page.get_by_label("Four colours").check()
    assert colours() == 4
    page.goto(sample.url + "kinds/")
    assert settled(page) and colours() == 4


def test_every_question_of_the_site_fits_a_phone_from_its_prompt_to_its_button(visit, site):
    page, heights = visit(site), {}
    for file in site.folder.rglob("index.html"):
        if "<pr-question" in file.read_text("utf-8"):
            page.goto(site.url + file.relative_to(site.folder).as_posix())
            heights |= page.evaluate(
                """Object.fromEntries([...document.querySelectorAll("pr-question")].map((asked) => {
                  const whole = asked.closest(".pr-frame") ?? asked;
                  asked.style.display = whole.style.display = "grid";
                  const { bottom } = asked.querySelector("[data-do=check]").getBoundingClientRect();
                  return [asked.dataset.id, bottom - whole.getBoundingClientRect().top];
                }))"""
            )
    below_header = 740 - page.locator(".md-header").bounding_box()["height"]
    assert len(heights) > 150
    assert {id: px for id, px in heights.items() if not 100 < px <= below_header} == {}
