"""Warn of a special card's power that is valid, but can hardly ever take effect."""

from collections.abc import Iterator

from president import Rules
from president.rules.idle_powers import IdlePart, Why, idle_parts
from president.rules.wording import OPTION_OF
from president_site.content.mistakes import Mistake
from president_site.content.yaml.node import YamlNode

_ADVICE: dict[Why, str] = {
    "cleared": "Remove one of the two.",
    "too-weak": "To let it cover any set of its size, write 'goes_on: same-size'.",
    "needless": "Change its 'goes_on', add a 'does', or remove it.",
    "no-joker": "Change the jokers, or remove this power.",
}


def idle_power_warnings(at: YamlNode, rules: Rules, base: Rules) -> Iterator[Mistake]:
    """Warn about the `rules` written at `at`, except for powers inherited from `base`."""
    inherited = _idle_options(base)
    for idle, option in _idle_options(rules).items():
        if idle not in inherited:
            message = f"{idle.words} {_ADVICE[idle.why]}"
            yield _node_of_power(at, option, idle, rules).warning(message)


def _idle_options(rules: Rules) -> dict[IdlePart, str]:
    """Map each idle part of a power to the option that grants the power."""
    powers = rules.all_powers
    return {idle: OPTION_OF[topic] for topic, power in powers for idle in idle_parts(rules, power)}


def _node_of_power(at: YamlNode, option: str, idle: IdlePart, rules: Rules) -> YamlNode:
    """The power's entry in the `powers` list, or else the nearest node in the file."""
    stated = at[option].data()
    for index, each in enumerate(stated if option == "powers" and isinstance(stated, list) else ()):
        for power in rules.but(powers=[each]).powers:
            if idle in idle_parts(rules, power):
                return at[option][index]
    return at[option]
