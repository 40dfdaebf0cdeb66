import pytest
import yaml
from hypothesis import given

from president import Position, Rules
from president_site.model.saved_game import Start
from president_site.render.quiz_yaml import rules_yaml
from president_site.widgets.table.download import example
from president_site.widgets.table.game import Round
from tests.engine.helpers import any_rules, quick
from tests.generator.helpers import load


def read_back(rules):
    stated = yaml.safe_load(rules_yaml(rules))["rules"]
    options = stated if isinstance(stated, dict) else {"preset": stated}
    return Rules.preset(options.pop("preset"), **options)


@quick(100)
@given(any_rules)
def test_any_rules_read_back_from_their_yaml(rules):
    assert read_back(rules) == rules


def test_titles_and_notes_are_quoted():
    awkward = ['a: "b" #c', "no", "[1, 2]", "- \\n 👑", "Daifugō"]
    rules = Rules.preset("classic", titles=awkward, notes=awkward)
    assert read_back(rules) == rules


def test_only_lists_take_more_than_a_line():
    assert rules_yaml(Rules.preset("daifugo", powers="none")) == (
        "rules: {preset: daifugo, powers: none}"
    )
    assert rules_yaml(Rules.preset("classic", powers="3H 3D same-size covers")) == (
        "rules:\n  preset: classic\n  powers:\n"
        "    - {cards: 3D 3H, goes_on: same-size, does: covers}"
    )


@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize(
    "name",
    ["null", "NULL", "yes", "No", "none", "1", "~", "Ann: B", "Ann, B", "#1", "<<", "*", "'", "\\",
     "“Ann”", 'a: "b"', "a: “b”, c", "[x]", "- a", "!a", "👑"],
)  # fmt: skip
def test_a_downloaded_round_passes_the_check_whatever_a_player_is_called(name):
    position = Position.setup(Rules.preset(), ["9H", "7C KD", "8C 8D"], 1, last_places=[0, 1, 2])
    names = ("Ben", name, "Cat")
    states = [(start := Start.of(position, names)).match(seed=0)]
    for move in "7C", "8C", "9H", "KD":
        states.append(states[-1].play(move))
    text = example(Round(start, states), "Round one")
    [entry] = load(text.encode()).entries.values()
    assert entry.proved.frames[0].scene.names == names
    assert yaml.safe_load(text)["examples"][0]["lead"] == name
