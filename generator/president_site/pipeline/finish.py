"""The last stage: check links, complete each page, and write all that is served beside them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from president.text.message import spoken
from president_site.content.manifest import Manifest
from president_site.content.mistakes import Mistake, Source, summary
from president_site.markdown import drawn
from president_site.pipeline import (
    assets,
    offline,
    previews,
    protection,
    rule_headings,
    search,
    switcher,
)
from president_site.pipeline.head import Head, has_head
from president_site.pipeline.links import Links, Strictness
from president_site.pipeline.output import Output, addresses, anchors, home, root, shortest
from president_site.pipeline.runtime import bundle
from president_site.render.markup import h, resolve_links


@dataclass(frozen=True)
class Options:
    config_file: Path | None
    lunr: search.Lunr | None
    """Without it the host keeps its own search, and the words are only checked."""
    page_links: Strictness
    nav_links: Strictness
    about: previews.About
    words_file: Path | None = None
    """The words for search, if the site has them."""
    offline_name: str | None = None
    """What the site is called once installed, if it is to have an offline copy."""


class Finish:
    """Making one checks the output. A host then calls the methods in the order that they stand.

    One with no plugins, whose search is its own, needs neither `note_index` nor `withhold`.
    """

    def __init__(self, site: Manifest, output: Output, options: Options) -> None:
        self.site, self.output, self.options = site, output, options
        self.catalogue = spoken()
        self.indexed: set[str] = set()
        self.withheld: set[str] = set()
        ids = anchors(site, output)
        self.addresses = rule_headings.restricted(
            addresses(site, output, ids), site.library, output
        )
        links = Links(site, output, ids)
        self.mistakes = [
            *site.mistakes,
            *links.in_pages(options.page_links),
            *links.in_nav(options.config_file, options.nav_links),
            *links.in_quizzes(),
        ]
        self.words = options.words_file and search.read(
            Source(options.words_file, self.mistakes), output, ids, options.lunr
        )
        named = [link.partition("#")[0] for _, link in site.library.prose.links]
        self.everything = {**self.addresses, **output.urls, **output.urls_of(named)}

    def prepare(self) -> None:
        """Fetch what only a browser needs, which a site that is just checked never waits for."""
        needs_engine = any(page.needs_engine for page in self.site.pages.values())
        runtime = bundle.prepare() if needs_engine else None
        installable = self.options.offline_name is not None
        self.head = Head(self.site, self.addresses, home(self.output), runtime, installable)

    def page(self, html: str, url: str) -> str:
        """A whole page, with its links resolved, our scripts in its head, and any mistakes."""
        html = drawn.with_pending_links(drawn.without_repeats(html))
        html = self.head.added_to(resolve_links(html, self.everything, root(url)), root(url))
        if (settings := self.site.settings).translations:
            html = switcher.with_switcher(html, settings, root(url), shortest(url))
        if shortest(url) in self._untranslated:
            html = switcher.as_untranslated(html, settings)
        if self.mistakes:
            sheet = f'<link rel="stylesheet" href="{root(url)}{assets.FOLDER}/styles/mistakes.css">'
            listed = h("pre.mistakes", summary(self.mistakes))
            html = html.replace("</body>", f"{sheet}{listed}</body>")
        return search.marked(html, ours=bool(self.words))

    @cached_property
    def _untranslated(self) -> set[str]:
        settings, urls = self.site.settings, self.output.urls
        return {
            shortest(urls[name])
            for name, page in self.site.pages.items()
            if settings.is_translation and not page.path.is_relative_to(settings.languages)
        }

    def note_index(self, out: Path) -> None:
        """Note which search entries are this build's, before a host adds another language's."""
        if self.words:
            self.indexed = {entry["location"] for entry in search.indexed(out)}

    def withhold(self, out: Path) -> list[Mistake]:
        """Hold back what protected pages hide. It returns warnings."""
        protected = protection.protected_pages(out, self.output)
        protection.withdraw_summaries(out, self.site, self.output, protected)
        self.withheld = protection.withheld_questions(self.site, protected)
        return protection.starved_tests(self.site, self.withheld)

    def write(self, out: Path) -> None:
        folder = out / self.head.folder
        data = folder / unquote(self.head.data_folder)
        assets.write_code(folder)
        assets.write_data(data, protection.without(self.site, self.withheld), self.everything)
        assets.write_json(data / "addresses.json", self.addresses)
        if runtime := self.head.runtime:
            runtime.engine.copy_to(folder)
            runtime.pyodide.copy_to(folder / self.head.to_python)
        previews.add(out, self.options.about, self.site, self.output)

    def seal(self, out: Path, mark: str = drawn.START) -> None:
        """Call this last. It completes any page that has `mark`, and that `page` never saw."""
        for file in filter(Path.is_file, out.rglob("*.html")):
            html = file.read_bytes().decode(errors="surrogateescape")
            if file == out / "404.html":
                # It is served at any depth, where no relative address holds.
                html = resolve_links(
                    html, self.everything, urlsplit(self.options.about.url or "/").path
                )
            elif mark in html and not has_head(html):
                html = self.page(html, quote(file.relative_to(out).as_posix()))
            else:
                continue
            file.write_bytes(html.encode(errors="surrogateescape"))
        if self.words and self.options.lunr:
            # Only now has every plugin taken out of the theme's index what it does not publish.
            entries = [each for each in search.indexed(out) if each["location"] in self.indexed]
            search.write(out, self.head, self.words, self.options.lunr, entries)
        if self.options.offline_name is not None:
            offline.write(out, self.options.offline_name, self.site.settings)
