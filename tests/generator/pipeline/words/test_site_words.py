"""The words that a site speaks: ours for its language, and the author's own."""

import re

import pytest

from president.text.catalogue import built_in
from president.text.message import Message, capital, say, using_catalogue
from president_site.content.manifest import read_quizzes
from president_site.pipeline.words.fluent_files import (
    BUILT_IN,
    TEXT,
    built_in_language,
    faults_in,
    read_messages,
    without_messages,
)
from president_site.pipeline.words.message_checks import dead_variants
from president_site.pipeline.words.site_words import site_words
from tests.generator.helpers import CONFIG, write

pytestmark = pytest.mark.usefixtures("folder")

BEATS = Message("list-and", first="A", second="B")


def words(language, own=None):
    theme = CONFIG.replace("material}", f"material, language: {language}}}")
    config = write("mkdocs.yml", f"{theme}  - president\n").resolve()
    if own is not None:
        write(f"languages/{language}/own.ftl", own)
    site = read_quizzes(config)
    return site_words(site), site


def said(catalogue, message):
    with using_catalogue(catalogue):
        return say(message)


@pytest.mark.parametrize("language", BUILT_IN)
def test_each_built_in_language_has_every_message_and_no_other(language):
    assert list(map(str, faults_in(language))) == []


@pytest.mark.parametrize(
    ("language", "spoken", "text"),
    [("de", "de", "A und B"), ("fr", "fr", "A et B"), ("pt-BR", "en", "A and B")],
)
def test_the_words_follow_the_themes_language_or_are_english(language, spoken, text):
    catalogue, site = words(language)
    assert (catalogue.language, said(catalogue, BEATS), site.warnings) == (spoken, text, [])


@pytest.mark.parametrize("saved", [str.encode, lambda t: t.replace("\n", "\r\n").encode("utf-16")])
def test_an_author_rewords_one_message_and_keeps_the_rest(saved):
    own = "# Ours\ntitle = { $title ->\n  [scum] Arschloch\n *[other] Chef\n}\n"
    catalogue, site = words("de", saved(own))
    assert said(catalogue, Message("title", title="scum")) == "Arschloch"
    assert (said(catalogue, BEATS), site.mistakes, site.warnings) == ("A und B", (), [])
    assert said(built_in_language("de"), Message("title", title="scum")) == "Bettler"


@pytest.mark.parametrize(
    ("own", "where", "cause"),
    [
        ("list-and = { $first } &\n  { $secnd }", (3, 5), r"no \$secnd.*\$first, \$second"),
        ("number = { $cuont ->\n *[a] x\n}", (2, 12), r"no \$cuont"),
        ("list-and = { mine }\nmine = { $third }", (3, 10), r"'list-and' is given no \$third"),
        ("list-and = { first } & { $second }", (2, 14), r"no message called 'first'.*with \$"),
        ("pages-quiz = { number }", (2, 1), r"no \$count"),
        ("number = { card-count }", (2, 1), "leads back to itself"),
        ("pages-quiz = { script-update }", (2, 16), "Only other script- messages"),
        ("list-and = { $first", (3, 1), "not valid Fluent"),
        ("pages-search = Again", (2, 1), "given twice"),
    ],
)
def test_a_fault_in_a_message_is_a_mistake_at_its_line(own, where, cause):
    catalogue, site = words("en", f"pages-search = Find\n{own}\n")
    [mistake] = site.mistakes
    assert (mistake.path.name, mistake.line, mistake.column) == ("own.ftl", *where)
    assert re.search(cause, mistake.message)
    assert said(catalogue, BEATS) == "A and B"


def test_a_message_that_nothing_says_is_a_warning():
    _, site = words("en", "\nlist-an = and\n")
    [warning] = site.warnings
    assert warning.line == 2 and "Did you mean 'list-and'?" in warning.message


def test_a_new_language_is_told_what_it_lacks_and_is_english_until_most_is_there():
    catalogue, site = words("pl", "list-and = { $first } i { $second }\n")
    assert (catalogue.language, said(catalogue, BEATS)) == ("en", "A i B")
    assert 20 < len(site.warnings) < 100

    german = TEXT / "de"
    whole = "\n".join(file.read_text("utf-8") for file in german.glob("*.ftl"))
    catalogue, site = words("pl", re.sub(r"(?m)^pages-search = .*", "", whole))
    [warning] = site.warnings
    assert (catalogue.language, site.mistakes) == ("pl", ())
    assert warning.source_line == "pages-search = Search" and "missing in 'pl'" in warning.message
    assert catalogue.patterns["pages-search"] == built_in().patterns["pages-search"]


