"""Which rules could change without any question or example noticing."""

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

Instead = Callable[[Rules], Iterable[object]]
"""The values to try in place of an option's, under an item's rules."""


def unnoticed(library: Library) -> list[str]:
    """Each option that nothing notices and, of the others, each such form: `swap: 3+2+1`."""

    def noticed(name: str, instead: Instead) -> bool:
        return any(_notices(entry, name, instead) for entry in library.entries.values())

    missed = []
    for name in OPTIONS:
        if name != "notes" and not noticed(name, partial(_other_values, name)):
            missed.append(name)
        else:
            missed += [
                f"{name}: {form}" for form, other in _forms(name) if not noticed(name, other)
            ]
    return missed


def _notices(entry: Entry, option: str, instead: Instead) -> bool:
    # Almost any change upsets a puzzle or a measured answer, and shows nothing of what is taught.
    if not entry.stated or isinstance(entry.stated[0], schema.PuzzleQuestion | schema.BestQuestion):
        return False
    item, rules = entry.stated
    for value in instead(rules):
        source = Source(entry.at.source.path, [])
        with suppress(Reported, RulesError):
            check = Check(
                YamlNode(source, entry.at.node), rules.but(**{option: value}), ProseReader()
            )
            # Nor does it teach an option that the position could not come up without.
            CHECKS[type(item)](check, item.model_copy(update={"suppose": True}))
        if source.mistakes:
            return True
    return False


def _other_values(name: str, rules: Rules) -> list[object]:
    """A house rule or a named rank is only taught where it is on: many hands would notice one."""
    option, value = OPTIONS[name], getattr(rules, name)
    if name == "titles" and value not in option.values[:2]:  # A table's own are only labels.
        return []
    only_off = option.house or isinstance(option, NamingOption)
    return [each for each in ([DEFAULTS[name]] if only_off else option.values) if each != value]


def _forms(name: str) -> Iterator[tuple[str, Instead]]:
    """The values and parts of an option that are each a rule of their own."""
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
                yield value, partial(_in_place_of, name, value)


def _in_place_of(name: str, value: str, rules: Rules) -> list[object]:
    return _other_values(name, rules) if getattr(rules, name) == value else []


def _finishes_without_strongest(rules: Rules) -> list[object]:
    rest = [each for each in rules.forbidden_finish if each != STRONGEST]
    return [rest] if STRONGEST in rules.forbidden_finish else []


def _powers_without(key: str, word: str, rules: Rules) -> list[object]:
    def lesser(power: Power) -> Power:
        if key == "does":
            return power._replace(does=tuple(deed for deed in power.does if deed != word))
        return power._replace(**{key: VALUES[key][0]}) if getattr(power, key) == word else power

    rest = tuple(each for each in map(lesser, rules.powers) if each.overrides or each.does)
    return [rest] if rest != rules.powers else []
