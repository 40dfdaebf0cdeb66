"""Declares the rulebook's blocks. Only `::my-rulebook` follows the visitor's own rules."""

from functools import partial
from typing import get_args

from president import PresidentError
from president.rules.option_kinds import Section
from president.text.errors import suggestion
from president_site.content.manifest import Manifest
from president_site.content.schema import code
from president_site.widgets import arguments
from president_site.widgets.arguments import Arguments
from president_site.widgets.declaration import Block, DataFiles, Place, Widget, for_preset, plain
from president_site.widgets.rulebook import calls, html


def _chapter(place: Place, words: Arguments) -> Block:
    known = {str(each): each for each in get_args(Section)}
    names = [str(code(word)) for word in arguments.some(words, "chapter's name")]
    preset = names[:1] if names[1:] and names[0] not in known else []
    if unknown := next((name for name in names[len(preset) :] if name not in known), None):
        raise PresidentError(
            f"There is no chapter called '{unknown}'. {suggestion(unknown, known)}"
        )
    wanted = [known[name] for name in names[len(preset) :]]
    return Block(partial(html.chapters, arguments.preset(place.site, preset), wanted))


def _books(site: Manifest) -> DataFiles:
    """A data file for each of the site's presets, so that reading its rulebook needs no engine."""
    if site.uses("my-rulebook"):
        for index, rules in enumerate(site.offered_rules.values()):
            yield f"rulebook-{index}.json", calls.book(rules.spelling)


WIDGET = Widget(
    blocks={
        "rulebook": for_preset(html.rulebook),
        "chapter": _chapter,
        "sheet": for_preset(html.sheet),
        "my-rulebook": plain(html.shell, needs_engine=True),
    },
    elements={"pr-rulebook": "rulebook.js", "pr-sheet": "sheet.js"},
    data=_books,
)
