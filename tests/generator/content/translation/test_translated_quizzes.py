"""A translation gives an item other prose, and can change nothing else about it."""

from pathlib import Path

import pytest

from president_site.content.library import Library
from president_site.content.translation import quizzes, starting_points, yaml_text
from president_site.model.prose import DrawnCards, InLanguage, TextIn
from president_site.render import choices
from tests.generator.helpers import edited, write

pytestmark = pytest.mark.usefixtures("folder")

ORIGINAL = """\
title: Pairs and more  # shown above the quiz
questions:
  - id: nines
    prompt: Two nines are on the table. Which are legal?
    hint: >-
      See [the rules](rules.md)
      for how many to lay.
    table: 9H 9S
    answers:
      - {play: JC JD, right: true}
      - {play: AH, right: false, explain: One card is too few.}
  - id: deck
    ask: text
    prompt: What does the leader do?
    answers:
      - {text: Lays cards, right: true}
      - {text: Deals, right: false}
examples:
  - id: trick
    title: A short trick
    hands: {Ann: 9H KD, Ben: JC 7S, Cat: 8C QH}
    steps:
      - {player: Ann, play: 9H}
      - player: Ben
        play: JC
        pause:
          - {turn: Cat, right: true, explain: Turns go clockwise.}
          - {turn: Ann, right: false}
        say: Ben lays a jack.  # and not the seven
"""
# Translators' files hold fingerprints like these, so no release may compute them otherwise.
GERMAN = """\
title: Paare und mehr
items:
  nines:
    original: fpdx-czzq
    prompt: Zwei Neunen liegen auf dem Tisch. Was ist erlaubt?
    hint: Schlag :cards[table].
    answers:
      2: {explain: "Nein, :cards[play] ist zu wenig."}
  deck:
    original: jbjg-fngf
    prompt: Was tut, wer ausspielt?
    answers: [{text: Legt Karten}, {text: Gibt}]
  trick:
    original: xlzt-hgqg
    title: Ein kurzer Stich
    steps:
      2:
        say: "Ben legt einen Buben: # 2."
        pause:
          1: {explain: Es geht im Uhrzeigersinn.}
"""
BEST = """\
questions:
  - id: best
    ask: best
    prompt: Ben has one card left. What do you lead?
    hands: {You: 7C 9D 9H, Ben: QS, Cat: 8C 10D KH}
    answers:
      - {play: 7C, right: false, explain: Ben goes out on it.}
      - {play: 9D 9H, right: true, explain: He can't answer a pair.}
"""


def library(text=ORIGINAL):
    (found := Library()).add(write("quizzes/pairs.yaml", text).parent)
    assert not found.mistakes
    return found


def translated(german=GERMAN, original=ORIGINAL, **options):
    write("de/pairs.yaml", german)
    return quizzes.translated(library(original), Path("de"), "de", **options)


def starting_point(original=ORIGINAL):
    found = library(original)
    return starting_points.tree(found, found.quizzes["pairs"])


def said(found):
    return [(each.source_line[each.column - 1 :], each.message) for each in found]


def test_only_the_prose_changes():
    german, english = translated(), library()
    assert german.mistakes == german.warnings == german.untranslated == german.prose.links == []
    assert german.quizzes["pairs"].title == "Paare und mehr"
    nines, deck, trick = (entry.proved for entry in german.entries.values())
    assert nines.hint == ("Schlag ", DrawnCards(("9H", "9S")), ".")
    assert nines.body.choices[1].reason == ("Nein, ", DrawnCards(("AH",)), " ist zu wenig.")
    assert [each.written for each in deck.body.choices] == [("Legt Karten",), ("Gibt",)]
    *_, pause, last = trick.frames
    assert pause.say.body.choices[0].reason == ("Es geht im Uhrzeigersinn.",)
    assert (trick.title, last.say) == ("Ein kurzer Stich", ("Ben legt einen Buben: # 2.",))
    for now, was in zip((nines, deck), english.questions(["nines", "deck"]), strict=True):
        assert (now.stamp, now.scene) == (was.stamp, was.scene)
        assert [*map(choices.code, now.body.choices)] == [*map(choices.code, was.body.choices)]


