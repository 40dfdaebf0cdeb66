"""The scripts, styles and data that a site serves beside its pages."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from urllib.parse import unquote

from president.text.message import Message
from president_site.build import class_data, data, prepared
from president_site.build.runtime.bundle import Runtime
from president_site.build.script_words import worded
from president_site.markdown import drawn
from president_site.markdown.blocks import LIVE
from president_site.markdown.manifest import Manifest
from president_site.render.html.markup import Html, h, in_our_language, join, resolve_within

WEB = Path(__file__).parents[1] / "web"
STYLES = WEB / "styles"
FOLDER = "assets/president"
ROOT_MARK = "@root/"
"""Starts each link in a data file. The script that fetches it knows where the site is."""

_SETTINGS_ID = "pr-site"
_INLINED = "unstarted.js", "switching.js", "switching.css"

# Material's own storage helpers throw where storage is blocked, and take its search down with them.
_SURVIVE_BLOCKED_STORAGE = Html("try{localStorage}catch{__md_get=()=>null;__md_set=()=>{}}")

_UNSERVED = re.compile(rb"(?ms)^ */\*.*?\*/\n?|^ *//.*?\n|^ +|^\n|/\*\* @type .*?\*/ ?")
"""Comments that start a line, casts and blank space. A quiz page needs them gone to fit 16 KB."""
_STYLE_SPACE = re.compile(
    rb'(?m)(?<=[:,]) (?=[^"\n]*$)| (?=\{$)|;\n(?=\})|(?<=[;{},])\n'
    rb"| (?=> )|(?<= >) |(?<=[ (-])0(?=\.\d)"
)
"""What a stylesheet can lose besides. A space before a quotation mark may be in a string."""
_SCRIPT_SPACE = re.compile(rb"""("(?:\\.|[^"\\])*"|[`/'].*\n)|[ \n]?([=!<>&|?:,;(){}])[ \n]?""")
"""A script loses the space round its punctuation, until a line may hold a template or pattern."""

_STYLES_FOR = {
    "tools": (*LIVE, "record", "results"),
    "table": ("table", "first-trick"),
    "review": ("table",),
    "chart": ("table", "record"),
    "record": ("record", "next-up"),
    "paper": ("worksheets",),
    "classroom": ("worksheets", "results"),
    "editor": ("editor",),
    "referee": ("referee",),
    "interview": ("find-rules",),
    "pad": ("score-pad",),
    "sheet": ("sheet", "my-rulebook"),
    "course": ("path", "progress", "next-up", "record"),
}
"""Stylesheets that only pages with these blocks load."""
_PLAIN_BLOCKS = {"quiz", "question"}
_BEYOND_PLAIN = re.compile('class="pr-(backs|loading)"')
"""A page with just those blocks needs no extra.css, unless it asks for judgement or a puzzle."""
_FROM_THE_RIGHT = re.compile(r' dir="?rtl\b')


def static_files() -> dict[str, Path]:
    """By path in the site. `offline` writes the service worker, and `write` joined styles."""
    return {
        f"{FOLDER}/{path.relative_to(WEB).as_posix()}": path
        for path in WEB.rglob("*.*")
        if path.name not in ("sw.js", *_INLINED)
        and path.suffix != ".ts"
        and path.parent.parent != STYLES
    }


def stylesheets(themed: bool) -> list[str]:
    return [f"{FOLDER}/styles/{name}.css" for name in ("theme",) * themed + ("base",)]


def sheets_for(html: str) -> list[str]:
    """The names of the stylesheets that this HTML needs, beyond base.css."""
    blocks = set(drawn.names(html))
    sheets = [name for name, users in _STYLES_FOR.items() if blocks.intersection(users)]
    if blocks - _PLAIN_BLOCKS or _BEYOND_PLAIN.search(html):
        sheets.insert(0, "extra")
    if _FROM_THE_RIGHT.search(html) or in_our_language()["dir"] == "rtl":
        sheets.insert(0, "direction")
    return sheets