CARDS = "card-count = { $count ->\n [one] karta\n [few] karty\n *[many] kart\n}\n"


def test_a_half_written_language_counts_by_its_own_rules():
    catalogue, _ = words("pl", CARDS)
    counted = [said(catalogue, Message("card-count", count=n)) for n in (1, 2, 5)]
    assert counted == ["karta", "karty", "kart"]


def test_english_that_fills_a_gap_counts_as_english():
    """In Russian 21 is `one`."""
    german = (TEXT / "de").glob("*.ftl")
    whole = "\n".join(without_messages(file, ["card-count", "number"]) for file in german)
    catalogue, _ = words("ru", whole)
    assert (catalogue.language, said(catalogue, Message("card-count", count=21))) == (
        "ru",
        "21 cards",
    )


def test_a_capital_is_that_of_the_language_of_the_first_word():
    own = "you = iyi oyuncu\npages-quiz = { CAPITAL(you) }\n"
    catalogue, _ = words("tr", own)
    assert said(catalogue, Message("pages-quiz")) == "İyi oyuncu"
    assert said(catalogue, capital(Message("list-and", first=Message("you"), second="x")))[0] == "İ"
    assert said(catalogue, capital(Message("list-and", first="it", second="x"))) == "It and x"


def test_rules_that_are_named_by_their_key_get_the_sites_capital():
    theme = CONFIG.replace("material}", "material, language: tr}")
    config = write("mkdocs.yml", f"{theme}  - president: {{presets: {{iki-deste: {{decks: 2}}}}}}")
    assert read_quizzes(config.resolve()).settings.presets["iki-deste"].name == "İki deste"


@pytest.mark.parametrize(
    ("own", "is_mistake", "cause"),
    [
        (CARDS.replace("few", "fwe"), True, r"\[fwe\].*\[one\], \[few\], \[many\], \[other\]"),
        (CARDS.replace("few", "Few"), True, r"\[Few\] would never"),
        (CARDS.replace("few", "two"), False, r"\[two\] would never"),
        (
            CARDS.replace("$count", 'NUMBER($count, type: "ordinal")').replace("one", "1"),
            False,
            "few",
        ),
        ("title = { $title ->\n [scum] a\n [presidnet] b\n *[other] c\n}", False, "'president'"),
    ],
)
def test_a_variant_that_would_never_be_chosen_is_reported_at_its_key(own, is_mistake, cause):
    _, site = words("pl", own)
    [found] = site.mistakes if is_mistake else (w for w in site.warnings if w.path.stem == "own")
    assert (found.line, found.column) == (3, 3) and re.search(cause, found.message)


@pytest.mark.parametrize("language", BUILT_IN)
def test_every_variant_of_ours_can_be_chosen(language):
    own = read_messages(TEXT / language, [])
    models = [built_in_language(each).patterns for each in BUILT_IN]
    assert dead_variants(own, built_in_language(language).patterns, models, language) == ([], [])


def test_a_placeholder_that_only_some_variants_are_given_shows_as_itself_in_the_rest():
    catalogue, site = words("en", "placed-as = { $name } ({ $place })\n")
    assert said(catalogue, Message("placed-as", name="Boss")) == "Boss ({$place})"
    assert site.mistakes == ()


def test_messages_that_are_still_as_they_were_copied_are_listed_as_untranslated():
    copied = "pages-search = Search\npuzzle-prompt = Go out first, whatever they do.\n"
    [note] = words("es", copied)[1].library.untranslated
    assert (note.line, note.message) == (2, "'puzzle-prompt'")


def test_an_indented_message_is_a_warning():
    [warning] = words("en", "question-check = Sure?\n pages-search = Find\n")[1].warnings
    assert (warning.line, warning.column) == (2, 2) and "indent" in warning.message


@pytest.mark.parametrize("name", ["a.ftl", "EN/a.ftl", "en-GB/a.ftl", "en/x/a.ftl", "en/a.ftl.txt"])
def test_messages_where_nothing_reads_them_are_a_warning(name):
    for each in name, "es/begun.ftl", "notes.txt":
        write(f"languages/{each}", "pages-search = Find\n")
    [warning] = words("en")[1].warnings
    assert warning.path.match(name) and "languages/en/" in warning.message
