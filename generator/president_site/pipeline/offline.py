"""Make a built site installable, and usable with no network."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from president_site.content.settings import Settings
from president_site.pipeline import search
from president_site.pipeline.assets import FOLDER, WEB
from president_site.pipeline.previews import PICTURE

_NEVER_NEEDED = ("*.js.map", "*.css.map", "sitemap.xml*", "404.html", PICTURE)
_FOR_THE_SERVER = re.compile(r"CNAME|_(headers|redirects|routes.json|worker.js)|(.*/)?\..*")
"""A web server hides or rewrites its own control files, so they would fail the integrity check."""
_ESSENTIAL = re.compile(r"(?!(.*/)?_)(.*\.html|assets/(president.*|javascripts|stylesheets)/.*)")
"""Files that the offline copy must have. Others are optional, as Jekyll won't serve `_images/`."""
_PAGE_MARK = re.compile(rb'<template data-pr-page="\w+"></template>')


def write(out: Path, name: str, settings: Settings) -> None:
    """Write the web manifest and service worker for one language, which is cached on its own."""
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
    for group, file in _files_to_cache(out, top, settings.translations):
        if file.suffix == ".html" and (mark := _mark_page(file)):
            build["marks"][file.relative_to(top).as_posix()] = mark
        digest = base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
        build[group][file.relative_to(top).as_posix()] = f"sha256-{digest}"
    version = hashlib.sha256(json.dumps(build).encode()).hexdigest()[:12]
    script = (WEB / "sw.js").read_text("utf-8")
    described = json.dumps(build | {"version": version, "top": settings.path_to_original})
    (out / "sw.js").write_text(f"self.BUILD = {described};\n{script}", "utf-8")


def _mark_page(file: Path) -> str | None:
    """Put a hash of the page at the end of its body, and return it.

    The service worker can then recognise the page even if the web server has added to it.
    """
    body, end, rest = _PAGE_MARK.sub(b"", file.read_bytes()).rpartition(b"</body>")
    if not end:
        return None
    mark = hashlib.sha256(body).hexdigest()[:16]
    file.write_bytes(body + f'<template data-pr-page="{mark}"></template>'.encode() + end + rest)
    return mark


def _files_to_cache(
    out: Path, top: Path, translations: Sequence[str]
) -> Iterator[tuple[str, Path]]:
    """Each file with its group. Pyodide is under `top`, the original language's folder."""
    python = sorted(top.glob(f"{FOLDER}/pyodide-*/*"))
    yield from (("runtime", file) for file in python)
    stemmers, others = search.stemmers_in_use(out), tuple(f"{code}/" for code in translations)
    for file in sorted(out.rglob("*")):
        path = file.relative_to(out).as_posix()
        _, is_lunr, stemmer = path.partition(search.STEMMERS)
        unused = any(map(file.match, _NEVER_NEEDED)) or (is_lunr and stemmer not in stemmers)
        elsewhere = file in python or path.startswith(others) or _FOR_THE_SERVER.fullmatch(path)
        if file.is_file() and not unused and not elsewhere:
            yield "pages" if _ESSENTIAL.fullmatch(path) else "extras", file
