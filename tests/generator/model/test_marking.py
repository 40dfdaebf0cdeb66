"""Card letters in each language, and the marks that say which language some words are in."""

import re
from pathlib import Path

import pytest

from president import Rules
from president.rules.titles import bare_title, title_name
from president.rules.wording import option_sentence
from president.text.message import say, using_catalogue
from president_site.export.picture import card
from president_site.model.languages import direction
from president_site.pipeline.search import searchable
from president_site.pipeline.words.fluent_files import built_in_language
from president_site.render import cards
from tests.generator.helpers import PLUGIN, QUIZ, edited, run, site_settings, write


def set_language(language):
    write("mkdocs.yml", edited(PLUGIN, "name: material", f"name: material, language: {language}"))
    write("docs/index.md", "# Home\n\nA :cards[JC].\n\n::quiz pairs\n")
    write("quizzes/pairs.yaml", QUIZ + QUIZ.partition("questions:\n")[2].replace("nines", "more"))


@pytest.mark.parametrize(("language", "letters"), [("de", "B D K A"), ("fr", "V D R A")])
def test_cards_and_rules_show_local_letters(language, letters):
    english = cards.row(("JC", "QC", "KC", "AC"))
    with using_catalogue(built_in_language(language)):
        row = cards.row(("JC", "QC", "KC", "AC"))
        assert re.findall(r">(\w)<", row) == letters.split()
        assert re.findall('data-rank="(.)"', row) == [*"JQKA"]
        assert f"10 {letters} 2" in say(option_sentence(Rules.preset(), "ranks"))
        exported = "".join(text for part in card(("J", "JC"), 0) for text in part.itertext())
        assert exported == letters[0]
        assert searchable(row) == searchable(english)


def test_only_full_tycoons_own_titles_are_translated():
    rules = Rules.preset("tycoon-full")
    own = rules.but(titles=["Die Chefin", "Rich", "C", "D", "E"])
    assert say(title_name(rules, "vice-president")) == "Rich"
    assert say(bare_title(own, "president")) == "Die Chefin"
    with using_catalogue(built_in_language("de")):
        assert say(title_name(rules, "vice-president")) == "Reicher"
        assert say(title_name(own, "vice-president")) == "Rich"
        assert say(bare_title(own, "president")) == "Chefin"


def test_a_tags_script_outweighs_its_language():
    tags = "ar", "he-IL", "pa-Arab", "de", "ks-Deva", "zh-Hant"
    assert [*map(direction, tags)] == ["rtl"] * 3 + ["ltr"] * 3


def test_english_that_stands_in_is_marked_and_so_is_the_authors_prose_within_it(club):
    set_language("ar")
    assert run("build").code == 0
    page = Path("site/index.html").read_text("utf-8")
    assert 'data-block="quiz" lang="en" dir="ltr">' in page
    assert '<span lang="en" dir="ltr"><span class="pr-cards' in page
    for written in "Pairs", "Which are legal?":
        assert f'<span lang="ar" dir="rtl">{written}</span>' in page
    assert not re.search('lang="ar" dir="rtl">[^<]*jacks', page)
    assert site_settings("site/index.html")["words"] == {"lang": "en", "dir": "ltr"}


@pytest.mark.parametrize(
    ("language", "opening", "said"),
    [
        ("de", '<div lang="de" dir="ltr"><p>Which', "Buben"),
        ("ar", '<div lang="en" dir="ltr"><p><span lang="ar" dir="rtl">Which', "jacks"),
    ],
)
def test_an_export_speaks_its_sites_language_and_says_which(club, language, opening, said):
    set_language(language)
    assert run("export", "quizzes", "--to", "moodle", "--out", "out.xml").code == 0
    text = Path("out.xml").read_text("utf-8").replace("&lt;", "<").replace("&gt;", ">")
    assert opening in text
    assert said in text
