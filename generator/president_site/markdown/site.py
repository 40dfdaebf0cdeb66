"""What is known about a site while its pages are rendered."""

from dataclasses import dataclass, field

from president_site.content.library import Library
from president_site.content.mistakes import Source
from president_site.content.settings import Settings
from president_site.model.question import Question


@dataclass
class Page:
    site: "Site"
    source: Source
    blocks: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    tested: list[str] = field(default_factory=list)
    """The quizzes that its mixed tests draw on."""
    title: str = ""
    anchors: set[str] = field(default_factory=set)
    """The ids that blocks add, which links may point at."""


@dataclass
class Site:
    settings: Settings
    library: Library
    pages: dict[str, Page] = field(default_factory=dict)
    """By path within docs/. Once all are read, they are in the order of the navigation."""

    def uses(self, *blocks: str) -> bool:
        return any(block in page.blocks for page in self.pages.values() for block in blocks)
