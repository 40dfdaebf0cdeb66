"""A question as plain HTML that needs no script, style sheet or site. Both formats hold this."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import PurePosixPath
from typing import NamedTuple

from president import Rules
from president.cards.names import card_name
from president.rules.presets import preset_title
from president.rules.wording import option_sentence, rule_sentence
from president.text.message import Message, Words, listed, series
from president_site.export import picture
from president_site.export.layout import Layout, Pile, lay_out
from president_site.export.offers import offer
from president_site.model.prose import (
    Break,
    Code,
    DrawnCards,
    Emphasis,
    Image,
    InLanguage,
    Link,
    Prose,
    Span,
)
from president_site.model.question import Ordering, Question
from president_site.render import choices
from president_site.render.markup import Child, Html, h, in_language, in_our_language, join

ReadImage = Callable[[str], bytes | None]
"""Takes a path from the top of docs/."""

_ATTACHED = re.compile(r'(?<= src=")@([^"]+)')


class Option(NamedTuple):
    text: Html
    right: bool
    feedback: Html


class Item(NamedTuple):
    id: str
    text: Html
    options: list[Option]
    single: bool
    keeps_order: bool
    """Some answer must stay last, and neither system can shuffle just the others."""
    feedback: Html
    hint: Html
    files: Mapping[str, bytes]
    """The images that its HTML has as `src="@name"`, for each format to place."""


class Bank(NamedTuple):
    """The questions of one quiz file."""

    title: str
    items: Sequence[Item]


def item(question: Question, read_image: ReadImage) -> Item:
    page, offered, layout = _Page(read_image), offer(question), lay_out(question)
    text = _marked(
        h("p", page.prose(question.prompt)),
        not question.in_words and _rules(question.rules),
        _paragraphs(question.supposed and Message("question-what-if")),
        layout and page.position(layout),
        _paragraphs(offered.task, choices.how(offered.single)),
    )
    options = [
        Option(
            h("span", page.prose(each.text), **in_our_language()),
            each.right,
            h(
                "p",
                h("strong", each.verdict),
                bool(each.reason) and (h("br"), page.prose(each.reason)),
                **in_our_language(),
            ),
        )
        for each in offered.answers
    ]
    feedback = _marked(_paragraphs(page.prose(question.explain), offered.basis))
    hint = _marked(_paragraphs(page.prose(question.hint) or _usual_hint(question)))
    keeps_order = any(each.last for each in offered.answers)
    return Item(question.id, text, options, offered.single, keeps_order, feedback, hint, page.files)


def attached(html: Html) -> list[str]:
    return list(dict.fromkeys(_ATTACHED.findall(html)))


def with_files_in(folder: str, html: Html) -> str:
    return _ATTACHED.sub(lambda found: f"{folder}/{found[1]}", html)


def _marked(*parts: Child) -> Html:
    """The course around it may be in any language."""
    return (html := join(*parts)) and h("div", html, **in_our_language())


def _paragraphs(*parts: Child) -> Html:
    return join(h("p", part) for part in parts if part)


def _list(tag: str, lines: Iterable[Child]) -> Html:
    return h(tag, (h("li", line) for line in lines))


def _usual_hint(question: Question) -> Words | None:
    if isinstance(question.body, Ordering):  # The rule's sentence would be the answer.
        return Message("question-order-hint")
    topic = question.main_topic()
    return rule_sentence(question.rules, topic) if topic else None


def _rules(rules: Rules) -> Html:
    """A change is told in full, since there is no rulebook to look it up in."""
    preset = preset_title(rules.spelling["preset"])
    changes = [option_sentence(rules, name) for name in rules.spelling if name != "preset"]
    if not changes and not rules.name:
        return h("p", Message("export-rules", rules=preset))
    if not changes:
        return h("p", Message("export-rules-renamed", rules=rules.name, preset=preset))
    id = "export-rules-named" if rules.name else "export-rules-changed"
    return join(h("p", Message(id, rules=rules.name, preset=preset)), _list("ul", changes))


def _described(pile: Pile) -> Words:
    if not pile.notes:
        return Message("export-pile", label=pile.label, cards=pile.cards) if pile.cards else ""
    id = "export-pile-noted" if pile.cards else "export-notes"
    return Message(id, label=pile.label, notes=series(pile.notes), cards=pile.cards)


@dataclass
class _Page:
    read_image: ReadImage
    files: dict[str, bytes] = field(default_factory=dict)

    def position(self, layout: Layout) -> Html:
        drawn = picture.draw(layout)
        source, alt = self._attach(drawn.svg, ".svg"), Message("export-picture")
        piles = map(_described, (*layout.seats, *layout.held, *layout.middle))
        return join(
            h("p", h("img", src=source, alt=alt, width=drawn.width, style="max-width: 100%")),
            _list("ul", filter(None, (*piles, *layout.tags, *layout.facts))),
            bool(layout.moves) and (h("p", Message("export-moves")), _list("ol", layout.moves)),
        )

    def prose(self, prose: Prose) -> Html:
        return join(map(self._span, prose))

    def _span(self, span: Span) -> Child:
        match span:
            case str() | Message():
                return span
            case DrawnCards(cards):
                return listed(map(card_name, cards))
            case Emphasis(content, strong):
                return h("strong" if strong else "em", self.prose(content))
            case Code(text):
                return h("code", text)
            case Link(content, address, title):
                words = self.prose(content)
                return words if address.in_site else h("a", words, href=address.target, title=title)
            case Image(description, address, title):
                source = address.target
                if address.in_site:
                    if (data := self.read_image(source)) is None:
                        return description
                    source = self._attach(data, PurePosixPath(source).suffix.lower())
                return h("img", src=source, alt=description, title=title)
            case InLanguage(content, language):
                return h("span", self.prose(content), **in_language(language))
            case Break(paragraph):
                return [h("br")] * (2 if paragraph else 1)

    def _attach(self, data: bytes, suffix: str) -> str:
        """Named for its content, which neither collides nor hints at the answer."""
        name = sha256(data).hexdigest()[:16] + suffix
        self.files[name] = data
        return f"@{name}"