def test_a_best_answers_explanation_follows_it_to_the_front():
    german = translated("items: {best: {answers: {2: {explain: Ein Paar hat er nicht.}}}}", BEST)
    right, wrong = german.entries["best"].proved.body.choices
    assert right.reason[0].id == "best-is-sure"
    assert right.reason[2:] == ("Ein Paar hat er nicht.",)
    assert wrong.reason[2:] == (InLanguage(("Ben goes out on it.",), "en"),)


def test_what_is_untranslated_is_marked_and_listed_but_is_no_warning():
    some = edited(GERMAN[: GERMAN.index("  trick:")], "    hint: Schlag :cards[table].\n", "")
    german = translated(edited(some, "title: Paare und mehr\n", ""))
    assert [(each.path.parent.name, each.line, each.message) for each in german.untranslated] == [
        ("quizzes", 5, "nines: hint"),
        ("quizzes", 19, "trick"),
        ("quizzes", 1, "the title"),
    ]
    assert german.warnings == []
    assert german.entries["nines"].proved.hint[0].language == "en"
    assert [link for _, link in german.prose.links] == ["rules.md"]
    for title in german.quizzes["pairs"].title, german.entries["trick"].proved.title:
        assert (type(title), title.language) == (TextIn, "en")
    assert translated(some, left=["pai"]).untranslated == []


@pytest.mark.parametrize("now", [ORIGINAL, ORIGINAL.replace("What does", "So what does")])
def test_a_copy_of_the_original_as_it_is_or_was_is_no_translation(now):
    german = translated(yaml_text.block(starting_point()), now)
    assert german.mistakes == german.warnings == []
    assert type(german.entries["deck"].proved.prompt[0]) is InLanguage
    assert [each.message for each in german.untranslated] == ["the whole file"]


def test_a_few_words_may_be_the_same_in_both_but_not_a_sentence():
    same = edited(GERMAN, "Ein kurzer Stich", "A short trick")
    german = translated(edited(same, "Was tut, wer ausspielt?", "What does the leader do?"))
    assert [each.message for each in german.untranslated] == ["deck: prompt"]


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("(rules.md)\n      for", "(rules.md) for", None),
        ("    table: 9H 9S\n", "    TABLE: [9H, 9S]  # a pair\n", None),
        ("{play: JC JD, right: true}", "{right: yes, play: JC JD}", None),
        ("One card is too few", "That is too few", "words"),
        (
            "    hint: >-\n      See [the rules](rules.md)\n      for how many to lay.\n",
            "",
            "words",
        ),
        ("table: 9H 9S", "table: 9H 9D", "cards"),
        ("questions:", "rules: classic\nquestions:", "cards"),
        ("      - {play: JC JD, right: true}\n", "      - {play: pass, right: true}\n", "cards"),
    ],
)
def test_a_change_in_the_original_is_noticed(old, new, changed):
    german = translated(GERMAN[: GERMAN.index("  deck:")], original := edited(ORIGINAL, old, new))
    assert german.mistakes == []
    assert (type(german.entries["nines"].proved.prompt[0]) is InLanguage) == (changed == "cards")
    assert len(german.warnings) == bool(changed)
    for warning in german.warnings:
        assert (warning.line, changed in warning.message) == (4, True)
        now = starting_point(original)["items"]["nines"]["original"]
        now = now if changed == "cards" else now.removesuffix("-for")
        assert f"write 'original: {now}'" in warning.message


@pytest.mark.parametrize(
    ("id", "old", "new"),
    [
        ("deck", "the leader do", "the leader never do"),
        ("trick", "{Ann: 9H KD, Ben: JC 7S, Cat: 8C QH}", "{Ann: 9H KD, Ben: JC 7S, Cat: 8D QH}"),
    ],
)
def test_a_text_questions_words_and_an_examples_hands_are_facts(id, old, new):
    (warning,) = translated(original=edited(ORIGINAL, old, new)).warnings
    assert "shown instead" in warning.message
    assert GERMAN.split("\n")[warning.line - 2] == f"  {id}:"


