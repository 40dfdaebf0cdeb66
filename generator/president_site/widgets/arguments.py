"""Read the words after a block's name. Each function raises `PresidentError` at a wrong one."""

import re
from collections.abc import Sequence

from president import PresidentError, Rules
from president.rules.presets import ALIASES
from president.text.errors import suggestion
from president_site.content.library import Entry
from president_site.content.manifest import Manifest
from president_site.content.schema import code
from president_site.content.spelling import known_spelling
from president_site.content.stated_rules import unknown_preset

Arguments = Sequence[str]


def nothing(words: Arguments) -> None:
    if words:
        raise PresidentError(f"This block takes nothing after its name. Remove '{words[0]}'.")


def some(words: Arguments, what: str) -> Arguments:
    """Require at least one word. `what` names it in the error."""
    if not words:
        raise PresidentError(f"Write the {what} after the block's name.")
    return words


def ids(site: Manifest, words: Arguments) -> list[str]:
    return [known_spelling(word, site.library.entries) for word in some(words, "id")]


def one_id(site: Manifest, words: Arguments) -> str:
    if len(words) > 1:
        raise PresidentError("This block takes one id. Give each its own line.")
    return ids(site, words)[0]


def preset(site: Manifest, words: Arguments) -> Rules:
    """The rules of the preset that `words` names, or the site's default if it is empty."""
    if len(words) > 1:
        raise PresidentError(f"This block takes one preset. Remove '{words[1]}'.")
    settings = site.settings
    if not words:
        return settings.default
    name = str(code(words[0]))
    if found := settings.presets.get(ALIASES.get(name, name)):
        return found
    raise PresidentError(unknown_preset(name, settings.rules))


def quiz_names(site: Manifest, words: Arguments) -> list[str]:
    """The quiz files that `words` names. Together, the words may be one name with spaces."""
    library = site.library
    names = [re.sub(r"\.ya?ml$", "", word) for word in some(words, "quiz file's name")]
    if (spaced := known_spelling(" ".join(names), library.quizzes)) in library.quizzes:
        names = [spaced]
    names = [known_spelling(name, library.quizzes) for name in names]
    for name in names:
        if name in library.quizzes and not (library.quizzes[name].ids or library.mistakes):
            raise PresidentError(f"'{name}' has no questions. Show an example with '::example ID'.")
        if name in library.entries and name not in library.quizzes:
            kind = "question" if library.entries[name].is_question else "example"
            raise PresidentError(f"'{name}' is an id, not a quiz file. Write '::{kind} {name}'.")
        if name not in library.quizzes:
            hint = suggestion(name.removeprefix("quizzes/"), library.quizzes)
            raise PresidentError(f"There is no quiz file called '{name}'. {hint}")
    return names


def entry(site: Manifest, name: str, kind: str | None) -> Entry | None:
    """The item with the id `name`, which must be of this `kind` ("question" or "example") if given.

    Returns None if the id may be in a quiz file that could not be read.
    """
    library = site.library
    if not (found := library.entries.get(name)):
        if library.unread:
            return None
        hint = suggestion(name, library.entries)
        raise PresidentError(f"There is no {kind or 'item'} with the id '{name}'. {hint}")
    actual = "question" if found.is_question else "example"
    if kind and kind != actual:
        raise PresidentError(f"'{name}' is not that kind of item. Write '::{actual} {name}'.")
    return found
