"""Fluent words an unknown value as the default variant, and says nothing. These tests notice.

A selector whose default is `*[other]` takes any value on purpose. Any other is closed: it must have
a variant for each value that the code can send. For scripts, `make types` has tsc check that.
"""

import ast
import inspect
import re
from typing import get_args

import pytest

from president import bots
from president.cards.deck import JOKER, RANKS, SUITS
from president.game import verdicts
from president.game.events import PLACINGS
from president.game.players import MAX_PLAYERS
from president.rules import idle_powers
from president.rules.options import OPTIONS
from president.rules.powers import VALUES
from president.rules.presets import PRESETS
from president.rules.ruleset import Rules
from president.rules.titles import Title
from president.teach import rulebook
from president.teach.coach import advice, prospects
from president.teach.compare import differences
from president.teach.course import puzzles
from president.text.catalogue import built_in
from president_site.model import figures, links
from president_site.pipeline.script_types import is_closed
from president_site.pipeline.words.fluent_files import BUILT_IN, TEXT, compile_language
from president_site.pipeline.words.message_checks import parts
from president_site.pipeline.words.script_words import SCRIPTS_ONLY
from president_site.render import paper


def literals(module, *names):
    """The strings that a module assigns to these names, passes under them, or returns from them."""

    def branches(node):
        match node:
            case ast.Constant(value=str(text)):
                return {text}
            case ast.IfExp(body=one, orelse=other):
                return branches(one) | branches(other)
        return set()

    found = set()
    for node in ast.walk(ast.parse(inspect.getsource(module))):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.keyword(arg=name) if name in names:
                found |= branches(node.value)
            case ast.FunctionDef(name=name) if name in names:
                returns = (each for each in ast.walk(node) if isinstance(each, ast.Return))
                found = found.union(*(branches(each.value) for each in returns))
    assert found
    return found


def of_option(name):
    option = OPTIONS[name]
    in_presets = (getattr(Rules.preset(preset), name) for preset in PRESETS)
    return {option.arguments(value)["value"] for value in (*option.values, *in_presets)}


FIVE_TITLES = [title for title in get_args(Title) if "dishwasher" not in title]
SENT = {
    "power-goes-on": {"on": set(VALUES["goes_on"]) - {"usual"}},
    "power-idle": {"part": idle_powers.LOST_ON_CLEAR, "why": get_args(idle_powers.Why)},
    "edit-power-pick": {"pick": [value for each in VALUES.values() for value in each]},
    "edit-power-step": {"key": ("cards", "suits", *VALUES)},
    "edit-title-of|tycoon-title": {"title": FIVE_TITLES},
    "ordinal.*": {"place": range(1, MAX_PLAYERS + 1)},
    "allowed-jokers": {"facing": literals(verdicts, "_facing") - {"pass"}},
    "pad-gives|swap-takes": {"how": of_option("takes")},
    "pad-gives-back|swap-returns": {"how": of_option("give_back")},
    "pad-demoted": {"how": set(PLACINGS) - {"went-out", "left-over"}},
    "dealt-with-spare": {"how": of_option("spare_cards") - {"dealt"}},
    "scores-unit.*": {"scoring": of_option("scoring") - {"none"}},
    "look-back-grade": {"grade": get_args(advice.Grade)},
    "puzzles-grade|question-grade": {"grade": puzzles.GRADES},
    "book-exceptions": {"where": literals(rulebook, "where")},
    "book-suits": {"matter": literals(rulebook, "suits")},
    "plays-alike": {"why": literals(differences, "why") | {"titles", "notes"}},
    "signed": {"sign": literals(figures, "sign")},
    "paper-letter": {"version": paper.VERSIONS},
    "unreadable-.*": {"what": get_args(links.Readable)},
    "wrong-text-length": {"option": ("titles", "notes")},
    "results-order": {"by": ("name", "class", "date")},
    "ask-keys": {"keys": ("rank", "size")},
    "fact-mover.*": {"value": ("no", "other", "layer", "owner")},
    "fact-lock.*": {"value": ("no", "yes", "fits", "other")},
    "fact-edge.*": {"value": ("no", "worse", "level")},
    **{
        rf"(rule|find-value)-{option.topic}(\..*)?": {"value": of_option(name)}
        for name, option in OPTIONS.items()
    },
    ".*": {
        **{name: of_option(name) for name in OPTIONS},
        "deed": VALUES["does"],
        "laid": VALUES["laid"],
        "rank": (*RANKS, JOKER),
        "suit": SUITS,
        "title": get_args(Title),
        "level": bots.NAMES,
        "lesson": get_args(advice.LessonId),
        "did": literals(prospects, "_kind"),
    },
}
"""The values that Python can send, by message and variable. The first pattern to match counts."""
GRAMMAR = {"case", "article", "clause"}
"""Variables that other messages give with FORM(), and the code never does."""


def values_of(id, name, sent):
    """What a message can be given. A script can send only what the English has a variant for."""
    if id.startswith(SCRIPTS_ONLY):
        selectors = parts(built_in().patterns.get(id, []))
        return next((each["cases"] for each in selectors if each.get("on") == name), None)
    matching = (each for pattern, each in sent.items() if re.fullmatch(pattern, id))
    return next((each[name] for each in matching if name in each), None)


def unworded(patterns, sent=SENT):
    """Each closed selector that lacks a variant, or whose values nobody has listed."""
    for id, pattern in patterns.items():
        for selector in filter(is_closed, parts(pattern)):
            name = selector["on"]
            values = values_of(id, name, sent)
            if values is None and name not in GRAMMAR:
                yield id, name, "List its values in SENT."
            elif lacking := set(map(str, values or ())) - selector["cases"].keys():
                yield id, name, lacking


@pytest.mark.parametrize("language", BUILT_IN)
def test_every_value_that_the_code_can_send_has_its_own_variant(language):
    assert list(unworded(compile_language(TEXT / language).patterns)) == []


def test_a_new_effect_of_a_power_is_noticed():
    sent = {"power-does": {"deed": [*VALUES["does"], "gives"]}}
    patterns = {"power-does": built_in().patterns["power-does"]}
    assert list(unworded(patterns, sent)) == [("power-does", "deed", {"gives"})]