@dataclass
class Head:
    """What each page's <head> gains."""

    site: Manifest
    addresses: Mapping[str, str]
    home: str
    """The folder that holds every page."""
    runtime: Runtime | None
    installable: bool

    @property
    def folder(self) -> str:
        """Scripts hold words, and the i18n plugin builds all languages into one site."""
        language = self.site.settings.language
        return f"{FOLDER}-{language}" if self.home == f"{language}/" else FOLDER

    @property
    def data_folder(self) -> str:
        """Within our own."""
        return f"data/{self.home}"

    @property
    def to_python(self) -> str:
        """The way from our folder to the one that holds Pyodide, which all languages share."""
        is_own = self.folder == FOLDER and not self.site.settings.is_translation
        return "" if is_own else f"../../{self.site.settings.to_top}{FOLDER}/"

    def added_to(self, page: str, root: str) -> str:
        before, end, after = page.partition("</head>")
        if not (end or drawn.names(page)):
            return page
        sheets = sheets_for(page)
        # A plugin may write bare content, or use a template that leaves out `extra_css`.
        if f"{FOLDER}/styles/base.css" not in before:
            sheets.insert(0, "base")
        return f"{before}{self._html(root, sheets)}{end}{after}"

    def links_to(self, sheets: Iterable[str], root: str) -> Html:
        styles = f"{root}{self.folder}/styles"
        return join(Html(f'<link rel="stylesheet" href="{styles}/{name}.css">') for name in sheets)

    def _html(self, root: str, sheets: Iterable[str]) -> Html:
        base = f"{root}{self.folder}"
        switching = ("switching.js", "styles/switching.css") * bool(self.site.settings.translations)
        return join(
            h("script", Html(self._settings), type="application/json", id=_SETTINGS_ID),
            h("script", _SURVIVE_BLOCKED_STORAGE),
            map(_inlined, ("unstarted.js", *switching)),
            h(
                "script",
                type="module",
                src=f"{base}/main.js",
                data_pr_unstarted=Message("pages-unstarted", file="$1", answer="$2"),
                data_pr_unreachable=Message("pages-unreachable"),
                data_pr_on_disk=Message("pages-on-disk"),
                **in_our_language(),
            ),
            self.links_to(sheets, root),
            self.installable
            and Html(
                f'<link rel="manifest" href="{root}manifest.webmanifest">'
                f'<link rel="apple-touch-icon" href="{base}/icons/192.png">'
            ),
        )

    @cached_property
    def _settings(self) -> str:
        settings = {
            "pages": {
                name: url
                for name, url in self.addresses.items()
                if name in (*LIVE, "review", "progress", "record", "first-trick", "results")
            },
            **data.menu(self.site),
            "data": self.data_folder,
            "runtime": self.runtime and self.runtime.description(self.to_python),
            "top": self.site.settings.to_top,
            "offline": self.installable,
            "words": in_our_language(),
        }
        said = resolve_within(settings, {}, "")
        return json.dumps(said, separators=(",", ":")).replace("<", "\\u003c")


@cache
def _inlined(name: str) -> Html:
    """A script goes in a block, so that its names stay its own."""
    code = _UNSERVED.sub(b"", (WEB / name).read_bytes()).decode()
    return h("script", Html(f"{{{code}}}")) if name.endswith(".js") else h("style", Html(code))


def has_head(page: str) -> bool:
    """A minifier may have taken the quotes away."""
    return re.search(rf'id="?{_SETTINGS_ID}\b', page) is not None


def write(out: Path, head: Head, everything: Mapping[str, str]) -> None:
    folder = out / head.folder
    served = {folder / path.relative_to(WEB): [path] for path in static_files().values()}
    for parts in filter(Path.is_dir, STYLES.iterdir()):
        served[folder / f"styles/{parts.name}.css"] = sorted(parts.glob("*.css"))
    for target, sources in served.items():
        code = b"".join(source.read_bytes() for source in sources)
        if target.name == "base.css":
            code += _quizzes_in_print()
        if target.suffix == ".js":
            code = _SCRIPT_SPACE.sub(rb"\1\2", _UNSERVED.sub(b"", code))
            code = worded(code.decode()).encode()
        if target.suffix == ".css":
            code = _STYLE_SPACE.sub(b"", _UNSERVED.sub(b"", code))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(code)
    (data_folder := folder / unquote(head.data_folder)).mkdir(parents=True, exist_ok=True)
    files = (file for each in (data, class_data, prepared) for file in each.files(head.site))
    for name, content in *files, ("addresses.json", head.addresses):
        text = json.dumps(resolve_within(content, everything, ROOT_MARK), separators=(",", ":"))
        (data_folder / name).write_text(text, "utf-8")
    if head.runtime:
        head.runtime.engine.copy_to(folder)
        head.runtime.pyodide.copy_to(folder / head.to_python)


def _quizzes_in_print() -> bytes:
    """The worksheets page shows on screen what any quiz is on paper."""
    paper = (STYLES / "paper.css").read_bytes().replace(b".pr-paper", b":is(pr-quiz, pr-mix)")
    return b"@media print {\n%s}\n" % paper
