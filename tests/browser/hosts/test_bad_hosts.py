"""When a host serves a file wrongly, the page names the file and the cause."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.steps import phase, press

POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
FAULTS = {
    "missing": (lambda host: host.send_error(404), "answered 404 for {}"),
    "type": (lambda host: host.send(host.file, "application/octet-stream"), "not serve {} as"),
    "page": (lambda host: host.send(b"\n<!doctype html>", "text/html"), "page in place of {}"),
    "pointer": (lambda host: host.send(POINTER), "LFS pointer in place of {}"),
    "short": (lambda host: host.send(host.file[: len(host.file) // 2]), "{} arrived cut off"),
    "empty": (lambda host: host.send(b""), "{} arrived cut off"),
    "dropped": (lambda host: host.send(host.file[:99], Content_Length="9999"), "{} arrived cut"),
    "twice": (
        lambda host: host.send(
            gzip.compress(gzip.compress(host.file, 1), 1), Content_Encoding="gzip"
        ),
        "compresses {} twice",
    ),
}


def broken(server, file, fault):
    server.faults[f"/{file}"], why = FAULTS[fault]
    return why.format(file)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("pyodide.asm.wasm", "type"),
        ("pyodide.asm.wasm", "pointer"),
        ("pyodide.asm.wasm", "short"),
        ("pyodide.asm.wasm", "dropped"),
        ("pyodide.mjs", "type"),
        ("pyodide.mjs", "empty"),
        ("pyodide.asm.mjs", "missing"),
        ("pyodide.asm.mjs", "short"),
        ("python_stdlib.zip", "twice"),
        ("addresses.json", "short"),
        ("engine.zip", "page"),
        ("engine.zip", "short"),
        ("worker.js", "short"),
    ],
)
def test_the_engine_names_the_file_and_the_cause(visit, sample, file, fault):
    why = broken(sample, file, fault)
    expect(visit(sample, "table/").locator(".pr-loading")).to_contain_text(why)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("question.js", "empty"),
        *(("place.js", each) for each in ("missing", "type", "short", "empty")),
    ],
)
def test_a_widget_names_the_script_even_if_another_imports_it(visit, sample, file, fault):
    why = broken(sample, file, fault)
    expect(visit(sample).locator(".pr-toast")).to_contain_text(why)


@pytest.mark.parametrize("fault", ["page", "short"])
def test_a_widget_names_its_data(visit, sample, fault):
    why = broken(sample, "questions.json", fault)
    expect(visit(sample, "progress/").locator("pr-progress")).to_contain_text(why)


def test_only_a_lost_connection_is_blamed_on_the_connection(visit, sample):
    sample.faults["engine.zip"] = lambda host: None
    page = visit(sample, "table/")
    expect(page.locator(".pr-loading")).to_contain_text("Check your connection")
    sample.faults.clear()
    press(page, "Try again")
    assert phase(page) == "turn"


@pytest.mark.parametrize(
    ("file", "fault", "answer"),
    [("main.js", "type", "200, application/octet-stream"), ("dom.js", "missing", "404")],
)
def test_a_page_whose_first_script_fails_still_says_why(browser, sample, file, fault, answer):
    broken(sample, file, fault)
    with browser.new_page() as page:
        page.goto(sample.url)
        expect(page.get_by_role("alert")).to_contain_text(
            f"{file} as text/javascript, but it answered {answer}"
        )


def test_a_page_opened_from_disk_says_so(browser, sample):
    with browser.new_page() as page:
        page.goto((sample.folder / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("in a page opened from disk")
