"""The language switcher, on a site where a blog and a hook decide the pages' addresses."""

import base64
import hashlib
import re
from contextlib import chdir

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.generator.helpers import run, write

CONFIG = """\
site_name: Club
site_url: {url}
theme: {{name: material, font: false, features: [navigation.instant]}}
hooks: [hook.py]
plugins:
  - blog
  - president: {{translations: [de], offline: true}}
"""
HOOK = """\
def on_files(files, config):
    if config.theme["language"] == "de":
        rules = files.get_file_from_path("rules.md")
        rules.dest_uri, rules.url = "regeln/index.html", "regeln/"
"""
POSTS = {
    "first": [("First evening", "Evenings", False), ("Erster Abend", "Abende", False)],
    "second": [("Cup", "Contests", False), ("Größter Pokal", "Turniere", False)],
    "begun": [("Only here", "Plans", False), ("Unfertig", "Pläne", True)],
    "withdrawn": [("Secret", "Plans", True), ("Geheimnis", "Pläne", False)],
}
SAME = [
    ("", "de/"),
    ("rules/", "de/regeln/"),
    ("blog/", "de/blog/"),
    ("blog/archive/2026/", "de/blog/archive/2026/"),
    ("blog/2026/03/01/first-evening/", "de/blog/2026/03/01/erster-abend/"),
    ("blog/2026/03/01/cup/", "de/blog/2026/03/01/gr%C3%B6%C3%9Fter-pokal/"),
    ("blog/category/evenings/", "de/blog/category/abende/"),
    ("blog/category/contests/", "de/blog/category/turniere/"),
]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("club")), serve(folder / "site") as server:
        write("mkdocs.yml", CONFIG.format(url=server.url))
        write("hook.py", HOOK)
        for name in "index", "rules", "blog/index":
            write(f"docs/{name}.md", f"# {name}\n")
        for name, versions in POSTS.items():
            for docs, (title, category, draft) in zip(
                ("docs", "languages/de/docs"), versions, strict=True
            ):
                front = f"date: 2026-03-01\ncategories: [{category}]\ndraft: {draft}"
                write(f"{docs}/blog/posts/{name}.md", f"---\n{front}\n---\n# {title}\n")
        assert (built := run("build")).code == 0, built.text
        yield server


def switch(page, language):
    page.locator(".pr-languages button").tap()
    with page.expect_navigation():
        page.locator(f".pr-languages a[hreflang={language}]").tap()


def test_each_link_leads_to_the_same_page_even_without_scripts(visit, club):
    page = visit(club, java_script_enabled=False)
    for english, german in SAME:
        for here, language, there in (english, "de", german), (german, "en", english):
            page.goto(club.url + here)
            link = page.locator(f".pr-languages a[hreflang={language}]")
            assert link.evaluate("link => link.href") == club.url + there


def test_the_switcher_follows_instant_navigation_to_a_moved_page_and_away(visit, club):
    page = visit(club, "blog/", is_mobile=True, has_touch=True)
    page.get_by_role("link", name="First evening").last.tap()
    expect(page.locator("h1")).to_contain_text("First evening")
    switch(page, "de")
    expect(page.locator("h1")).to_contain_text("Erster Abend")
    page.locator(".md-logo").first.dispatch_event("click")
    expect(page.locator("h1")).to_contain_text("index")
    switch(page, "en")
    assert page.url == club.url


def test_a_page_that_the_other_language_lacks_leads_to_its_section(visit, club):
    page = visit(club, "blog/2026/03/01/only-here/#top", is_mobile=True, has_touch=True)
    switch(page, "de")
    assert page.url == f"{club.url}de/blog/"


def test_a_draft_is_published_in_no_language(club):
    assert not [
        file for file in club.folder.rglob("*.html") if "Geheimnis" in file.read_text("utf-8")
    ]


def test_the_offline_copy_knows_the_pages_as_they_are_with_mended_links(club):
    page = "de/blog/2026/03/01/erster-abend/index.html"
    digest = base64.b64encode(hashlib.sha256((club.folder / page).read_bytes()).digest()).decode()
    assert re.search(
        rf'{page}": ?"[^"]*{re.escape(digest)}', (club.folder / "de/sw.js").read_text("utf-8")
    )
