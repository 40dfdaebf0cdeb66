"""The offline copy on hosts that change pages, pictures, addresses or headers."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import SUB_PATH, serve
from tests.browser.steps import installed, until
from tests.generator.helpers import site_of, write

CONFIG = """\
site_name: Club
theme: {name: material, font: false}
use_directory_urls: false
plugins: [president: {offline: true, translations: [pt-BR]}]
"""
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = tmp_path_factory.mktemp("club")
    write(project / "mkdocs.yml", CONFIG)
    write(project / "docs/index.md", "# Home\n")
    write(project / "docs/Rules.md", "# Our rules\n")
    write(project / "docs/hat.svg", PICTURE)
    write(project / "languages/pt-BR/site.yaml", "site_name: Clube\n")
    return site_of(project)


@pytest.fixture
def club(built):
    with serve(built) as server:
        yield server


def test_pages_and_pictures_are_kept_as_the_host_changed_them(visit, club):
    counter = b"<script>window.counted = true</script></body>"
    club.faults = {
        "Rules.html": lambda host: host.send(host.file.replace(b"</body>", counter)),
        "hat.svg": lambda host: host.send(host.file + b"\n"),
    }
    page = installed(visit, club)
    club.down = True
    page.goto(club.url + "Rules.html")
    assert page.evaluate("window.counted")
    assert page.evaluate("fetch('hat.svg').then((got) => got.text())") == PICTURE + "\n"


def test_another_page_in_a_pages_place_is_still_refused(visit, club):
    club.faults["Rules.html"] = lambda host: host.send((club.folder / "index.html").read_bytes())
    page = visit(club, service_workers="allow")
    expect(page.locator(".pr-toast")).to_contain_text("changed copy of Rules.html")


def test_a_page_opens_offline_without_its_capitals_and_its_html(visit, club):
    page = installed(visit, club)
    club.down = True
    page.goto(club.url + "rules")
    expect(page.locator("h1")).to_contain_text("Our rules")


def test_a_translation_opens_offline_where_the_host_turns_addresses_to_lower_case(visit, club):
    def in_lower_case(host):
        if host.path == f"{SUB_PATH}pt-BR/":
            host.send_response(302)
            host.send_header("Location", host.path.lower())
            return host.end_headers()
        host.path = host.path.replace("pt-br", "pt-BR")
        host.path += "index.html" if host.path.endswith("/") else ""
        return host.send(host.file)

    club.faults[""] = in_lower_case
    page = installed(visit, club)
    page.goto(club.url + "pt-BR/")
    page.wait_for_function("navigator.serviceWorker.controller?.scriptURL.includes('pt-br')")
    club.down = True
    for address in "pt-br/", "pt-BR/":
        page.goto(club.url + address)
        expect(page).to_have_title("Clube")


def test_a_header_that_the_host_drops_leaves_the_offline_copy(visit, club):
    policy = "(await fetch('Rules.html')).headers.get('content-security-policy')"
    club.faults["Rules.html"] = lambda host: host.send(
        host.file, Content_Security_Policy="media-src 'none'"
    )
    page = installed(visit, club)
    club.faults.clear()
    assert page.evaluate(f"async () => {policy}") == "media-src 'none'"
    page.goto(club.url + "Rules.html")
    until(page, f"async () => {policy} === null")
