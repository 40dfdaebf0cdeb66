"""A pupil and a teacher, in any language."""

from playwright.sync_api import expect

from president_site.model.links import pack, unpack
from tests.browser.languages.pseudo import prose


def hand_in(visitor):
    """At the end of a quiz. Gives the result's link."""
    page = visitor.page
    page.locator(".pr-results > button").press("Enter")
    ways = page.locator(".pr-hand-in button")
    ways.first.press("Enter")
    visitor.hears("script-hand-needs-name", "script-hand-counts")
    page.locator(".pr-hand-in input").fill(prose("Ann"))
    with page.expect_download() as download:
        ways.nth(1).press("Enter")
    visitor.asked.append(download.value.suggested_filename.removesuffix(".txt"))
    ways.last.press("Enter")
    visitor.hears("script-hand-code-of")
    said, link = download.value.path().read_text("utf-8").split("\n\n")
    visitor.asked.append(said)
    return link.strip()


def mark(visitor, link):
    page = visitor.open("results/")
    visitor.hears("script-results-empty")
    result = unpack(link.partition("=")[2])
    older = [[id, "0", slips] for id, _, slips in result["answers"]]
    others = result | {"name": prose("Ben")}, result | {"answers": older, "at": 1, "pupil": "x"}
    links = link, link, link[:-9], "#result=2.", *(f"#result={pack(each)}" for each in others)
    page.locator("textarea").fill("\n".join(links))
    visitor.do("add")
    said = "added", "duplicate", "damaged", "newer", "namesake", "copied", "older"
    visitor.hears(*(f"script-results-{each}" for each in said))
    page.locator("thead input").check()
    page.locator(".pr-edits button").nth(2).press("Enter")
    visitor.hears("script-results-again", "script-results-typed-name")
    page.locator("[name=until]").fill("2000-01-01")
    visitor.hears("script-results-hidden")
    page.locator("[data-part=class] > .pr-say button").press("Enter")
    page.locator(".pr-marks button").first.press("Enter")
    visitor.hears("script-results-confirm-one", "slip-choice", "slip-move", "slip-order")


def print_out(visitor):
    page = visitor.open("worksheets/#drills=1")
    visitor.hears("script-paper-drills-title")
    page.locator("[name=side]").select_option("key")
    expect(page.locator(".pr-key:visible")).to_have_count(10)
    visitor.open("worksheets/#quiz=each&version=B&show=key")
    visitor.hears("paper-only-win", "paper-any-suits")
