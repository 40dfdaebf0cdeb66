import shutil
import sys
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from president_site.content.settings import read_settings
from president_site.pipeline import offline
from tests.browser.harness import CALL, SUB_PATH, serve
from tests.browser.steps import (
    QUICK,
    RUNTIME_KEPT,
    answer,
    hand,
    installed,
    phase,
    press,
    question,
    stored,
    take_turn,
    until,
)
from tests.generator.helpers import site_of

HELD = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(opened.map((cache) => cache.keys()))).flat().length;
}"""
# As a careless service worker of another site on the same host does.
DELETE_CACHES = "caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))"

# Often enough that a request arrives while the browser is stopping the old service worker.
FETCH_FOR_A_WHILE = """() => {
  const timer = setInterval(() => fetch("kinds/"), 8);
  setTimeout(() => clearInterval(timer), 2000);
}"""


def keep_table(page, server):
    page.goto(server.url + "table/")
    phase(page)
    until(page, RUNTIME_KEPT)


@pytest.mark.journey
def test_after_one_visit_every_page_works_with_no_network(visit, sample):
    page = installed(visit, sample)
    assert not [path for path in sample.served if "pyodide" in path]
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    sample.down = True
    page.goto(sample.url + "kinds")
    answer(asked := question(page, "sample-next"))
    expect(asked).to_have_attribute("data-answered", "right")


def test_once_opened_the_table_survives_reload_after_reload_offline(visit, sample):
    page = visit(sample, service_workers="allow", stored=QUICK)
    keep_table(page, sample)
    dealt = hand(page)
    for sample.down in (False, True, True):
        page.reload()
        assert (phase(page), hand(page)) == ("turn", dealt)


def test_a_tool_that_was_never_opened_works_offline(visit, sample):
    page = visit(sample, service_workers="allow", stored=QUICK)
    keep_table(page, sample)
    sample.down = True
    page.goto(sample.url + "editor/")
    assert page.evaluate(CALL, ["rulebook.book", {"preset": "classic"}])["book"]


def test_an_update_is_all_or_nothing_and_keeps_progress_and_the_match(
    visit, sample, sample_project, tmp_path
):
    page = installed(visit, sample)
    answer(question(page, "sample-legal"))
    keep_table(page, sample)
    take_turn(page)
    phase(page)
    held, progress = hand(page), stored(page, "progress")

    shutil.copytree(sample_project, tmp_path, dirs_exist_ok=True)
    for name in ("table.md", "kinds.md"):
        file = tmp_path / "docs" / name
        file.write_text(file.read_text() + "\nSecond edition\n")
    sample.folder = site_of(tmp_path)
    sample.faults["kinds/"] = lambda handler: handler.send_error(500)
    page.reload()
    page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          while (installing && installing.state !== "redundant")
            await new Promise((go) => setTimeout(go, 50));
        }"""
    )
    sample.faults.clear()
    page.reload()
    expect(page.locator(".pr-toast")).to_contain_text("A new version")
    expect(page.get_by_text("Second edition")).to_have_count(0)

    sample.down = True
    press(page, "Update")
    expect(page.get_by_text("Second edition")).to_be_visible()
    assert (phase(page), hand(page), stored(page, "progress")) == ("turn", held, progress)
    page.goto(sample.url + "kinds/")
    expect(page.get_by_text("Second edition")).to_be_visible()


def test_a_site_that_drops_its_offline_copy_shows_through(visit, sample, tmp_path):
    page = installed(visit, sample)
    (tmp_path / "index.html").write_text("<h1>Something else</h1>")
    sample.folder = tmp_path
    page.reload()
    expect(page.get_by_text("Something else")).to_be_visible()


@pytest.fixture
def copy(sample, tmp_path):
    """The sample site, served from a folder that a test may change."""
    sample.folder = shutil.copytree(sample.folder, tmp_path / "copy")
    return sample


