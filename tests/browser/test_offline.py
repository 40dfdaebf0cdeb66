import shutil

from playwright.sync_api import expect

from tests.browser.harness import build
from tests.browser.steps import (
    QUICK,
    RUNTIME_KEPT,
    answer,
    hand,
    phase,
    press,
    question,
    stored,
    take_turn,
)


def installed(visit, server, path=""):
    page = visit(server, path, service_workers="allow", stored=QUICK)
    page.wait_for_function("navigator.serviceWorker.controller")
    return page


def keep_table(page, server):
    page.goto(server.url + "table/")
    phase(page)
    while not page.evaluate(RUNTIME_KEPT):
        page.wait_for_timeout(100)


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
    sample.folder = build(tmp_path, "site")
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
