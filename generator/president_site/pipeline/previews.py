"""The title, description and picture that a chat app shows for a link to a page.

They are read from the page as it is published, so that they give away nothing that it hides.
"""

import re
import shutil
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple

from president_site.pipeline.output import Output, read_page, root, write_page
from president_site.pipeline.protection import has_text
from president_site.pipeline.search import searchable

PICTURE = "link-preview.png"
"""The picture's name at the top of the site. An author's own, in docs/, replaces ours."""
LONGEST = 200

_GIVEN = re.compile(r"""<meta\s[^>]*?\b(?:property|name)=["']?((?:og|twitter):[\w:]+)""")
_TITLE = re.compile(r"<title>(.*?)</title>", re.DOTALL)
_ARTICLE = re.compile(r"<article\b.*</article>", re.DOTALL)
_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)
_NOT_PROSE = re.compile(r"<a [^>]*md-button.*?</a>|<sup id=.*?</sup>|<[^>]*>", re.DOTALL)


class About(NamedTuple):
    """A site's name, description and address, from mkdocs.yml."""

    name: str
    description: str | None
    url: str | None


def add(out: Path, about: About, output: Output) -> None:
    """Add the preview tags that each page lacks. Call it after plugins have written their own."""
    size = {}
    if not output.named(PICTURE):
        shutil.copyfile(Path(__file__).with_name(PICTURE), out / PICTURE)
        size = {"og:image:width": "1200", "og:image:height": "630"}
    for name in output.contents:
        url = output.urls[name].removeprefix("./")
        if not (file := output.published(out, name)):
            continue
        head, end, body = read_page(file).partition("</head>")
        if not end:
            continue
        given = set(_GIVEN.findall(head))
        stated = page.description if (page := output.site.pages.get(name)) else ""
        picture = {"og:image": (about.url or root(url)) + PICTURE, **size}
        tags = {
            "og:type": "website",
            "og:site_name": about.name,
            "og:title": unescape("".join(_TITLE.findall(head)[:1])) or about.name,
            "og:description": (has_text(head, stated) and stated)
            or _opening(body)
            or about.description,
            "og:url": about.url and about.url + url,
            **({} if "og:image" in given else picture),
            "twitter:card": "summary_large_image",  # The rest of the card is read from og: tags.
        }
        head += "".join(_tag(key, text) for key, text in tags.items() if text and key not in given)
        write_page(file, f"{head}{end}{body}")


def _opening(body: str) -> str:
    """The page's first paragraph as plain text, cut to at most `LONGEST` characters."""
    article = searchable("".join(_ARTICLE.findall(body)))
    texts = (unescape(_NOT_PROSE.sub("", each)).split() for each in _PARAGRAPH.findall(article))
    text = " ".join(next(filter(None, texts), ()))
    if len(text) <= LONGEST:
        return text
    sentences, stop, _ = text[:LONGEST].rpartition(". ")
    return f"{sentences}." if stop else f"{text[: LONGEST - 1].rsplit(' ', 1)[0]}…"


def _tag(key: str, text: str) -> str:
    attribute = "property" if key.startswith("og:") else "name"
    return f'<meta {attribute}="{key}" content="{escape(" ".join(text.split()))}">'
