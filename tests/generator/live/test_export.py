import yaml
from hypothesis import given

from president import Rules
from president_site.live.export import rules_yaml
from tests.engine.helpers import any_rules, quick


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
