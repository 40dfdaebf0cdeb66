import re

import pytest
from hypothesis import given

from president import Rules
from president.options import OPTIONS, PRESETS
from president_site.live import house, referee
from tests.engine.helpers import any_rules, quick


def text(html):
    return " ".join(re.sub("<[^>]+>", " ", html).split())


@pytest.mark.parametrize("name", OPTIONS)
def test_the_rulebook_changes_with_every_value_of_every_option(name):
    values = list(OPTIONS[name].values)[:4]
    base = Rules.preset("classic", first_lead="7C", equal_rank="beats")
    books = {
        house.book(base.but(**{name: value}).spelling)["sheet"].partition("</h2>")[2]
        for value in values
    }
    assert len(books) == len(values)


@quick(15)
@given(any_rules, any_rules)
def test_any_two_rule_sets_compare_and_drill(first, second):
    html = house.compare(*({"name": "<b>", "rules": rules.spelling} for rules in (first, second)))
    assert html.count("<section") == len(first.changes_from(second))
    assert "<small><b>" not in html
    assert "data-right" in house.drill(first.spelling, {}, 1)


def looked_up(preset, table, play, reversed=False):
    verdicts = referee.verdicts(Rules.preset(preset))
    keys = [key for key, _ in verdicts["plays"]]
    letter = verdicts["grids"][reversed][keys.index(table)][keys.index(play)]
    return verdicts["rulings"][ord(letter) - referee.FIRST_LETTER][:2]


@pytest.mark.parametrize(
    ("dispute", "ruling"),
    [
        (("two-deck", "9x2", "Jx2"), (True, "{Play} beat {table}.")),
        (
            ("party", "9x2", "9x2"),
            (True, "{Play} equal {play}, and these rules allow that. It clears the table."),
        ),
        (
            ("tycoon", "8x1", "9x1"),
            (
                True,
                "{Play} beats {table}. But under these rules, "
                "the first play would already have cleared the table.",
            ),
        ),
        (("two-low", "7x1", "2x1"), (False, "{Play} is weaker than {table}.")),
        (("tycoon", "5x1", "3x1", True), (True, "With the order reversed, {play} beats {table}.")),
    ],
)
def test_the_verdict_tables_hold_the_engines_rulings(dispute, ruling):
    assert looked_up(*dispute) == ruling


def rule(preset, *turns):
    case = {
        "rules": {"preset": preset},
        "players": 4,
        "turns": [[*turn, False, False] for turn in turns],
    }
    return referee.rule(case)


def test_the_referee_names_the_presets_that_would_rule_otherwise():
    ruled = rule("classic", ("9", 1), ("9", 1))
    assert ruled["stopped"]
    assert "Not allowed. A nine only equals a nine" in text(ruled["html"])
    assert "It goes differently under Equal skips; Party Equal" in text(ruled["html"])


@pytest.mark.parametrize("preset", PRESETS)
def test_the_referee_follows_a_trick_to_its_end(preset):
    assert "Ann leads next" in text(rule(preset, ("9", 2), ("", 0), ("", 0), ("", 0))["html"])
