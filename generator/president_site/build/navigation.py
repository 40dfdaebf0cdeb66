"""What pages can only be told once all of them have been read."""

from collections.abc import Sequence
from posixpath import dirname

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from president_site.markdown.blocks import PATH_MARK
from president_site.markdown.site import Site
from president_site.render.html import course
from president_site.render.html.markup import resolve_links


class Navigation:
    def __init__(self, site: Site, files: Files, listed: Sequence[Page]) -> None:
        self.site = site
        self.listed = [page for page in listed if page.file.src_uri in site.pages]
        self.pages = [file.page for file in files if file.page and file.src_uri in site.pages]
        self.anchors = {f.src_uri: f.page.present_anchor_ids if f.page else None for f in files}
        self.addresses: dict[str, str] = {}
        """Where each rule and block is. The first page in the navigation to have one wins."""
        for page in reversed([*self.listed, *self.pages]):
            rules = sorted(a for a in page.present_anchor_ids or () if a.startswith("rule-"))
            self.addresses |= {anchor: f"{page.url}#{anchor}" for anchor in rules}
            self.addresses |= dict.fromkeys(site.pages[page.file.src_uri].blocks, page.url)
        self.everything = self.addresses | {file.src_uri: file.url for file in files}

    def fill_in(self) -> None:
        known = self.site.pages
        self.site.pages = {
            page.file.src_uri: known[page.file.src_uri] for page in self.listed
        } | known
        for page in self.pages:
            self.site.pages[page.file.src_uri].title = str(page.title)
            content = page.content or ""
            if PATH_MARK in content:
                content = content.replace(PATH_MARK, course.path(self._lessons(page)))
            page.content = resolve_links(content, self.everything, root(page))

    def _lessons(self, index: Page) -> list[course.Lesson]:
        """The pages beside `index` that ask questions, in the order of the navigation."""
        here = index.file.src_uri
        return [
            course.Lesson(str(page.title), str(page.meta.get("description", "")), name, asked)
            for page in self.listed
            if (name := page.file.src_uri) != here and dirname(name) == dirname(here)
            if (asked := self.site.pages[name].questions)
        ]


def root(page: Page) -> str:
    return get_relative_url(".", page.url).rstrip("/") + "/"
