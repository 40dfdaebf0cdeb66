"""The MkDocs plugin: it hands pages to the library, and the library's files to MkDocs."""

import logging
from pathlib import Path
from posixpath import dirname
from typing import Literal

from jinja2 import Environment
from mkdocs.config import base
from mkdocs.config import config_options as c
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import get_relative_url

from president_site import assets, offline
from president_site.content.library import Library
from president_site.mistakes import Mistake, Source, summary
from president_site.pages import blocks, links
from president_site.pages.extension import President
from president_site.pages.site import Page, Site
from president_site.runtime import bundle
from president_site.runtime.download import RuntimeUnavailable
from president_site.settings import read_settings
from president_site.views import course
from president_site.views.html import h, resolve_links

log = logging.getLogger("mkdocs.plugins.president")


class PresidentConfig(base.Config):  # type: ignore[no-untyped-call]
    quizzes = c.Type(str, default="quizzes")
    theme = c.Type(bool, default=False)
    offline = c.Type(bool, default=False)
    # `settings` reads these two from the file.
    table = c.Optional(c.Type((str, dict)))
    presets = c.Optional(c.Type(dict))


class PresidentPlugin(BasePlugin[PresidentConfig]):  # type: ignore[no-untyped-call]
    serving = False
    checking = False
    """Find mistakes, but leave out everything that only a browser needs."""

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        path = Path(config.config_file_path)
        self.mistakes: list[Mistake] = []
        settings = read_settings(path, self.mistakes)
        self.site = Site(settings, Library(settings.rules, self.mistakes))
        if (quizzes := path.parent / self.config.quizzes).is_dir():
            self.site.library.add(quizzes)
            config.watch.append(str(quizzes))
        links.LinkWarnings(self.site, self._source(path))
        config.markdown_extensions.append(President(lambda: self.page))  # type: ignore[arg-type]
        config.extra_css[:0] = assets.stylesheets(self.config.theme)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for path in assets.static_files():
            uri = f"{assets.FOLDER}/{path.relative_to(assets.WEB).as_posix()}"
            files.append(File.generated(config, uri, abs_src_path=str(path)))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.order = nav.pages

    def on_page_read_source(self, /, *, page: MkDocsPage, config: MkDocsConfig) -> str | None:
        path = Path(page.file.abs_src_path or page.file.src_uri)
        self.page = self.site.pages[page.file.src_uri] = Page(
            self.site, Source(path, self.mistakes)
        )
        try:
            self.page.source.lines = page.file.content_string.splitlines()
        except UnicodeDecodeError:
            self.page.source.report(0, 0, "This page is not UTF-8. Save it as plain UTF-8 text.")
            return ""
        return None

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> None:
        page.present_anchor_ids = (page.present_anchor_ids or set()) | self.page.anchors

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has been read, so links between them can be filled in."""
        pages = {f.src_uri: f.page for f in files if f.page and f.src_uri in self.site.pages}
        links.check_quiz_links(
            self.site, {f.src_uri: f.page.present_anchor_ids if f.page else None for f in files}
        )
        self.addresses: dict[str, str] = {}
        for name in dict.fromkeys([*(page.file.src_uri for page in self.order), *pages]):
            if page := pages.get(name):
                rules = (a for a in sorted(page.present_anchor_ids or ()) if a.startswith("rule-"))
                found = {anchor: f"{page.url}#{anchor}" for anchor in rules}
                self.addresses = (
                    found | dict.fromkeys(self.site.pages[name].blocks, page.url) | self.addresses
                )
        self.everything = self.addresses | {file.src_uri: file.url for file in files}
        for page in pages.values():
            content = page.content or ""
            if blocks.PATH_MARK in content:
                content = content.replace(blocks.PATH_MARK, course.path(self._lessons(page)))
            page.content = resolve_links(content, self.everything, _root(page))
        try:
            wanted = self.site.uses(*blocks.LIVE, "puzzle") and not self.checking
            self.runtime = (
                bundle.prepare() if wanted and (self.serving or not self.mistakes) else None
            )
        except RuntimeUnavailable as error:
            raise PluginError(str(error)) from None
        installable = self.config.offline and not self.serving
        self.head = assets.Head(self.site, self.addresses, self.runtime, installable)

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        used = (
            self.site.pages[page.file.src_uri].blocks
            if page.file.src_uri in self.site.pages
            else []
        )
        output = output.replace("</head>", f"{self.head.html(_root(page), used)}</head>", 1)
        if self.serving and self.mistakes:
            output = output.replace(
                "</body>", f"{h('pre.mistakes', summary(self.mistakes))}</body>"
            )
        return _named_search(output)

    def on_post_template(
        self, output_content: str, /, *, template_name: str, config: MkDocsConfig
    ) -> str:
        return _named_search(output_content)

    @event_priority(-100)  # Last, as the offline copy lists what other plugins write.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.mistakes and not self.serving:
            raise PluginError(f"\n{summary(self.mistakes)}")
        if self.mistakes:
            # A preview shows its mistakes and carries on, so that it recovers when they are mended.
            log.error("\n%s", summary(self.mistakes))
        if not self.checking:
            out = Path(config.site_dir)
            assets.write(out, self.site, self.everything, self.addresses, self.runtime)
            if self.head.installable:
                offline.write(out, config.site_name)

    def _source(self, path: Path) -> Source:
        return Source(path, self.mistakes, path.read_text("utf-8", "replace").splitlines())

    def _lessons(self, index: MkDocsPage) -> list[course.Lesson]:
        """The pages beside `index` that ask questions, in the order of the navigation."""
        here = index.file.src_uri
        return [
            course.Lesson(str(page.title), str(page.meta.get("description", "")), name, asked)
            for page in self.order
            if (name := page.file.src_uri) != here and dirname(name) == dirname(here)
            if (asked := self.site.pages[name].questions)
        ]


def _root(page: MkDocsPage) -> str:
    return get_relative_url(".", page.url).rstrip("/") + "/"


def _named_search(html: str) -> str:
    """Material leaves its search dialog without a name for screen readers."""
    return html.replace(
        'data-md-component="search" role="dialog"',
        'data-md-component="search" role="dialog" aria-label="Search"',
        1,
    )
