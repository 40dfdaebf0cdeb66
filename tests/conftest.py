import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import ROOT, SUB_PATH, build, launch_chromium, serve

expect.set_options(timeout=30_000)

LAG = """(ms) => {
  const [post, get] = [Worker.prototype.postMessage, fetch];
  Worker.prototype.postMessage = function (...args) {
    setTimeout(() => post.apply(this, args), ms);
  };
  window.fetch = (...args) => new Promise((go) => setTimeout(go, ms)).then(() => get(...args));
}"""


def pytest_addoption(parser):
    about = "delay a page's fetches and calls to the engine, to find tests that don't wait"
    parser.addoption("--lag", type=int, metavar="MS", help=about)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    return build(ROOT, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def zensical_site(tmp_path_factory):
    project = tmp_path_factory.mktemp("zensical")
    shutil.copy(ROOT / "mkdocs.yml", project)
    for folder in "docs", "quizzes":
        shutil.copytree(ROOT / folder, project / folder)
    command = [sys.executable, ROOT / "build_site.py", "build", "--strict", "--with", "zensical"]
    subprocess.run(command, cwd=project, check=True)
    return project / "site"


@pytest.fixture(scope="session")
def sample_project(tmp_path_factory):
    """A small site with one of each widget, so that tests don't hang on the course's wording."""
    project = tmp_path_factory.mktemp("sample")
    shutil.copytree(ROOT / "tests/browser/sample", project, dirs_exist_ok=True)
    shutil.copytree(ROOT / "quizzes/manual", project / "quizzes/manual")
    build(project, "site")
    return project


@pytest.fixture
def site(built_site):
    with serve(built_site) as server:
        yield server


@pytest.fixture
def sample(sample_project):
    with serve(sample_project / "site") as server:
        yield server


@pytest.fixture
def visit(browser, pytestconfig):
    """Opens a page on a phone, in a clean profile. Script errors and outside requests fail."""
    contexts, problems = [], []

    def open_page(server, path="", *, stored=None, script=None, **options):
        phone = {"viewport": {"width": 360, "height": 740}, "service_workers": "block"}
        context = browser.new_context(**phone | options)
        contexts.append(context)
        context.on("weberror", lambda error: problems.append(error.error))
        home = (server.url, f"blob:{server.url.removesuffix(SUB_PATH)}", "data:")
        context.on("request", lambda r: r.url.startswith(home) or problems.append(r.url))
        for name, value in (stored or {}).items():
            text = value if isinstance(value, str) else json.dumps(value)
            key, text = json.dumps(f"president:{SUB_PATH}:{name}"), json.dumps(text)
            once = f"sessionStorage[{key}] ??= localStorage[{key}] ??= {text}"
            context.add_init_script(f"if (location.host) {once}")
        if lag := pytestconfig.getoption("lag"):
            context.add_init_script(f"({LAG})({lag})")
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(server.url + path)
        if options.get("java_script_enabled", True):
            page.wait_for_function("!!customElements.get('pr-quiz')")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
