"""A visitor who moves between this site's English and its German."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import CALL, SUB_PATH
from tests.browser.steps import QUICK, hand, phase, press, question, stored, take_turn, until

OWN_WORKER = "navigator.serviceWorker.controller?.scriptURL.endsWith('/de/sw.js')"
PYTHON_KEPT = """async () => {
  const name = (await caches.keys()).find((each) => /^president-runtime .*\\/de\\/$/.test(each));
  return name && (await (await caches.open(name)).keys()).length >= 6;
}"""


def switch(page, language):
    page.locator(".pr-languages button").click()
    with page.expect_navigation():
        page.get_by_role("link", name=language, exact=True).click()


@pytest.mark.journey
def test_the_switcher_keeps_the_page_the_question_the_scroll_and_progress(visit, site):
    page = visit(site, "learn/goal/", reduced_motion="reduce")
    first = question(page, "first-card")
    first.get_by_role("checkbox", name="queen of diamonds").check()
    first.locator("[data-do=check]").click()
    expect(first).to_have_attribute("data-answered", "right")
    page.locator("pr-quiz").get_by_role("button", name="Next").click()
    second = question(page, "five-ranks")
    second.evaluate("each => scrollBy(0, each.getBoundingClientRect().top - 200)")
    before = stored(page, "progress")

    switch(page, "Deutsch")
    assert page.url == f"{site.url}de/learn/goal/"
    expect(question(page, "five-ranks")).to_contain_text("schwächste")
    in_place = "asked => Math.abs(asked.getBoundingClientRect().top - 200) < 9"
    page.wait_for_function(in_place, arg=second.element_handle())
    assert stored(page, "progress") == before

    page.goto(f"{site.url}de/")
    (another := question(page, "two-nines")).get_by_role("checkbox").first.check()
    press(another, "Prüfen")
    assert stored(page, "progress")["answers"].keys() == {"first-card", "two-nines"}


def test_a_link_and_a_match_carry_on_in_the_other_language(visit, site):
    page = visit(site, "your-table/referee/#beats=1.classic.9x2.Jx2.0", stored=QUICK)
    expect(page.locator("[data-part=ruling]")).to_contain_text("Two jacks beat two nines")
    switch(page, "Deutsch")
    expect(page.locator("[data-part=ruling]")).to_contain_text("Zwei Buben schlagen zwei Neunen")

    page.goto(f"{site.url}de/play/")
    phase(page)
    take_turn(page)
    phase(page)
    held = hand(page)
    switch(page, "English")
    assert (phase(page), hand(page)) == ("turn", held)


def test_german_downloads_no_english_and_plays_offline(visit, site):
    page = visit(site, "de/play/", service_workers="allow", stored=QUICK)
    phase(page)
    until(page, PYTHON_KEPT)
    outside = [path for path in site.served if not path.startswith(f"{SUB_PATH}de/")]
    assert outside and all("/pyodide-" in path for path in outside)
    page.wait_for_function(OWN_WORKER)
    site.down = True
    page.reload()
    phase(page)
    take_turn(page)
    phase(page)
    page.goto(f"{site.url}de/learn/goal/")
    expect(question(page, "first-card")).to_contain_text("Zehn")
    page.locator(".pr-languages button").click()
    page.get_by_role("link", name="English", exact=True).click()
    expect(page.locator(".pr-toast")).to_contain_text("noch nicht auf dem Gerät")
    assert page.url == f"{site.url}de/learn/goal/"


def test_english_downloads_no_german_and_leaves_it_its_own_offline_copy(visit, site):
    page = visit(site, "learn/goal/", service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    assert not [path for path in site.served if "/de/" in path]
    switch(page, "Deutsch")
    page.evaluate("window.unreloaded = true")
    page.wait_for_function(OWN_WORKER)
    site.down = True
    assert page.evaluate("window.unreloaded") and page.locator(".pr-toast").count() == 0
    switch(page, "English")
    expect(question(page, "first-card")).to_contain_text("ten")
    switch(page, "Deutsch")
    expect(question(page, "first-card")).to_contain_text("Zehn")

    site.down = False
    page.goto(f"{site.url}de/play/")
    until(page, PYTHON_KEPT)
    site.down = True
    switch(page, "English")
    assert page.evaluate(CALL, ["rulebook.book", {"preset": "classic"}])["book"]
