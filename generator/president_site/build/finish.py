"""The last stage: check links, complete each page, and write all that is served beside them."""

from dataclasses import dataclass
from pathlib import Path

from president_site.build import assets, offline, search
from president_site.build.links import Links, Strictness
from president_site.build.output import Output, addresses, anchors, root
from president_site.build.runtime import bundle
from president_site.content.mistakes import Source, summary
from president_site.markdown.blocks import LIVE
from president_site.markdown.manifest import Manifest
from president_site.render.html.markup import h, resolve_links


@dataclass(frozen=True)
class Options:
    config_file: Path
    lunr: search.Lunr
    page_links: Strictness
    nav_links: Strictness
    words_file: Path | None = None
    """The words for search, if the site has them."""
    offline_name: str | None = None
    """What the site is called once installed, if it is to have an offline copy."""


class Finish:
    """Making one checks the output. A host then calls `prepare`, `page` for each, and `write`."""

    def __init__(self, site: Manifest, output: Output, options: Options) -> None:
        self.site, self.options = site, options
        ids = anchors(site, output)
        self.addresses = addresses(site, output, ids)
        self.everything = {**self.addresses, **output.urls}
        links = Links(site, output, ids)
        self.mistakes = [
            *site.mistakes,
            *links.in_pages(options.page_links),
            *links.in_nav(options.config_file, options.nav_links),
            *links.in_quizzes(),
        ]
        self.words = options.words_file and search.read(
            Source(options.words_file, self.mistakes), ids, options.lunr
        )

    def prepare(self) -> None:
        """Fetch what only a browser needs, which a site that is just checked never waits for."""
        runtime = bundle.prepare() if self.site.uses(*LIVE, "puzzle") else None
        installable = self.options.offline_name is not None
        self.head = assets.Head(self.site, self.addresses, runtime, installable)

    def page(self, html: str, name: str, url: str) -> str:
        """A whole page, with its links resolved, our scripts in its head, and any mistakes."""
        blocks = self.site.pages[name].blocks if name in self.site.pages else ()
        html = resolve_links(html, self.everything, root(url))
        html = html.replace("</head>", f"{self.head.html(root(url), blocks)}</head>", 1)
        if self.mistakes:
            html = html.replace("</body>", f"{h('pre.mistakes', summary(self.mistakes))}</body>")
        return search.marked(html, ours=bool(self.words))

    def write(self, out: Path) -> None:
        """Call this last, as the offline copy lists every file in `out`."""
        assets.write(out, self.site, self.everything, self.addresses, self.head.runtime)
        if self.words:
            search.write(out, self.words, self.everything, self.options.lunr)
        if self.options.offline_name is not None:
            offline.write(out, self.options.offline_name)
