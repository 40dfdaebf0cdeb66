"""The scripts, styles and data that a site serves beside its pages.

Scripts keep the paths that they have in this package, so that their imports hold as written.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from president_site.content.manifest import Manifest
from president_site.markdown import drawn
from president_site.pipeline.output import write_file
from president_site.pipeline.words.script_words import with_messages
from president_site.render.markup import resolve_within
from president_site.widgets import registry

PACKAGE = Path(__file__).parents[1]
WEB = PACKAGE / "web"
STYLES = WEB / "styles"
FOLDER = "assets/president"
ROOT_MARK = "@root/"
"""Starts each link in a data file. The script that fetches the file puts the site's root there."""

_NOT_MODULES = (WEB / "sw.js", WEB / "unstarted.js", WEB / "switching.js")
"""`offline.py` writes the first, and `head.py` puts the others into each page."""


def scripts() -> list[Path]:
    """Every script in the package, shared or a widget's."""
    return sorted([*WEB.rglob("*.js"), *registry.FOLDER.rglob("*.js")])


def static_files() -> dict[str, Path]:
    """The source file of each script, licence and picture, by its path in the site."""
    modules = (path for path in scripts() if path not in _NOT_MODULES)
    licences = WEB.glob("vendor/*.txt")
    served = {path.relative_to(PACKAGE).as_posix(): path for path in (*modules, *licences)}
    # A site's own mkdocs.yml names an icon as its favicon, so that path must not change.
    served |= {f"icons/{path.name}": path for path in WEB.glob("icons/*.png")}
    served |= {f"styles/{path.name}": path for path in STYLES.glob("*.svg")}
    return {f"{FOLDER}/{name}": path for name, path in served.items()}


@cache
def stylesheets() -> dict[str, list[Path]]:
    """Each served sheet's name, with the files that are joined into it."""
    folders = [STYLES / "base", *(registry.FOLDER / name for name in registry.WIDGETS)]
    joined = {each.name: sorted(each.rglob("*.css"), key=lambda f: f.name) for each in folders}
    single = {path.stem: [path] for path in STYLES.glob("*.css")}
    return single | {name: parts for name, parts in joined.items() if parts}


def sheets_of_every_page(themed: bool) -> list[str]:
    """The paths of the sheets that every page loads, for the host's `extra_css`."""
    return [f"{FOLDER}/styles/{name}.css" for name in ("theme",) * themed + ("base",)]


def sheets_for(html: str) -> list[str]:
    """The names of the sheets that the blocks in this HTML need, in the order that they load."""
    blocks = set(drawn.names(html))
    wanted = (
        sheet
        for name, widget in registry.WIDGETS.items()
        if blocks.intersection(widget.blocks)
        for sheet in (*widget.builds_on, name)
    )
    return [sheet for sheet in dict.fromkeys(wanted) if sheet in stylesheets()]


def write_code(folder: Path) -> None:
    """Write the scripts, with their words in the language being built, and the styles."""
    for path, source in static_files().items():
        code = (
            with_messages(minified(source)).encode()
            if source.suffix == ".js"
            else source.read_bytes()
        )
        write_file(folder / path.removeprefix(f"{FOLDER}/"), code)
    for name, parts in stylesheets().items():
        css = "".join(map(minified, parts)) + (_quizzes_in_print() if name == "base" else "")
        write_file(folder / f"styles/{name}.css", css.encode())


def write_data(folder: Path, site: Manifest, links: Mapping[str, str]) -> None:
    """Write each widget's JSON files. `links` is where each pending link in them leads."""
    for widget in registry.WIDGETS.values():
        for name, content in widget.data(site):
            write_json(folder / name, resolve_within(content, links, ROOT_MARK))


def write_json(file: Path, content: object) -> None:
    write_file(file, json.dumps(content, separators=(",", ":")).encode())


def minified(source: Path) -> str:
    minify = jsmin if source.suffix == ".js" else cssmin
    return str(minify(source.read_text("utf-8")))


def _quizzes_in_print() -> str:
    """CSS that prints a quiz as a worksheet looks on screen."""
    paper = minified(STYLES / "paper.css").replace(".pr-paper", ":is(pr-quiz,pr-mix)")
    return f"@media print{{{paper}}}"
