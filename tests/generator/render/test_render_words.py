"""Whatever the HTML renderer says comes from the catalogue that is in force."""

import re
from types import SimpleNamespace

import pytest

from president import bots
from president.game.players import YOU
from president.rules.options import OPTIONS
from president.text.catalogue import Catalogue, built_in
from president.text.message import Message, using_catalogue
from president_site.model.lesson import Lesson
from president_site.render import cards, scores
from president_site.widgets.progress import html
from president_site.widgets.table import parts

MUTE = Catalogue(dict.fromkeys(built_in().patterns, ("§",)), {})


def test_a_row_of_cards_is_not_remembered_across_languages():
    english = cards.row(("9H", "9S"))
    with using_catalogue(MUTE):
        assert 'aria-label="§"' in cards.row(("9H", "9S"))
    assert cards.row(("9H", "9S")) == english


def test_no_level_or_scoring_falls_back_on_the_name_of_another():
    for level in bots.NAMES:
        assert str(Message("rivals", level=level)).lower() == level
    for scoring in set(OPTIONS["scoring"].values) - {"none"}:
        assert str(Message("scores-unit", scoring=scoring)).lower() == scoring


def test_each_download_names_its_round():
    known, unknown = parts.sharing({1: 4}), parts.sharing({1: 0, 2: 0, 3: 0})
    assert re.findall("Download [^<]*", known + unknown) == [
        "Download round 4",
        "Download a later round",
        "Download one round on",
        "Download two rounds on",
    ]


@pytest.mark.parametrize(
    ("winners", "said"),
    [
        ([0], "You win the match"),
        ([1], "Ben wins the match"),
        ([0, 1], "You and Ben share the match"),
    ],
)
def test_the_end_of_a_match_agrees_with_its_winners(winners, said):
    assert str(scores.ending(SimpleNamespace(winners=winners), [YOU, "Ben"])) == said


def test_a_lesson_with_one_question_counts_it_in_the_singular():
    lesson = Lesson("Pairs", "", "pairs.md", [SimpleNamespace(id="nines", stamp="")])
    assert ">1 question<" in html.path([lesson])
