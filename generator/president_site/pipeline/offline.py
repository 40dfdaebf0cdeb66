"""Make a built site installable, and usable with no network."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from president_site.content.settings import Settings
from president_site.pipeline.assets import FOLDER, WEB
from president_site.pipeline.previews import PICTURE

_NEVER_NEEDED = ("*.js.map", "*.css.map", "sitemap.xml*", "404.html", PICTURE)
_FOR_THE_HOST = re.compile(r"CNAME|_(headers|redirects|routes.json|worker.js)|(.*/)?\..*")
"""A host leaves out or rewrites its own control files, which would fail the integrity check."""
_ESSENTIAL = re.compile(r"(?!(.*/)?_)(.*\.html|assets/(president.*|javascripts|stylesheets)/.*)")
"""A host that withholds any other file, as Jekyll does `_images/`, withholds it online too."""
_PAGE_MARK = re.compile(rb'<template data-pr-page="\w+"></template>')

_LUNR = "assets/javascripts/lunr/"
_SEGMENTERS = {"ja": "tinyseg.js", "hi": "wordcut.js", "th": "wordcut.js"}


def write(out: Path, name: str, settings: Settings) -> None:
    """Each language has a copy of its own, so that nobody downloads another's."""
    icons = [
        {
            "src": f"{FOLDER}/icons/{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    about = {"name": name, "lang": settings.language, "icons": icons}
    manifest = about | {"start_url": ".", "display": "standalone"}
    colours = {"theme_color": "#123f31", "background_color": "#123f31"}
    (out / "manifest.webmanifest").write_text(json.dumps(manifest | colours), "utf-8")

    (out / "sw.js").unlink(missing_ok=True)
    build: dict[str, dict[str, str]] = {"pages": {}, "extras": {}, "runtime": {}, "marks": {}}
    top = out.parent if settings.is_translation else out
    for group, file in _wanted(out, top, settings.translations):
        if file.suffix == ".html" and (mark := _mark_page(file)):
            build["marks"][file.relative_to(top).as_posix()] = mark
        digest = base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
        build[group][file.relative_to(top).as_posix()] = f"sha256-{digest}"
    version = hashlib.sha256(json.dumps(build).encode()).hexdigest()[:12]
    script = (WEB / "sw.js").read_text("utf-8")
    described = json.dumps(build | {"version": version, "top": settings.to_top})
    (out / "sw.js").write_text(f"self.BUILD = {described};\n{script}", "utf-8")


def _mark_page(file: Path) -> str | None:
    """End a page's body with a hash of the page, which outlasts a host's changes to the rest."""
    body, end, rest = _PAGE_MARK.sub(b"", file.read_bytes()).rpartition(b"</body>")
    if not end:
        return None
    mark = hashlib.sha256(body).hexdigest()[:16]
    file.write_bytes(body + f'<template data-pr-page="{mark}"></template>'.encode() + end + rest)
    return mark


def _wanted(out: Path, top: Path, translations: Sequence[str]) -> Iterator[tuple[str, Path]]:
    """Each file with its group. Pyodide lies at the `top`, with the original language."""
    python = sorted(top.glob(f"{FOLDER}/pyodide-*/*"))
    yield from (("runtime", file) for file in python)
    stemmers, others = _stemmers(out), tuple(f"{code}/" for code in translations)
    for file in sorted(out.rglob("*")):
        path = file.relative_to(out).as_posix()
        _, is_lunr, stemmer = path.partition(_LUNR)
        unused = any(map(file.match, _NEVER_NEEDED)) or (is_lunr and stemmer not in stemmers)
        elsewhere = file in python or path.startswith(others) or _FOR_THE_HOST.fullmatch(path)
        if file.is_file() and not unused and not elsewhere:
            yield "pages" if _ESSENTIAL.fullmatch(path) else "extras", file


def _stemmers(out: Path) -> set[str]:
    """Of the megabyte that Material ships, those that its `setupSearchLanguages` will load."""
    languages = {
        language
        for index in out.rglob("search/search_index.json")
        for language in json.loads(index.read_bytes()).get("config", {}).get("lang", ())
    } - {"en"}
    scripts = (*languages, "stemmer.support", "multi") if languages else ()
    segmenters = {_SEGMENTERS[each] for each in languages & _SEGMENTERS.keys()}
    return {f"min/lunr.{name}.min.js" for name in scripts} | segmenters
