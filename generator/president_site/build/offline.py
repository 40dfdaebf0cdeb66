"""Make a built site installable, and usable with no network."""

import base64
import hashlib
import json
from pathlib import Path

from president_site.build.assets import FOLDER, WEB

_NEVER_NEEDED = (
    "*.map",
    "sitemap.xml*",
    "assets/javascripts/lunr/*",
    "assets/javascripts/lunr/*/*",
)


def write(out: Path, name: str) -> None:
    icons = [
        {
            "src": f"{FOLDER}/icons/{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    manifest = {"name": name, "start_url": ".", "display": "standalone", "icons": icons}
    colours = {"theme_color": "#123f31", "background_color": "#123f31"}
    (out / "manifest.webmanifest").write_text(json.dumps(manifest | colours), "utf-8")

    build: dict[str, dict[str, str]] = {"pages": {}, "runtime": {}}
    for file in sorted(out.rglob("*")):
        path = file.relative_to(out)
        # Hosts leave out or rewrite their own control files, which would fail the integrity check.
        unserved = path.name in ("CNAME", "sw.js", "404.html") or any(
            part[0] in "._" for part in path.parts
        )
        if file.is_file() and not unserved and not any(map(path.match, _NEVER_NEEDED)):
            digest = base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
            group = "runtime" if path.match(f"{FOLDER}/pyodide-*/*") else "pages"
            build[group][path.as_posix()] = f"sha256-{digest}"
    version = hashlib.sha256(json.dumps(build).encode()).hexdigest()[:12]
    script = (WEB / "sw.js").read_text("utf-8")
    (out / "sw.js").write_text(
        f"self.BUILD = {json.dumps(build | {'version': version})};\n{script}", "utf-8"
    )
