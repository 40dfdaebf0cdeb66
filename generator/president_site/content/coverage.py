"""Which rule options could change without any question or example noticing."""

from collections.abc import Iterator
from contextlib import suppress

from president import Rules, RulesError
from president.rules.options import OPTIONS
from president_site.content import schema
from president_site.content.checking import Check
from president_site.content.library import CHECKS, Entry, Library
from president_site.content.mistakes import Source
from president_site.content.prose import ProseReader
from president_site.content.yaml_node import Reported, YamlNode


def unnoticed(library: Library) -> list[str]:
    entries = library.entries.values()
    return [name for name in OPTIONS if not any(_notices(entry, name) for entry in entries)]


def _notices(entry: Entry, option: str) -> bool:
    # Almost any change upsets a puzzle, which would prove nothing about what is taught.
    if not entry.stated or isinstance(entry.stated[0], schema.PuzzleQuestion):
        return False
    item, rules = entry.stated
    # Nor does it teach an option that the position could not come up without.
    item = item.model_copy(update={"suppose": True})
    for changed in _changes(rules, option):
        source = Source(entry.at.source.path, [])
        with suppress(Reported):
            CHECKS[type(item)](Check(YamlNode(source, entry.at.node), changed, ProseReader()), item)
        if source.mistakes:
            return True
    return False


def _changes(rules: Rules, option: str) -> Iterator[Rules]:
    """A named rank or card is only switched off: any hand would notice one switched on."""
    values = OPTIONS[option].values
    for value in values[:1] if len(values) > 5 else values:
        if value != getattr(rules, option):
            with suppress(RulesError):
                yield rules.but(**{option: value})
