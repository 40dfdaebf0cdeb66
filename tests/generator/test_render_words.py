"""Whatever the HTML renderer says comes from the catalogue that is in force."""

import ast
import re
from html.parser import HTMLParser
from pathlib import Path
from types import SimpleNamespace

import pytest

import president_site
from president import bots
from president.game.players import YOU
from president.rules.options import OPTIONS
from president.text.catalogue import Catalogue, built_in
from president.text.message import Message, speaking
from president_site.render.html import cards, course, practice_table, scores, tools

SOURCES = [
    path
    for folder in ("model", "render", "content")
    for path in (Path(president_site.__file__).parent / folder).rglob("*.py")
]
MUTE = Catalogue(dict.fromkeys(built_in().patterns, ("§",)), {})


class Heard(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.said = []
        self.feed(html)

    def handle_data(self, data):
        self.said.append(data)

    def handle_starttag(self, tag, attrs):
        spoken = ("aria-label", "placeholder", "title", "data-note")
        self.said += [value for name, value in attrs if name in spoken]


@pytest.mark.parametrize(
    "shell",
    [
        practice_table.shell,
        tools.my_rulebook,
        tools.drills,
        tools.compare,
        tools.referee,
        course.review,
        course.progress,
    ],
)
def test_a_shell_has_no_words_of_its_own(shell):
    with speaking(MUTE):
        said = " ".join(Heard(shell()).said)
    assert "§" in said
    assert not re.findall("[A-Za-z]+", said)


def test_a_row_of_cards_is_not_remembered_across_languages():
    english = cards.row(("9H", "9S"))
    with speaking(MUTE):
        assert 'aria-label="§"' in cards.row(("9H", "9S"))
    assert cards.row(("9H", "9S")) == english


def test_every_message_named_is_in_the_catalogue():
    named = {
        node.args[0].value
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Message"
    }
    assert len(named) > 100
    assert named <= built_in().patterns.keys()


def test_no_level_or_scoring_falls_back_on_the_name_of_another():
    for level in bots.NAMES:
        assert str(Message("new-match-level", level=level)).lower() == level
    for scoring in set(OPTIONS["scoring"].values) - {"none"}:
        assert str(Message("scores-unit", scoring=scoring)).lower() == scoring


def test_each_download_names_its_round():
    known, unknown = practice_table.sharing({1: 4}), practice_table.sharing({1: 0, 2: 0, 3: 0})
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
