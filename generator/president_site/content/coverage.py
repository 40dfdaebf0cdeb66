"""For `check --coverage`: find the rule options that no question or example depends on."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from president import Rules, RulesError
from president.rules.list_options import STRONGEST
from president.rules.option_kinds import NamingOption, Option
from president.rules.options import DEFAULTS, OPTIONS
from president.rules.powers import VALUES, Power
from president_site.content import schema
from president_site.content.checks.checking import Check
from president_site.content.library import CHECKS, Entry, Library
from president_site.content.mistakes import Source
from president_site.content.prose.parsing import ProseReader
from president_site.content.yaml.node import Reported, YamlNode

Alternatives = Callable[[Rules], Iterable[object]]
"""Takes an item's rules, and returns other values to try for one option."""


def unnoticed(library: Library) -> list[str]:
    """The options, and single values such as `swap: 3+2+1`, whose change would fail no item."""

    def noticed(name: str, alternatives: Alternatives) -> bool:
        return any(_depends_on(entry, name, alternatives) for entry in library.entries.values())

    missed = []
    for name in OPTIONS:
        if name != "notes" and not noticed(name, partial(_other_values, name)):
            missed.append(name)
        else:
            missed += [
                f"{name}: {form}" for form, other in _variants(name) if not noticed(name, other)
            ]
    return missed


def _depends_on(entry: Entry, option: str, alternatives: Alternatives) -> bool:
    """Whether the item fails its check when `option` takes one of the alternative values."""
    # Almost any change breaks a puzzle or a best move, so these prove nothing about coverage.
    if not entry.stated or isinstance(entry.stated[0], schema.PuzzleQuestion | schema.BestQuestion):
        return False
    item, rules = entry.stated
    for value in alternatives(rules):
        source = Source(entry.at.source.path, [])
        with suppress(Reported, RulesError):
            check = Check(
                YamlNode(source, entry.at.node), rules.but(**{option: value}), ProseReader()
            )
            # With `suppose`, a position that merely can't arise doesn't count as a failure.
            CHECKS[type(item)](check, item.model_copy(update={"suppose": True}))
        if source.mistakes:
            return True
    return False


def _other_values(name: str, rules: Rules) -> list[object]:
    """The values to try. A house rule or named rank is only turned off: on, it breaks too much."""
    option, value = OPTIONS[name], getattr(rules, name)
    if name == "titles" and value not in option.values[:2]:  # Custom titles are only labels.
        return []
    only_off = option.house or isinstance(option, NamingOption)
    return [each for each in ([DEFAULTS[name]] if only_off else option.values) if each != value]


def _variants(name: str) -> Iterator[tuple[str, Alternatives]]:
    """The values and parts of an option that count as separate rules, and so need coverage."""
    option = OPTIONS[name]
    if name == "powers":
        for key, words in VALUES.items():
            for word in words if key == "does" else words[1:]:
                yield word, partial(_powers_without, key, word)
    elif name == "forbidden_finish":
        yield STRONGEST, _finishes_without_strongest
    elif type(option) is Option and len(option.values) > 2:
        for value in option.values:
            if value != DEFAULTS[name] and not str(value).isdigit() and value != "none":
                yield value, partial(_other_values_if, name, value)


def _other_values_if(name: str, value: str, rules: Rules) -> list[object]:
    return _other_values(name, rules) if getattr(rules, name) == value else []


def _finishes_without_strongest(rules: Rules) -> list[object]:
    rest = [each for each in rules.forbidden_finish if each != STRONGEST]
    return [rest] if STRONGEST in rules.forbidden_finish else []


def _powers_without(key: str, word: str, rules: Rules) -> list[object]:
    def without_word(power: Power) -> Power:
        if key == "does":
            return power._replace(does=tuple(deed for deed in power.does if deed != word))
        return power._replace(**{key: VALUES[key][0]}) if getattr(power, key) == word else power

    rest = tuple(each for each in map(without_word, rules.powers) if each.overrides or each.does)
    return [rest] if rest != rules.powers else []
