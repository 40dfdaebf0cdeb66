"""The MkDocs plugin: it hands pages to the library, and the library's files to MkDocs."""

import logging
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment
from mkdocs.config import base
from mkdocs.config import config_options as c
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation as MkDocsNavigation
from mkdocs.structure.pages import Page as MkDocsPage

from president_site.build import assets, offline, search
from president_site.build.links import Links
from president_site.build.navigation import Navigation, root
from president_site.build.runtime import bundle
from president_site.build.runtime.download import RuntimeUnavailable
from president_site.content.library import Library
from president_site.content.mistakes import Mistake, Source, summary
from president_site.content.settings import read_settings
from president_site.markdown import blocks
from president_site.markdown.extension import President, without_blocks
from president_site.markdown.site import Page, Site
from president_site.render.html.markup import h

log = logging.getLogger("mkdocs.plugins.president")


class PresidentConfig(base.Config):  # type: ignore[no-untyped-call]
    quizzes = c.Type(str, default="quizzes")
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

    def on_config(self, config: MkDocsConfig) -> None:
        path = Path(config.config_file_path)
        self.mistakes: list[Mistake] = []
        settings = read_settings(path, self.mistakes)
        self.site = Site(settings, Library(settings.rules, self.mistakes))
        self.source = Source.of(path, self.mistakes)
        """The file being worked on."""
        self.links = Links(self.site, self.source)
        if (quizzes := path.parent / self.config.quizzes).is_dir():
            self.site.library.add(quizzes)
            config.watch.append(str(quizzes))
            if self.server:  # MkDocs reads `watch` once, perhaps before the folder was made.
                self.server.watch(str(quizzes))
        elif self.config.quizzes != "quizzes":
            self.source.report_at(
                "quizzes:", f"There is no folder '{self.config.quizzes}'. Add it."
            )
        config.markdown_extensions.append(President(lambda: self.page))  # type: ignore[arg-type]
        config.extra_css[:0] = assets.stylesheets(self.config.theme)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for path in assets.static_files():
            uri = f"{assets.FOLDER}/{path.relative_to(assets.WEB).as_posix()}"
            files.append(File.generated(config, uri, abs_src_path=str(path)))
        if words := files.get_file_from_path(search.WORDS_FILE):
            files.remove(words)
        plugin = config.plugins.get("material/search")
        self.words_file = words.abs_src_path if words and plugin and plugin.config.enabled else None

    def on_nav(self, nav: MkDocsNavigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav

    def on_pre_page(self, page: MkDocsPage, /, *, config: MkDocsConfig, files: Files) -> None:
        self.source = source = Source(
            Path(page.file.abs_src_path or page.file.src_uri), self.mistakes
        )
        self.page = self.site.pages[page.file.src_uri] = Page(self.site, source)
        try:
            source.lines = page.file.content_string.split("\n")
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n")
            source.report(line, 0, "This page is not UTF-8. Save it as plain UTF-8 text.")
            page.file.content_string = page.file.content_bytes.decode(errors="replace")

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> None:
        page.present_anchor_ids = (page.present_anchor_ids or set()) | self.page.anchors

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self.source = self.links.config
        self.navigation = Navigation(self.site, files, self.nav.pages)
        self.navigation.fill_in()
        self.links.report(self.navigation.anchors)
        self.words = None
        if self.words_file:
            source = Source(Path(self.words_file), self.mistakes)
            self.words = search.read(source, self.navigation.anchors)
        wanted = self.site.uses(*blocks.LIVE, "puzzle") and not self.checking
        doomed = self.mistakes and not self.serving
        try:
            self.runtime = bundle.prepare() if wanted and not doomed else None
        except RuntimeUnavailable as error:
            raise PluginError(str(error)) from None
        installable = self.config.offline and not self.serving
        self.head = assets.Head(self.site, self.navigation.addresses, self.runtime, installable)

    @event_priority(50)
    def _hide_blocks(self, context: object, /, *, page: MkDocsPage, **_: object) -> None:
        """From the search plugin: it would index every answer, and double the build's time."""
        self.content = page.content
        page.content = search.searchable(without_blocks(page.content or ""))

    @event_priority(-50)
    def _show_blocks(self, context: object, /, *, page: MkDocsPage, **_: object) -> None:
        page.content = self.content

    on_page_context = CombinedEvent(_hide_blocks, _show_blocks)

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        known = self.site.pages.get(page.file.src_uri)
        head = self.head.html(root(page), known.blocks if known else [])
        output = output.replace("</head>", f"{head}</head>", 1)
        if self.serving and self.mistakes:
            output = output.replace(
                "</body>", f"{h('pre.mistakes', summary(self.mistakes))}</body>"
            )
        return _marked_search(output, ours=bool(self.words))

    def on_post_template(
        self, output_content: str, /, *, template_name: str, config: MkDocsConfig
    ) -> str:
        return _marked_search(output_content, ours=False)

    @event_priority(-100)  # Last, as the offline copy lists what other plugins write.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.links.report(self.navigation.anchors)  # MkDocs has only now checked anchors.
        if self.mistakes and not self.serving:
            raise PluginError(f"\n{summary(self.mistakes)}")
        if self.mistakes:
            # A preview shows its mistakes and carries on, so that it recovers when they are mended.
            log.error("\n%s", summary(self.mistakes))
        if not self.checking:
            out, found = Path(config.site_dir), self.navigation
            assets.write(out, self.site, found.everything, found.addresses, self.runtime)
            if self.words:
                search.write(out, self.words, found.everything)
            if self.head.installable:
                offline.write(out, config.site_name)


def _marked_search(html: str, ours: bool) -> str:
    """Material leaves its search dialog without a name for screen readers."""
    return html.replace(
        'data-md-component="search" role="dialog"',
        f'data-md-component="search" role="dialog" aria-label="Search"{" data-words" * ours}',
        1,
    )
