"""The last stage: check links, complete each page, and write all that is served beside them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote, urlsplit

from president_site.build import assets, offline, previews, search, switcher
from president_site.build.links import Links, Strictness
from president_site.build.output import Output, addresses, anchors, home, root, shortest
from president_site.build.runtime import bundle
from president_site.content.mistakes import Source, summary
from president_site.markdown import drawn
from president_site.markdown.blocks import LIVE
from president_site.markdown.manifest import Manifest
from president_site.render.html.markup import h, resolve_links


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
    """Making one checks the output. Then come `prepare`, `page` for each, `write` and `seal`."""

    def __init__(self, site: Manifest, output: Output, options: Options) -> None:
        self.site, self.output, self.options = site, output, options
        ids = anchors(site, output)
        self.addresses = addresses(site, output, ids)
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
        runtime = bundle.prepare() if self.site.uses(*LIVE, "puzzle") else None
        installable = self.options.offline_name is not None
        self.head = assets.Head(self.site, self.addresses, home(self.output), runtime, installable)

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

    def write(self, out: Path) -> None:
        assets.write(out, self.head, self.everything)
        previews.add(out, self.options.about, self.site, self.output)
        if self.words and self.options.lunr:
            search.write(out, self.head, self.words, self.options.lunr)

    def seal(self, out: Path, mark: str = drawn.START) -> None:
        """Call this last. It completes any page that has `mark`, and that `page` never saw."""
        for file in filter(Path.is_file, out.rglob("*.html")):
            html = file.read_bytes().decode(errors="surrogateescape")
            if file == out / "404.html":
                # It is served at any depth, where no relative address holds.
                html = resolve_links(
                    html, self.everything, urlsplit(self.options.about.url or "/").path
                )
            elif mark in html and not assets.has_head(html):
                html = self.page(html, quote(file.relative_to(out).as_posix()))
            else:
                continue
            file.write_bytes(html.encode(errors="surrogateescape"))
        if self.options.offline_name is not None:
            offline.write(out, self.options.offline_name, self.site.settings)
