"""The MkDocs plugin: it runs each stage of the build at the right one of MkDocs' events."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment
from mkdocs.config import base
from mkdocs.config import config_options as c
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from president_site.build import assets, search
from president_site.build.finish import Finish, Options
from president_site.build.hosts import mkdocs_site
from president_site.build.runtime.download import RuntimeUnavailable
from president_site.build.scan import Document, scan
from president_site.content.mistakes import Mistake, summary
from president_site.content.settings import read_settings
from president_site.markdown.extension import President
from president_site.markdown.manifest import QUIZZES, quiz_folder, read_quizzes
from president_site.markdown.syntax import without_blocks

FIRST, LAST = 200, -200
"""Beyond the priorities that other plugins are advised to use."""

log = logging.getLogger("mkdocs.plugins.president")


class PresidentConfig(base.Config):  # type: ignore[no-untyped-call]
    quizzes = c.Type(str, default=QUIZZES)
    theme = c.Type(bool, default=False)
    offline = c.Type(bool, default=False)
    # `settings` reads these two from the file, where it can point at a mistake.
    table = c.Optional(c.Type(object))
    presets = c.Optional(c.Type(object))


class PresidentPlugin(BasePlugin[PresidentConfig]):  # type: ignore[no-untyped-call]
    serving = False
    server: LiveReloadServer | None = None
    checking = False
    """Find mistakes, but leave out everything that only a browser needs."""

    def load_config(self, options: dict[str, Any], config_file_path: str | None = None) -> Any:
        """The earliest chance to refuse an oversized file, which MkDocs is about to expand."""
        mistakes: list[Mistake] = []
        if config_file_path and not read_settings(Path(config_file_path), mistakes).readable:
            raise Abort(summary(mistakes))
        return super().load_config(options, config_file_path)

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.serving = command == "serve"

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> None:
        self.server = server

    @property
    def mistakes(self) -> Sequence[Mistake]:
        return self.finish.mistakes if self.finish else self.manifest.mistakes

    # Scan

    def on_config(self, config: MkDocsConfig) -> None:
        self.working_on = path = Path(config.config_file_path)
        """The file to blame if MkDocs crashes."""
        self.finish: Finish | None = None
        self.manifest = read_quizzes(path, self.config.quizzes)
        if (quizzes := quiz_folder(path, self.config.quizzes)).is_dir():
            config.watch.append(str(quizzes))
            if self.server:  # MkDocs reads `watch` once, perhaps before the folder was made.
                self.server.watch(str(quizzes))
        config.markdown_extensions[:] = [
            *filterfalse(mkdocs_site.is_ours, config.markdown_extensions),
            President(lambda: self.manifest, mkdocs_site.page_of),  # type: ignore[list-item]
        ]
        config.extra_css[:0] = assets.stylesheets(self.config.theme)
        self.options = Options(
            path,
            mkdocs_site.LUNR,
            offline_name=config.site_name if self.config.offline and not self.serving else None,
            page_links=mkdocs_site.take_over(config.validation.links),
            nav_links=mkdocs_site.take_over(config.validation.nav),
        )

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for name, path in assets.static_files().items():
            files.append(mkdocs_site.Announced.generated(config, name, abs_src_path=str(path)))
        if words := files.get_file_from_path(search.WORDS_FILE):
            files.remove(words)
            plugin = config.plugins.get("material/search")
            if words.abs_src_path and plugin and plugin.config.enabled:
                self.options = replace(self.options, words_file=Path(words.abs_src_path))

    @event_priority(FIRST)  # The links that the author wrote, and none that a plugin adds.
    def _note_nav_links(self, nav: Navigation, /, **_: object) -> None:
        self.nav_links = mkdocs_site.nav_links(nav.items)

    @event_priority(LAST)
    def _scan(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        shown = InclusionLevel.is_in_serve if self.serving else InclusionLevel.is_included
        self.documents: dict[str, Document] = {}
        pages = {}
        for file in files.documentation_pages(inclusion=shown):
            if file.page:
                self.documents[file.src_uri] = document = mkdocs_site.read(file.page)
                config._current_page = file.page  # For `!relative` in an extension's settings.
                # A plugin may yet mend the text. If none does, the second scan raises this.
                with suppress(Exception):
                    pages[file.src_uri] = scan(self.manifest, document, mkdocs_site.parser(config))
        config._current_page = None
        listed = tuple(page.file.src_uri for page in nav.pages)
        self.scanned = replace(self.manifest, listed=listed).with_pages(pages.values())
        self.manifest = self.scanned

    on_nav = CombinedEvent(_note_nav_links, _scan)

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        if page.file.src_uri not in self.documents:
            self.documents[page.file.src_uri] = mkdocs_site.read(page)
        self.working_on = self.documents[page.file.src_uri].path

    @event_priority(LAST)
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        """Scan a page again if another plugin has changed it."""
        before = self.documents.get(page.file.src_uri) or mkdocs_site.read(page)
        document = mkdocs_site.described(before, page, markdown, page.meta)
        if document != before or document.name not in self.manifest.pages:
            again = scan(self.manifest, document, mkdocs_site.parser(config))
            self.manifest = self.manifest.with_pages([again])

    # Render

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        """Or MkDocs would note links to questions and examples as broken."""
        if known := self.manifest.pages.get(page.file.src_uri):
            page.present_anchor_ids = {*(page.present_anchor_ids or ()), *known.anchors}

    @event_priority(FIRST)
    def _redraw_paths(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """A plugin may have changed a lesson after the page that lists it was rendered."""
        for name, known in self.manifest.pages.items():
            if "path" in known.blocks and self.manifest.lessons(name) != self.scanned.lessons(name):
                mkdocs_site.render_again(name, config, files)

    @event_priority(50)
    def _hide_blocks(self, context: object, /, *, page: Page, **_: object) -> None:
        """From the search plugin: it would index every answer, and double the build's time."""
        self.content = page.content
        page.content = search.searchable(without_blocks(page.content or ""))

    @event_priority(-50)
    def _show_blocks(self, context: object, /, *, page: Page, **_: object) -> None:
        page.content = self.content

    on_page_context = CombinedEvent(_hide_blocks, _show_blocks)

    # Finish

    def _check(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self.working_on = self.options.config_file
        self.finish = Finish(self.manifest, mkdocs_site.output(files, self.nav_links), self.options)
        try:
            if self._publishing():
                self.finish.prepare()
        except RuntimeUnavailable as error:
            raise PluginError(str(error)) from None

    on_env = CombinedEvent(_redraw_paths, _check)

    @event_priority(FIRST)  # Before any plugin minifies or encrypts our pending links.
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        finish = self._publishing()
        return finish.page(output, page.file.src_uri, page.url) if finish else output

    def on_post_template(
        self, output_content: str, /, *, template_name: str, config: MkDocsConfig
    ) -> str:
        return search.marked(output_content, ours=False)

    @event_priority(-100)  # Last, as the offline copy lists what other plugins write.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.mistakes and not self.serving:
            raise PluginError(f"\n{summary(self.mistakes)}")
        if self.mistakes:
            # A preview shows its mistakes and carries on, so that it recovers when they are mended.
            log.error("\n%s", summary(self.mistakes))
        if finish := self._publishing():
            finish.write(Path(config.site_dir))

    def _publishing(self) -> Finish | None:
        """The finish, if a browser will ever see its work."""
        return None if self.checking or (self.mistakes and not self.serving) else self.finish
