"""Warnings about special cards that are allowed, but can hardly ever do what they say."""

from collections.abc import Iterator

from president import Rules
from president.rules.idle_powers import IdlePart, Why, idle_parts
from president.rules.wording import OPTION_OF
from president_site.content.mistakes import Mistake
from president_site.content.stated_rules import Presets, base_of
from president_site.content.yaml.node import YamlNode

_ADVICE: dict[Why, str] = {
    "cleared": "Remove one of the two.",
    "too-weak": "To let it cover any set of its size, write 'goes_on: same-size'.",
    "needless": "Change its 'goes_on', add a 'does', or remove it.",
    "no-joker": "Change the jokers, or remove this power.",
}


def idle_power_warnings(at: YamlNode, rules: Rules, presets: Presets) -> Iterator[Mistake]:
    """`at` states `rules`. What they only inherit is told where the preset is stated."""
    inherited = _found(base_of(at, presets))
    for idle, option in _found(rules).items():
        if idle not in inherited:
            start = _place(at, option, idle, rules).node.start_mark
            said = f"Warning: {idle.words} {_ADVICE[idle.why]}"
            yield at.source.pointed(start.line, start.column, said)


def _found(rules: Rules) -> dict[IdlePart, str]:
    """Each with the option that gives its power."""
    powers = rules.all_powers
    return {idle: OPTION_OF[topic] for topic, power in powers for idle in idle_parts(rules, power)}


def _place(at: YamlNode, option: str, idle: IdlePart, rules: Rules) -> YamlNode:
    """The very power in a list, or as near to it as the file has."""
    stated = at[option].data()
    for index, each in enumerate(stated if option == "powers" and isinstance(stated, list) else ()):
        for power in rules.but(powers=[each]).powers:
            if idle in idle_parts(rules, power):
                return at[option][index]
    return at[option]
