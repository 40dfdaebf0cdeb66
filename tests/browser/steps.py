"""What a visitor does, in the words that the tests use."""

import json

from playwright.sync_api import expect

from tests.browser.harness import SUB_PATH

QUICK = {
    "settings": {
        "version": 1,
        "pace": "instant",
        "dim": True,
        "autoPass": False,
        "tracker": False,
        "players": 4,
        "level": "steady",
    }
}
YOUR_MOVE = "pr-table[data-ready]:not([data-phase=bot], [aria-busy=true])"
RUNTIME_KEPT = """async () => {
  const name = (await caches.keys()).find((name) => name.includes("runtime"));
  return Boolean(name) && (await (await caches.open(name)).keys()).length === 6;
}"""


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def stored(page, name):
    return json.loads(
        page.evaluate("key => localStorage[key] ?? 'null'", f"president:{SUB_PATH}:{name}")
    )


def question(page, name):
    found = page.locator(f"pr-question[data-id={name}][data-ready]")
    expect(found).to_be_visible()
    return found


def answer(asked, right=True):
    """Tick every right choice, or else one wrong one."""
    expect(asked).to_be_visible()
    boxes = asked.locator(f".pr-choice{'[data-right]' if right else ':not([data-right])'} input")
    for box in boxes.all()[: None if right else 1]:
        box.check()
    press(asked, "Check")


def pick(scope, *names):
    for name in names:
        scope.get_by_role("checkbox", name=name, checked=False).first.check()


def hand(page):
    return page.locator("pr-table .pr-hand input").evaluate_all("all => all.map(c => c.value)")


def phase(page):
    return page.wait_for_selector(YOUR_MOVE).get_attribute("data-phase")


def take_turn(page):
    """By keyboard alone: lead the lowest card, answer with the lowest set that is lit, or pass."""
    need = page.locator("pr-table [data-part=felt] .pr-pile .pr-card").count() or 1
    lit = page.locator("pr-table .pr-hand .pr-set:not(:has([data-dim]))").all()
    cards = next((c for group in lit if len(c := group.locator("input").all()) >= need), [])
    for card in cards[:need]:
        card.press("Space")
    (cards[0] if cards else page.locator("[data-do=side]")).press("Enter")


def play_round(page):
    while phase(page) == "turn":
        take_turn(page)
    assert phase(page) in ("over", "ended")


def new_match(page, **choices):
    phase(page)
    page.locator("[data-do=new]").click()
    for name, label in choices.items():
        control = page.locator(f"[data-dialog=new] [name={name}]")
        control.fill(label) if name == "limit" else control.select_option(label=label)
    press(page, "Deal")
    expect(page.locator("[data-dialog=new]")).to_be_hidden()
    phase(page)


def shared_link(page):
    return page.locator(".pr-toast input").input_value()
