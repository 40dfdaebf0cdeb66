"""Tables and code blocks that are wider than the screen."""

from contextlib import chdir

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.generator.helpers import site_of, write

LONG = "unbreakable" * 4
PAGE = f"""\
# Wide

| {LONG} | `{LONG}` |
|---|---|
| a | b |

    {LONG} {LONG}

| Narrow |
|---|
| c |
"""
STOPS = "article [tabindex='0']"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("club")), serve(folder / "site") as server:
        theme = "theme: {name: material, font: false, features: [navigation.instant]}"
        write("mkdocs.yml", f"site_name: A\nsite_url: {server.url}\n{theme}\nplugins: [president]")
        write("docs/index.md", "# Home\n\n[Onward](wide.md)")
        write("docs/wide.md", PAGE)
        site_of(folder)
        yield server


def test_the_keyboard_scrolls_what_is_too_wide_and_skips_what_fits(visit, club):
    page = visit(club, "wide/", is_mobile=True, has_touch=True)
    expect(page.locator(STOPS)).to_have_count(2)
    for box in page.locator(STOPS).all():
        box.press("ArrowRight")
        page.wait_for_function("box => box.scrollLeft > 0", arg=box.element_handle())
    rule = {"runOnly": ["scrollable-region-focusable"]}
    assert Axe().run(page, options=rule).response["violations"] == []
    page.set_viewport_size({"width": 1200, "height": 740})
    expect(page.locator(STOPS)).to_have_count(0)


def test_so_it_does_on_a_page_that_the_theme_swaps_in(visit, club):
    page = visit(club, is_mobile=True, has_touch=True)
    page.get_by_role("link", name="Onward").tap()
    expect(page.locator(STOPS)).to_have_count(2)
