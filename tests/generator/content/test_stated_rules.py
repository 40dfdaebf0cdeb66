"""Rules with lists in them, in a quiz file and in mkdocs.yml."""

from pathlib import Path
from textwrap import indent

import pytest

from president import Rules
from president.rules.presets import PRESETS
from president_site.content.settings import read_settings
from tests.generator.helpers import PLUGIN, QUIZ, assert_mistakes, edited, run, site_settings, write

pytestmark = pytest.mark.usefixtures("club")

RULES = """\
preset: daifugo
jokers: 2
powers:
  - {cards: 2, goes_on: one-more, does: clears}
  - cards: [3H, 3D]
    Goes on: same size
    does: covers, turns
  - {cards: 3S, laid: on-joker}
titles: [King, Queen, No, 007, Fool]
points: [30, 20, 10]
suit_order: clubs, diamonds, hearts, spades
notes:
  - Last place wears the hat.
  - "One more: no peeking."
"""


def in_quiz(rules):
    write("quizzes/pairs.yaml", f"{QUIZ}rules:\n{indent(rules, '  ')}")


def in_settings(rules):
    write("mkdocs.yml", f"{PLUGIN}      presets:\n        pub:\n{indent(rules, ' ' * 10)}")


def test_lists_are_read_as_they_are_written():
    in_quiz(RULES)
    in_settings(RULES)
    assert run("check").code == 0
    rules = read_settings(Path("mkdocs.yml"), []).presets["pub"]
    assert rules.texts["powers"] == "2 one-more clears; 3D 3H same-size turns covers; 3S on-joker"
    assert (rules.points, rules.suit_order) == ((30, 20, 10), tuple("CDHS"))
    assert rules.notes == ("Last place wears the hat.", "One more: no peeking.")


def test_a_title_that_yaml_takes_for_a_number_or_a_switch_stays_as_typed():
    in_settings(RULES)
    write("docs/index.md", "# Home\n\n::my-rulebook\n")
    assert run("build").code == 0
    pub = site_settings("site/index.html")["presets"][-1]
    assert pub["rules"]["titles"].split("\n") == ["King", "Queen", "No", "007", "Fool"]


@pytest.mark.parametrize("put", [in_quiz, in_settings])
@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("jokers: 2", "runs: any-suits", [("any-suits", "Suits cannot lock")]),
        ("jokers: 2", "jokers: 0", [("{cards: 3S", "this deck has none")]),
        ("jokers: 2", "ranks: 4 5 6 7 8 9 10 J Q K A\nfirst_lead: 4D", [
            ("{cards: 2", "has none"), ("cards: [3H", "has none"), ("{cards: 3S", "has none"),
        ]),
        ("jokers: 2", "answer_size: more-beats\nmust_play: yes\nleader_may_pass: yes", [
            ("more-beats", "(suit_lock)"), ("yes", "(must_play)"),
        ]),
        ("same size", "same sise", [("same sise", "mean 'same-size'")]),
        ("does: clears", "dose: clears", [("dose", "mean 'does'")]),
        ("cards: 2,", "cards: 2H, 2S,", [("2S", "a comma ends")]),
        (", laid: on-joker", "", [("{cards: 3S", "does nothing")]),
        ("on-joker}", "on-joker}" + "\n  - 8 clears" * 9 + "\n  - 9 skips", [("9 skips", "12")]),
        ("Fool", "F" * 25, [("FFF", "1 to 24 characters")]),
        (", Fool", "", [("[King", "five names")]),
        ("20, 10", "20, ten", [("[30", "whole numbers")]),
        (", spades", "", [("clubs", "all four suits")]),
        ('"One more: no peeking."', "One more: no peeking.", [("One more", "in quotes")]),
        ("the hat.", "the hat." + "\n  - Hats." * 9, [('"One more', "room for 10")]),
    ],
)  # fmt: skip
def test_each_fault_is_pinned_with_its_reason(put, old, new, expected):
    put(edited(RULES, old, new))
    assert_mistakes(run("check"), *expected)


@pytest.mark.parametrize("name", [*PRESETS, "PR-002", "Tycoon Full"])
def test_a_sites_preset_may_not_take_a_built_in_name(name):
    write("mkdocs.yml", f"{PLUGIN}      presets: {{{name}: {{preset: party, jokers: 1}}}}\n")
    settings = read_settings(Path("mkdocs.yml"), mistakes := [])
    assert [each.message for each in mistakes] == [
        f"'{name}' is a built-in preset. Rename yours, here and wherever you use it."
    ]
    assert settings.presets == {key: Rules.preset(key) for key in PRESETS}
