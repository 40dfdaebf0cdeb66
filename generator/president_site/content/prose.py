"""The Markdown in prompts, hints and explanations."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from html import escape, unescape
from urllib.parse import unquote

from markdown import Markdown

from president_site.content.yaml_node import YamlNode
from president_site.markdown.inline import InlineCards
from president_site.render.html.markup import Html, join

_MARKUP = re.compile(r"[*_`\[\\&<]|\n\n")
_LOCAL_ADDRESS = re.compile(
    r'(<(?:a|img)\b[^>]* (?:href|src))="(?![a-z][a-z0-9+.-]*:|//)(?:\.?/)?([^"]*)"', re.IGNORECASE
)


@dataclass
class Prose:
    links: list[tuple[YamlNode, str]] = field(default_factory=list)
    """Every link into the site, written from the top of docs/, to check once the pages exist."""

    def __call__(self, at: YamlNode, text: str | None) -> Html:
        """Inline HTML. Raw HTML in the text stays text."""
        if not text or not _MARKUP.search(text):
            return join(text)
        self._at = at
        html = self._markdown.reset().convert(text)
        html = re.sub(r"^<p>|</p>$", "", html).replace("</p>\n<p>", "<br><br>")
        return Html(_LOCAL_ADDRESS.sub(self._pending, html))

    def _pending(self, found: re.Match[str]) -> str:
        link = unquote(unescape(found[2]))
        self.links.append((self._at, link))
        return f'{found[1]}="@{escape(link)}"'

    @cached_property
    def _markdown(self) -> Markdown:
        markdown = Markdown()
        markdown.preprocessors.deregister("html_block")
        markdown.inlinePatterns.deregister("html")
        markdown.inlinePatterns.deregister("automail")
        for name in ("hashheader", "setextheader", "olist", "ulist", "quote", "hr", "code"):
            markdown.parser.blockprocessors.deregister(name)
        InlineCards.add_to(markdown, lambda _, message: self._at.report(message))
        return markdown
