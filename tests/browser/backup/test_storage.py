"""What happens to a visitor's work when the browser's storage fills up, and has room again."""

from playwright.sync_api import expect

from tests.browser.steps import FILL_STORAGE, second_tab, stored

OPEN_LIST = """async () => {
  const { Stored } = await import("./assets/president/web/common/storage.js");
  const migrate = ({ item }) => ({ version: 2, items: [item] });
  window.list = new Stored("list", { version: 2, items: [] }, ({ items }) => !!items.at, migrate);
}"""
ADD = "item => list.update(({ items }) => items.push(item))"
ITEMS = "list.read().items"
MAKE_ROOM = "localStorage.removeItem('filler')"


def list_page(visit, sample, **options):
    page = visit(sample, **options)
    page.evaluate(OPEN_LIST)
    return page


def test_work_that_did_not_fit_is_saved_once_there_is_room(visit, sample):
    page = list_page(visit, sample)
    assert page.evaluate(ADD, "first")
    page.evaluate(FILL_STORAGE)
    assert not page.evaluate(ADD, "second")
    expect(page.locator(".pr-toast")).to_contain_text("storage is full")
    assert (page.evaluate(ITEMS), stored(page, "list")["items"]) == (["first", "second"], ["first"])
    page.evaluate(MAKE_ROOM)
    assert page.evaluate(ADD, "third")
    assert stored(page, "list")["items"] == ["first", "second", "third"]


def test_a_tab_that_could_not_save_does_not_undo_what_another_has_saved_since(visit, sample):
    page = list_page(visit, sample)
    page.evaluate(FILL_STORAGE)
    assert not page.evaluate(ADD, "unsaved")
    page.evaluate(MAKE_ROOM)
    tab = second_tab(page, sample.url)
    tab.evaluate(OPEN_LIST)
    assert tab.evaluate(ADD, "theirs")
    page.wait_for_function(f"{ITEMS}.includes('theirs')")
    assert page.evaluate(ADD, "mine")
    assert stored(page, "list")["items"] == ["theirs", "mine"]


def test_a_damaged_value_stays_until_there_is_room_to_set_it_aside(visit, sample):
    damaged = {"version": 2, "items": None}
    page = list_page(visit, sample, stored={"list": damaged})
    page.evaluate(FILL_STORAGE)
    assert not page.evaluate(ADD, "a")
    assert stored(page, "list") == damaged
    page.evaluate(MAKE_ROOM)
    assert page.evaluate(ADD, "b")
    assert (stored(page, "list")["items"], stored(page, "list:damaged")) == (["a", "b"], damaged)


def test_an_older_version_is_migrated(visit, sample):
    page = list_page(visit, sample, stored={"list": {"version": 1, "item": "old"}})
    page.evaluate(ADD, "new")
    assert stored(page, "list") == {"version": 2, "items": ["old", "new"]}