@pytest.mark.parametrize(
    ("old", "new", "pointed", "words"),
    [
        ("    hint:", "    table: KH KS\n    hint:", "table", "exist only in the original"),
        ("2: {explain", "2: {right: true, explain", "right", "exist only in the original"),
        ("title: Paare", "rules: classic\ntitle: Paare", "rules", "exist only in the original"),
        ("    hint:", "    hnit:", "hnit", "Did you mean 'hint'?"),
        ("  nines:", "  nins:", "nins", "Did you mean 'nines'?"),
        ("      2: {explain", "      3: {explain", "3", "has 2 under 'answers'"),
        ("      2: {explain", "      1: {explain", "explain", "The original has no 'explain'"),
        (", {text: Gibt}", "", "[{text", "has 2 under 'answers'"),
        ("{text: Gibt}", "Gibt", "Gibt", "as in 'text: …'"),
        ("Es geht im", "Ja, es geht im", "es geht", "a comma ends a value"),
        (":cards[table]", ":cards[hand]", "Schlag", "shows no cards for ':cards[hand]'"),
        ("Was tut, wer ausspielt?", "[Was tut er?]", "[Was", "'prompt' should be text"),
        ("  trick:", "  deck: {}\n  trick:", "deck", "given twice"),
        ("Gibt", "Legt Karten", "Legt", "reads the same"),
    ],
)
def test_a_mistake_is_shown_in_the_translation(old, new, pointed, words):
    mistakes = translated(edited(GERMAN, old, new)).mistakes
    assert {each.path for each in mistakes} == {Path("de/pairs.yaml")}
    for at, message in said(mistakes):
        assert at.startswith(pointed)
        assert words in message


def test_translated_prose_is_held_against_the_cards():
    ((at, message),) = said(translated(edited(GERMAN, "Zwei Neunen", "Zwei Damen")).warnings)
    assert at.startswith("Zwei Damen")
    assert "Change the words or the cards" in message


def test_a_missing_fingerprint_is_supplied():
    line = GERMAN.split("\n")[3]
    (warning,) = translated(edited(GERMAN, f"{line}\n", "")).warnings
    assert f"Add the line '{line.strip()}-for'" in warning.message


def test_a_file_may_hold_more_items_than_a_mapping_may_hold_keys():
    item = "  - {id: q%d, ask: order, prompt: Line these up., ranks: 7 8}\n"
    original = "questions:\n" + "".join(item % n for n in range(101))
    german = "items:\n" + "".join(f"  q{n}: {{prompt: Sortier sie.}}\n" for n in range(101))
    assert translated(german, original).entries["q100"].proved.prompt == ("Sortier sie.",)


def test_merged_into_the_original_it_gives_the_same_items():
    german = edited(GERMAN, "Schlag :cards[table].", '"„Leg“ ' + "sehr " * 30 + 'hoch.\\n\\nLos."')
    wanted = translated(german).entries
    text = quizzes.merged(Path("quizzes/pairs.yaml"), Path("de/pairs.yaml"))
    assert "title: Paare und mehr  # shown above the quiz\n" in text
    assert "  # and not the seven\n" in text
    merged = library(text).entries
    assert [merged[id].proved == wanted[id].proved for id in wanted] == [True, False, True]
    assert merged["deck"].proved.body.choices[1].text == "Gibt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_completing_a_translation_only_adds_lines(encoding):
    begun = "# Von Eva\r\nitems:\r\n    trick:\r\n        title: Größer  # gut\r\n    deck:"
    path = write("de/pairs.yaml", begun.encode(encoding))
    path.write_bytes(completed := starting_points.completed(path, starting_point()))
    lines = iter(completed.decode(encoding).split("\r\n"))
    assert all(line in lines for line in begun.split("\r\n"))
    german = quizzes.translated(library(), Path("de"), "de")
    assert german.mistakes == german.warnings == []
    assert german.entries["trick"].proved.title == "Größer"
    assert "Turns go clockwise." in completed.decode(encoding)
    assert starting_points.completed(path, starting_point()) == completed