def publish(server, files):
    for name, content in files.items():
        (server.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (server.folder / name).write_text(content, "utf-8")
    offline.write(server.folder, "Sample", read_settings(None, []))


def fetched(page, link):
    return page.evaluate("(link) => fetch(link).then((got) => got.text(), String)", link)


def test_a_file_of_any_name_is_kept_however_a_link_spells_it(visit, copy):
    spellings = {
        "night #1.png": ["night%20%231.png", "night %231.png?v=2#top"],
        "why?.txt": ["why%3F.txt", "why%3f.txt"],
        "100%.txt": ["100%25.txt", "100%.txt"],
        "a%20b.txt": ["a%2520b.txt"],
        "a b.txt": ["a b.txt"],
        "[1] (a)+b&c=d,e;f@g'~^|.txt": [
            "[1] (a)+b&c=d,e;f@g'~^|.txt",
            "%5B1%5D%20%28a%29%2Bb%26c%3Dd%2Ce%3Bf%40g%27%7E%5E%7C.txt",
        ],
        "c:d.txt": ["./c:d.txt", "c%3Ad.txt"],
        "back\\slash.txt": ["back%5Cslash.txt"],
        "größe/大富豪 🂡/index.html": ["größe/大富豪 🂡/", "gr%c3%b6%c3%9fe/大富豪 🂡"],
        "cafe\u0301.txt": ["cafe\u0301.txt", "caf\u00e9.txt"],
        "_images/a.txt": ["_images/a.txt"],
        "de/index.html": ["de/", "de/index.html", "de?q=1"],
        "demo/sw.js": ["demo/sw.js"],
        "town.map": ["town.map"],
    }
    if sys.platform == "win32":
        spellings = {name: each for name, each in spellings.items() if not set(name) & set("?|:\\")}
    publish(copy, {name: name for name in spellings})
    page = installed(visit, copy)
    copy.down = True
    wanted = {link: name for name, links in spellings.items() for link in links}
    assert {link: fetched(page, link) for link in wanted} == wanted


def test_what_a_host_keeps_to_itself_does_not_stop_the_copy(visit, copy):
    withheld = ["web.config", "_drafts/index.html"]
    publish(copy, dict.fromkeys([*withheld, "_headers", "CNAME", ".nojekyll"], "for the host"))
    copy.faults = dict.fromkeys(["web.config", "_drafts/"], lambda handler: handler.send_error(404))
    page = installed(visit, copy)
    assert not [path for path in copy.served if path.endswith(("_headers", "CNAME", ".nojekyll"))]
    copy.down = True
    page.goto(copy.url + "kinds/")
    expect(question(page, "sample-next")).to_be_visible()


@pytest.mark.parametrize(
    ("file", "fault", "why"),
    [
        ("kinds/", lambda host: host.send_error(404), "answered 404 for kinds/index.html"),
        ("kinds/", lambda host: host.send(b"<p>Advert"), "changed copy of kinds/index.html"),
        ("kinds/", lambda host: None, "Check your connection"),
        ("sw.js", lambda host: host.send_error(404), "answered 404 for sw.js"),
        ("sw.js", lambda host: host.send(host.file, "text/plain"), "sw.js as text/javascript"),
        ("sw.js", lambda host: host.send(host.file[:99]), "sw.js arrived cut off"),
    ],
)
def test_a_copy_that_fails_says_why_and_is_made_at_the_next_visit(visit, sample, file, fault, why):
    sample.faults[file] = fault
    page = visit(sample, service_workers="allow")
    expect(page.locator(".pr-toast")).to_contain_text("could not be saved for use offline")
    expect(page.locator(".pr-toast")).to_contain_text(why)
    sample.faults.clear()
    page.reload()
    page.wait_for_function("navigator.serviceWorker.controller")


def test_an_update_that_fails_says_so_once(visit, copy):
    page = installed(visit, copy)
    publish(copy, {"new/index.html": "New"})
    copy.faults["new/"] = lambda handler: handler.send_error(500)
    page.reload()
    expect(page.locator(".pr-toast")).to_contain_text("up to date. The site answered 500 for new/")
    with page.expect_console_message(lambda said: "offline copy failed" in said.text):
        page.reload()
    expect(page.locator(".pr-toast")).to_have_count(0)


def offered_an_update(visit, server):
    page = installed(visit, server)
    home = (server.folder / "index.html").read_text("utf-8")
    publish(server, {"index.html": home.replace("</article>", "<p>Second edition</p></article>")})
    page.reload()
    expect(page.locator(".pr-toast")).to_contain_text("A new version")
    return page


def test_update_works_while_the_page_is_still_fetching_files(visit, copy):
    page = offered_an_update(visit, copy)
    page.evaluate(FETCH_FOR_A_WHILE)
    press(page, "Update")
    expect(page.get_by_text("Second edition")).to_be_visible()


def test_update_works_on_a_connection_that_hangs(visit, copy):
    page = offered_an_update(visit, copy)
    released = threading.Event()
    copy.faults[SUB_PATH] = lambda host: released.wait(60)
    page.reload()
    press(page, "Update")
    expect(page.get_by_text("Second edition")).to_be_visible()
    released.set()


def test_an_update_that_has_to_wait_says_that_it_is_under_way(visit, copy):
    page = offered_an_update(visit, copy)
    released = threading.Event()
    copy.faults["large.zip"] = lambda host: released.wait(60) and host.send(b"")
    page.evaluate("void fetch('large.zip')")
    press(page, "Update")
    expect(page.locator(".pr-toast")).to_contain_text("Updating")
    released.set()
    expect(page.get_by_text("Second edition")).to_be_visible()


def test_going_offline_is_no_fault_on_a_host_whose_files_the_browser_keeps(visit, sample):
    sample.caching = "max-age=600"  # As GitHub Pages has it.
    page = installed(visit, sample)
    page.evaluate("fetch('sw.js').then((response) => response.text())")
    sample.down = True
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/sw.js")):
        page.reload()
    page.wait_for_load_state("networkidle")
    expect(page.locator(".pr-toast")).to_have_count(0)


def test_a_connection_that_comes_back_is_no_fault_of_the_file(visit, copy):
    def back_when_the_page_looks(host):
        if "Service-Worker" not in host.headers:
            copy.faults.clear()
            host.send(host.file)

    copy.faults["sw.js"] = back_when_the_page_looks
    expect(installed(visit, copy).locator(".pr-toast")).to_have_count(0)


def test_caches_that_another_site_deletes_are_refilled_by_any_page(visit, sample):
    page = installed(visit, sample)
    keep_table(page, sample)
    held = page.evaluate(HELD)
    page.goto(sample.url)
    page.wait_for_load_state("networkidle")
    page.evaluate(DELETE_CACHES)
    page.reload()
    until(page, f"async () => await ({HELD})() === {held}")
    sample.down = True
    page.goto(sample.url + "table/")
    assert phase(page) == "turn"
    expect(page.locator(".pr-toast")).to_have_count(0)


def test_a_range_request_gets_its_range(visit, copy):
    publish(copy, {"talk.mp3": "0123456789"})
    page = installed(visit, copy)
    copy.down = True
    whole = [200, None, "0123456789"]
    wanted = {
        "bytes=2-4": [206, "bytes 2-4/10", "234"],
        "bytes=0-0": [206, "bytes 0-0/10", "0"],
        "bytes=7-": [206, "bytes 7-9/10", "789"],
        "bytes=8-99": [206, "bytes 8-9/10", "89"],
        "bytes=-2": [206, "bytes 8-9/10", "89"],
        "bytes=-99": [206, "bytes 0-9/10", "0123456789"],
        "bytes=10-": [416, "bytes */10", ""],
        "bytes=-0": [416, "bytes */10", ""],
        **dict.fromkeys(["bytes=5-2", "bytes=-", "bytes=0-1,4-5", "cards=1-2"], whole),
    }
    ask = """async (headers) => {
      const got = await fetch("talk.mp3", { headers });
      return [got.status, got.headers.get("content-range"), await got.text()];
    }"""
    assert {each: page.evaluate(ask, {"range": each}) for each in wanted} == wanted
    assert page.evaluate(ask, {"range": "bytes=2-4", "if-range": '"older"'}) == whole


def german_site(folder, plugins, words=None):
    (folder / "docs").mkdir()
    (folder / "docs/index.md").write_text("# Club\n\nDie Karten werden verteilt.\n")
    if words:
        (folder / "docs/search-words.yaml").write_text(words)
    theme = "theme: {name: material, font: false, language: de, variant: classic}"
    (folder / "mkdocs.yml").write_text(f"site_name: Club\n{theme}\nplugins: {plugins}\n")
    return folder


@pytest.mark.parametrize(
    ("search", "words"),
    [("search", None), ("search", "language: de"), ("{search: {lang: [de, en, ja]}}", None)],
)
def test_search_works_offline_in_any_language(visit, tmp_path, search, words):
    project = german_site(tmp_path, f"[{search}, {{president: {{offline: true}}}}]", words)
    with serve(site_of(project)) as server:
        page = installed(visit, server)
        assert not [path for path in server.served if "lunr.fr" in path or "wordcut" in path]
        server.down = True
        page.goto(server.url + "?q=Karten")
        expect(page.locator(".md-search-result__link").first).to_contain_text("Club")


def test_a_visitor_with_the_first_releases_worker_upgrades_and_keeps_the_table(visit, copy):
    script = copy.folder / "sw.js"
    current = script.read_text("utf-8")
    listing = current.partition("\n")[0]
    earlier = Path(__file__).with_name("earlier").joinpath("sw.js").read_text("utf-8")
    script.write_text(f'{listing} self.BUILD.version = "earlier";\n{earlier}', "utf-8")
    page = installed(visit, copy)
    keep_table(page, copy)
    dealt = hand(page)
    script.write_text(current, "utf-8")
    copy.served.clear()
    page.reload()
    expect(page.locator(".pr-toast")).to_contain_text("A new version")
    assert not [path for path in copy.served if "pyodide" in path]
    copy.down = True
    with page.expect_event("load"):
        press(page, "Update")
    assert (phase(page), hand(page)) == ("turn", dealt)
    assert not [name for name in page.evaluate("caches.keys()") if "earlier" in name]
