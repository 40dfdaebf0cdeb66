"""Every widget, found by its folder, and every block that a page can use."""

from importlib import import_module
from pathlib import Path

from president import PresidentError
from president.text.errors import suggestion
from president_site.widgets.arguments import Arguments
from president_site.widgets.declaration import Block, Place, Widget

FOLDER = Path(__file__).parent

WIDGETS: dict[str, Widget] = {
    name: import_module(f"president_site.widgets.{name}.widget").WIDGET
    for name in sorted(file.parent.name for file in FOLDER.glob("*/widget.py"))
}
BLOCKS = {name: reader for widget in WIDGETS.values() for name, reader in widget.blocks.items()}
ONCE_A_PAGE = {name: noun for each in WIDGETS.values() for name, noun in each.once_a_page.items()}
LISTS_LESSONS = {name for each in WIDGETS.values() for name in each.lists_lessons}
OFFERS_EVERY_QUESTION = {name for each in WIDGETS.values() for name in each.offers_every_question}


def read(place: Place, name: str, words: Arguments) -> Block:
    """Check the block `::name words`, or raise `PresidentError` with what is wrong."""
    if name not in BLOCKS:
        raise PresidentError(f"There is no block called '{name}'. {suggestion(name, BLOCKS)}")
    return BLOCKS[name](place, words)
