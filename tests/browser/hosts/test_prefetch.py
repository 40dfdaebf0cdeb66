"""Whoever has finished a lesson finds the engine downloaded, unless they are saving data."""

import gzip
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.browser.steps import RUNTIME_KEPT, installed, phase, until
from tests.generator.helpers import site_of

SAVING = {
    "saveData": "Object.defineProperty(navigator.connection, 'saveData', { value: true })",
    # Chromium has this query only behind a flag.
    "prefers-reduced-data": """{
      const real = matchMedia;
      window.matchMedia = (query) => real(query.replace("prefers-reduced-data: reduce", "color"));
    }""",
}


def large(server):
    return {path for path in server.served if "/pyodide-" in path or path.endswith(".zip")}


def finish_lesson(page):
    for _ in range(3):
        page.locator("pr-question[data-now][data-ready] .pr-skip").press("Enter")
    expect(page.locator(".pr-results")).to_be_visible()


def settle(page):
    """Lets any download that has been decided on reach the server."""
    page.evaluate("fetch('sitemap.xml').then(() => {})")
    page.wait_for_timeout(500)


def test_the_offline_copy_takes_the_runtime_after_a_lesson(visit, sample):
    page = installed(visit, sample)
    finish_lesson(page)
    until(page, RUNTIME_KEPT)
    assert not page.workers
    sample.down = True
    page.goto(sample.url + "table/")
    assert phase(page) == "turn"


def test_a_lesson_finished_offline_reports_no_fault_and_the_runtime_comes_later(visit, sample):
    page = installed(visit, sample)
    page.evaluate("navigator.serviceWorker.addEventListener('message', () => window.heard = true)")
    sample.down = True
    finish_lesson(page)
    page.wait_for_function("window.heard")
    page.wait_for_timeout(500)
    expect(page.locator(".pr-toast")).to_have_count(0)
    sample.down = False
    page.reload()
    until(page, RUNTIME_KEPT)


def test_with_no_offline_copy_the_browsers_cache_takes_it(visit, sample):
    def compressed(host):
        """As hosts send it. A private window's cache refuses the plain 10 MB."""
        sample.served.append(host.path)
        host.send(gzip.compress(host.file, 1), Content_Encoding="gzip")

    sample.caching, sample.faults[".wasm"] = "max-age=600", compressed
    page = visit(sample)
    settle(page)
    assert not large(sample)
    finish_lesson(page)
    page.wait_for_function("performance.getEntries().some(({ name }) => name.endsWith('.wasm'))")
    settle(page)
    assert not page.workers
    sample.served.clear()
    page.goto(sample.url + "table/")
    assert phase(page) == "turn"
    assert not large(sample)


@pytest.mark.parametrize("how", SAVING)
def test_whoever_is_saving_data_downloads_nothing(visit, sample, how):
    page = visit(sample, script=SAVING[how])
    with page.expect_response("**/prefetch.js"):
        finish_lesson(page)
    settle(page)
    assert not large(sample)


def test_a_site_with_no_table_downloads_nothing(visit, sample_project, tmp_path):
    shutil.copytree(sample_project, tmp_path, dirs_exist_ok=True)
    for page in (tmp_path / "docs").glob("*.md"):
        if page.stem not in ("index", "kinds", "puzzle"):
            page.unlink()
    with serve(site_of(tmp_path)) as server:
        assert next(server.folder.rglob("*.wasm"))
        finish_lesson(page := visit(server))
        settle(page)
        assert not large(server)
