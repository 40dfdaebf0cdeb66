"""An evening on the score pad, in any language."""

from playwright.sync_api import expect

from tests.browser.languages.pseudo import prose
from tests.browser.score_pad.steps import act, correct, join, set_presence, unfold

CHANGES = {"president_falls": "true", "forbidden_finish": "2", "next_lead": "first-lead"}
OWN_RULES = {"name": prose("Ours"), "rules": {"preset": "classic", **CHANGES}}


def score_pad(visitor, tmp_path):
    rules = {"version": 1, "chosen": OWN_RULES, "saved": [OWN_RULES]}
    page, do = visitor.open("pad/", stored={"rules": rules}), visitor.do

    def enter(*names):
        for number, name in enumerate(names):
            page.locator(f"[name=player-{number}]").fill(prose(name))
        do("save")

    def tap(*players):
        for player in players:
            page.locator(f"[data-do=tap][value='{player}']").press("Enter")

    enter("Ann", "Ben")
    enter("Ann", "Ben", "Cat", "Ann")
    visitor.hears("wrong-player-count", "script-pad-same-name")
    enter("Ann", "Ben", "Cat", "Dan")
    tap(0, 1, 2)
    visitor.hears("pad-gives", "pad-gives-back", "holder-leads", "pad-ahead")
    do("next")
    page.locator("[name=fouled]").check()
    tap(3, 1)
    expect(page.locator("[data-part=remarks] p")).to_have_count(2)

    join(page, prose("Eve"))
    set_presence(page, 1, "resting")
    visitor.hears("pad-gone", "pad-come", "pad-cannot-fall", "script-pad-deal-in")
    correct(page, 1)
    tap(1, 0, 2)
    do("save-round")
    visitor.hears("script-pad-correcting", "script-pad-check-later", "script-pad-stale")
    visitor.hears("script-pad-undoes")

    do("change")
    enter("")
    visitor.hears("script-pad-same-players")
    page.locator("[name=rules]").select_option(index=1)
    page.locator("[name=length]").select_option("lasts")
    page.locator("[name=limit]").fill("2")
    enter("Ann")
    visitor.hears("script-pad-confirm-rules", "script-pad-play-on")
    do("share")
    *summary, link = page.locator(".pr-toast textarea").input_value().splitlines()
    visitor.asked += summary
    visitor.kept += visitor.storage()
    page.goto(link)
    do("adopt")
    visitor.hears("script-pad-already-kept")
    correct(page, 1)
    tap(2, 1, 0)
    do("save-round")
    do("change")
    enter("Amy")
    page.goto(link)
    visitor.hears("script-pad-own-differs", "script-pad-own-settings-differ")
    do("adopt")
    unfold(page, "evenings")
    visitor.hears("script-pad-copy", "script-pad-copy-differs")
    act(page, "reopen")
    visitor.hears("script-pad-looked-up")
    do("leave")
    do("new")
    do("save")
    unfold(page, "evenings")
    visitor.hears("script-pad-is-open", "script-pad-reopen")
    act(page, "delete")
    visitor.hears("script-pad-confirm-delete")
