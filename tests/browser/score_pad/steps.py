"""A site with only a score pad, and what a visitor does on it, in any language."""

from playwright.sync_api import expect

from tests.browser.walking import PHONE
from tests.generator.helpers import site_of, write

NAMES = ["Ann", "Ben", "Cat", "Dan"]
FALLS_AND_FOULS = {"preset": "tycoon-full", "forbidden_finish": "2"}
SETTINGS = """
site_name: Pad
theme:
  name: material
  font: false
  palette:
    - media: "(prefers-color-scheme: light)"
      primary: custom
      toggle: {icon: material/weather-night, name: Dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      toggle: {icon: material/weather-sunny, name: Light}
plugins:
  - president: {theme: true, translations: [de]}
"""


def pad_site(made_once):
    """The folder of a site in English and German, whose home page is the pad."""

    def make(project):
        write(project / "mkdocs.yml", SETTINGS)
        write(project / "docs/index.md", "# Pad\n\n::score-pad\n")
        write(project / "languages/de/docs/index.md", "# Block\n\n::score-pad\n")
        site_of(project)

    return made_once("pad", make) / "site"


def following(rules):
    """What to store so that the site follows a preset, or some rules."""
    chosen = {"name": "", "rules": {"preset": rules} if isinstance(rules, str) else rules}
    return {"rules": {"version": 1, "chosen": chosen, "saved": []}}


def act(page, action, value=None):
    """By key, since two quick taps on one spot count as one."""
    which = "" if value is None else f"[value='{value}']"
    # A drawing under way replaces buttons and moves the focus, and the key would miss.
    expect(page.locator("pr-pad[aria-busy=true]")).to_have_count(0)
    page.locator(f"pr-pad [data-do={action}]{which}:visible").last.press("Enter")


def enter(page, names):
    expect(page.locator("[data-do=save]")).to_be_visible()
    for number, name in enumerate(names):
        page.locator(f"[name=player-{number}]").fill(name)


def started(visit, site, rules="classic", names=NAMES, **options):
    page = visit(site, stored=following(rules), **PHONE | options)
    enter(page, names)
    act(page, "save")
    return page


def unfold(page, name):
    """Opens the list of `rounds` or of `evenings`, and returns its entries."""
    folded = page.locator(f"details[data-part={name}]")
    expect(folded).to_be_visible()
    if folded.get_attribute("open") is None:
        folded.locator("summary").press("Enter")
    return folded.locator(".pr-entries > *")


def set_presence(page, player, presence):
    act(page, "players")
    act(page, presence, player)
    act(page, "close")


def join(page, name, left_of=None):
    act(page, "players")
    page.locator("[name=newcomer]").fill(name)
    if left_of:
        page.locator("[name=neighbour]").select_option(label=left_of)
    act(page, "join")
    act(page, "close")


def correct(page, number):
    unfold(page, "rounds")
    act(page, "correct", number - 1)
    expect(page.locator("[data-part=correcting]")).to_be_visible()
