"""Search, as a player meets it."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from president_site.pipeline.hosts.mkdocs_site import LUNR
from tests.browser.harness import serve
from tests.browser.search.searching import first_result, open_search, read_questions, unanswered
from tests.generator.helpers import site_of
from tests.sweeps import sampled

QUESTIONS = read_questions(Path(__file__).with_name("search_questions.yaml"))
GERMAN = read_questions(Path(__file__).with_name("search_questions_de.yaml"))
SHARES = sampled(["a tenth", "the rest"], "a tenth")
LINKS = ".md-search-result__link"


def searching(page):
    open_search(page)
    return page


PAGE = "# Club\n\n## Karten\n\nAlle werden verteilt.\n\n## Regeln\n\nDer Stich endet.\n"


def small_site(folder, plugins, words, page=PAGE):
    (folder / "docs").mkdir()
    theme = "theme: {name: material, font: false}"
    (folder / "mkdocs.yml").write_text(f"site_name: Club\n{theme}\nplugins: {plugins}\n")
    (folder / "docs/index.md").write_text(page, "utf-8")
    if words:
        (folder / "docs/search-words.yaml").write_text(words, "utf-8")
    return site_of(folder)


def share_of(questions, share):
    tenth = [*questions][::10]
    return {q: at for q, at in questions.items() if (q in tenth) == (share == "a tenth")}


@pytest.mark.parametrize("share", SHARES)
def test_the_first_result_answers_the_question(visit, site, share):
    assert unanswered(searching(visit(site)), site.url, share_of(QUESTIONS, share)) == {}


@pytest.mark.parametrize("share", SHARES)
def test_the_first_result_answers_a_german_question_offline(visit, site, share):
    page, home = visit(site, "de/", service_workers="allow"), site.url + "de/"
    page.wait_for_function("navigator.serviceWorker.controller")
    site.down = True
    page.goto(home + "rules/")
    open_search(page, "de")
    assert unanswered(page, home, share_of(GERMAN, share)) == {}
    first_result(page, home, "kreuz 3", "de")
    expect(page.locator(LINKS).first).to_contain_text("die Kreuz-Drei")
    first_result(page, home, "browser", "de")
    manual = ["/manual/" in link.get_attribute("href") for link in page.locator(LINKS).all()]
    assert (manual[0], manual[-1]) == (False, True)


def test_the_manual_comes_after_the_games_pages(visit, site):
    page = searching(visit(site))
    for question in "presets", "questions", "limits":
        first_result(page, site.url, question)
        manual = ["/manual/" in link.get_attribute("href") for link in page.locator(LINKS).all()]
        assert (question, manual[0], manual[-1]) == (question, False, True)
        assert manual == sorted(manual)


def test_snippets_name_cards_in_words(visit, site):
    page = searching(visit(site))
    for question, words in {
        "one rank at a time": "Two nines is fine, and a nine and a ten is not",
        "3 of clubs": "the three of clubs only decides",
        "jokers": "a queen and a joker is a pair",
    }.items():
        first_result(page, site.url, question)
        expect(page.locator(LINKS).first).to_contain_text(words)


def test_nonsense_finds_nothing_and_clearing_starts_afresh(visit, site):
    page = searching(visit(site))
    for question in "zzzz", "?!", "the", "<img src=x> ^~ *:", "q" * 5000:
        first_result(page, site.url, question)
    expect(page.locator(".pr-found")).to_have_text("No matching documents")
    first_result(page, site.url, "jokers")
    page.get_by_role("button", name="Clear").click()
    expect(page.locator(LINKS)).to_have_count(0)


@pytest.mark.parametrize("start", ["rules/questions/", "learn/", "rules/questions/#end-on-a-2"])
def test_on_a_phone_a_tap_lands_on_the_answer(visit, site, start):
    page = visit(site, start, is_mobile=True, has_touch=True)
    page.evaluate("scrollTo(0, 200)")
    open_search(page)
    page.wait_for_selector("body[data-md-scrolllock]", state="attached")
    page.clock.install()
    first_result(page, site.url, "can you end on a 2")
    page.locator(LINKS).first.tap()
    page.wait_for_url("**/#end-on-a-2")
    page.clock.run_for(1000)  # Material restores the old position a moment later.
    expect(page.locator("body[data-md-scrolllock]")).to_have_count(0)
    assert 48 <= page.locator("#end-on-a-2").bounding_box()["y"] < 200


@pytest.mark.journey
def test_a_shared_search_opens_and_enter_follows_its_first_result(visit, site):
    page = visit(site, "?q=rejoin", viewport={"width": 1280, "height": 800})
    expect(page.locator(".pr-results h2").first).to_have_text("Can I come back in after passing?")
    page.keyboard.press("Enter")
    page.wait_for_url("**/rules/questions/#can-i-come-back-in-after-passing")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_results(visit, site, scheme):
    page = searching(visit(site, color_scheme=scheme, reduced_motion="reduce"))
    first_result(page, site.url, "pass")
    page.wait_for_function("document.getAnimations().length === 0")
    violations = Axe().run(page, ".md-search").response["violations"]
    assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []


def test_search_works_offline(visit, site):
    page = visit(site, service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller")
    site.down = True
    page.goto(site.url + "rules/")
    assert first_result(searching(page), site.url, "rejoin").address in QUESTIONS["rejoin"]


@pytest.mark.parametrize(
    "file", ["search.json", "search/lunr.js", "finder.js", "widgets/search/worker.js"]
)
def test_materials_search_stands_in_if_ours_will_not_load(visit, site, file):
    site.faults[file] = lambda handler: handler.send_error(503)
    page = visit(site, "?q=inventor")
    expect(page.locator(LINKS).first.locator("h1")).to_have_text("Names and history")
    expect(page.locator(".pr-found")).to_have_count(0)


def test_another_language_needs_only_its_own_words(visit, tmp_path):
    words = "language: de\nspelling: [ae: ä]\nfiller: die der\nsame: [[Stich, Häufchen]]\n"
    with serve(small_site(tmp_path, "[search, president]", words)) as server:
        page = searching(visit(server))
        assert first_result(page, server.url, "der Karte").address == "#karten"
        for question in "die Häufchen?", "Haeufchen", "Stiches", "Stichende", "Stichgewinn":
            assert first_result(page, server.url, question).address == "#regeln", question


UNLIKE_ENGLISH = {
    "ja": (
        "同じ数字のカードを4枚出すと革命が起きます。",
        ["革命", "カード", "\uff14枚", "革命はいつ起きますか"],
    ),
    "zh": ("打出四张相同的牌就会发生革命。", ["革命", "什么是革命"]),
    "th": ("เมื่อลงไพ่สี่ใบจะเกิดการปฏิวัติ", ["ไพ่", "ปฏิวัติ"]),
    "hi": ("चार पत्ते खेलने पर क्रांति होती है।", ["क्रांति"]),
    "tr": ("İhtilal s\u0131ray\u0131 değiştirir.", ["ihtilal", "SIRAYI"]),
}


@pytest.mark.parametrize("language", [*UNLIKE_ENGLISH])
def test_a_word_is_found_inside_a_sentence_whatever_the_writing(visit, tmp_path, language):
    sentence, questions = UNLIKE_ENGLISH[language]
    text, words = f"{PAGE}\n## More\n\n{sentence}\n", f"language: {language}"
    with serve(small_site(tmp_path, "[search, president]", words, text)) as server:
        page = searching(visit(server))
        assert unanswered(page, server.url, dict.fromkeys(questions, ("#more",))) == {}


def test_every_language_that_the_build_accepts_has_a_stemmer_that_runs(visit, sample):
    page = visit(sample)
    stem = "(code) => (lunr[code] ?? lunr).stemmer(new lunr.Token('abcd')).toString()"
    codes = [file.suffixes[0][1:] for file in LUNR.languages.glob("lunr.??.js")]
    assert "de" in codes
    for code in codes:
        scripts = ";".join(file.read_text("utf-8") for file in LUNR.files(code))
        page.evaluate("(scripts) => void (0, eval)(scripts)", scripts)
        assert page.evaluate(stem, code), code


def test_a_site_without_words_keeps_materials_search(visit, tmp_path):
    with serve(small_site(tmp_path, "[search, president]", None)) as server:
        assert first_result(searching(visit(server)), server.url, "Stich").title == "Club"


@pytest.mark.parametrize("plugins", ["[president]", "[{search: {enabled: false}}, president]"])
def test_words_are_ignored_on_a_site_without_search(tmp_path, plugins):
    built = small_site(tmp_path, plugins, "language: de\n")
    assert not [*built.rglob("search.json"), *built.rglob("search-words.yaml")]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("sections:\n  - {at: index.md#gone, asked: [why]}", ":2:10: There is no section at"),
        ("sections:\n  - {at: gone.md, asked: [why]}", ":2:10: There is no section at"),
        ("language: klingon", ":1:11: Search has no such language"),
        ("filer: the", ":1:1: 'filer' is not a key here"),
    ],
)
def test_a_mistake_in_the_words_is_pinned_to_its_line(tmp_path, words, message):
    with pytest.raises(AssertionError, match=f"search-words.yaml{message}"):
        small_site(tmp_path, "[search, president]", words)
