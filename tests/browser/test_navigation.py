"""A learner sees four ways in, and an author finds the manual."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.sweeps import sampled

WAYS = ["Learn", "Play", "Rules", "Your table"]
DESKTOP = {"width": 1280, "height": 800}


@pytest.fixture(params=sampled(["built_site", "zensical_site"], "built_site"))
def server(request):
    with serve(request.getfixturevalue(request.param)) as server:
        yield server


def test_the_manual_is_a_tab_only_once_the_footer_has_led_there(visit, server):
    page = visit(server, viewport=DESKTOP)
    tabs = page.locator(".md-tabs__link:visible")
    for path in "", "learn/goal/", "rules/more/runs/", "your-table/compare/":
        page.goto(server.url + path)
        expect(tabs).to_have_text(WAYS)
    expect(page.locator(".md-footer__link--next")).to_be_hidden()
    page.locator("footer").get_by_role("link", name="the manual").click()
    expect(tabs).to_have_text([*WAYS, "Manual"])
    expect(page.locator(".md-nav--primary").get_by_text("Writing").first).to_be_visible()


def test_a_phones_drawer_leaves_the_manual_out(visit, server):
    page = visit(server)
    page.locator(".md-header [for=__drawer]").click()
    entries = page.locator(".md-nav--primary > ul > li:visible > :is(a, div)")
    expect(entries).to_have_text(["Home", *WAYS])


def test_the_page_for_a_wrong_address_has_no_unfinished_link(server):
    assert 'href="@' not in (server.folder / "404.html").read_text("utf-8")
