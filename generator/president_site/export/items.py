"""A question as plain HTML that needs no script, stylesheet or site, for either export format."""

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
from president_site.export.offers import Answer, offer
from president_site.model.prose import DrawnCards, Image, Link, Prose, Span
from president_site.model.question import Choices, Ordering, Question
from president_site.render import choices
from president_site.render.markup import Child, Html, h, in_our_language, join
from president_site.render.prose import render_span

ReadImage = Callable[[str], bytes | None]
"""Reads an image by its path from the top of docs/. Returns None if there is no such image."""

_ATTACHED = re.compile(r'(?<= src=")@([^"]+)')


class ExportedAnswer(NamedTuple):
    text: Html
    right: bool
    feedback: Html


class ExportedQuestion(NamedTuple):
    id: str
    text: Html
    options: list[ExportedAnswer]
    single: bool
    keeps_order: bool
    """Whether some answer must stay last. Moodle and Canvas shuffle all the answers or none."""
    feedback: Html
    hint: Html
    files: Mapping[str, bytes]
    """Its images, by name. The HTML has `src="@name"` until `with_files_in` gives a folder."""


class Bank(NamedTuple):
    """The questions of one quiz file."""

    title: str
    items: Sequence[ExportedQuestion]


def item(question: Question, read_image: ReadImage) -> ExportedQuestion:
    writer, layout = _Writer(read_image), lay_out(question)
    answers, single, task = offer(question)
    text = _with_language(
        h("p", writer.prose(question.prompt)),
        not question.has_written_answers and _rules(question.rules),
        _paragraphs(question.supposed and Message("question-what-if")),
        layout and writer.position(layout),
        _paragraphs(task, choices.instruction(single)),
    )
    options = list(map(writer.answer, answers))
    basis = isinstance(question.body, Choices) and question.body.basis
    feedback = _with_language(_paragraphs(writer.prose(question.explain), basis))
    hint = _with_language(_paragraphs(writer.prose(question.hint) or _usual_hint(question)))
    keeps_order = any(each.last for each in answers)
    return ExportedQuestion(
        question.id, text, options, single, keeps_order, feedback, hint, writer.files
    )


def attached(html: Html) -> list[str]:
    return list(dict.fromkeys(_ATTACHED.findall(html)))


def with_files_in(folder: str, html: Html) -> str:
    """Point each attached image in `html` into `folder`."""
    return _ATTACHED.sub(lambda found: f"{folder}/{found[1]}", html)


def _with_language(*parts: Child) -> Html:
    """Wrap HTML in a `div` with its language, which the importing course may not share."""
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
    """Name the rules. Each change is stated in full, as there is no rulebook to link to."""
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
class _Writer:
    """Draws one question's position and prose, and collects the images that they need."""

    read_image: ReadImage
    files: dict[str, bytes] = field(default_factory=dict)

    def position(self, layout: Layout) -> Html:
        svg, width = picture.draw(layout)
        source, alt = self._attach(svg, ".svg"), Message("export-picture")
        piles = map(_described, (*layout.seats, *layout.held, *layout.middle))
        return join(
            h("p", h("img", src=source, alt=alt, width=width, style="max-width: 100%")),
            _list("ul", filter(None, (*piles, *layout.tags, *layout.facts))),
            bool(layout.moves) and (h("p", Message("export-moves")), _list("ol", layout.moves)),
        )

    def answer(self, answer: Answer) -> ExportedAnswer:
        text = h("span", self.prose(answer.text), **in_our_language())
        reason = bool(answer.reason) and (h("br"), self.prose(answer.reason))
        feedback = h("p", h("strong", answer.verdict), reason, **in_our_language())
        return ExportedAnswer(text, answer.right, feedback)

    def prose(self, prose: Prose) -> Html:
        return join(map(self._span, prose))

    def _span(self, span: Span) -> Child:
        """Draw a span as the site does, unless it needs the site's styles, pages or files."""
        match span:
            case DrawnCards(cards):
                return listed(map(card_name, cards))
            case Link(content, address) if address.in_site:
                return self.prose(content)
            case Image(description, address, title) if address.in_site:
                if (data := self.read_image(address.target)) is None:
                    return description
                source = self._attach(data, PurePosixPath(address.target).suffix.lower())
                return h("img", src=source, alt=description, title=title)
        return render_span(span, self.prose)

    def _attach(self, data: bytes, suffix: str) -> str:
        """Add a file, named by a hash, which neither collides nor hints at the answer."""
        name = sha256(data).hexdigest()[:16] + suffix
        self.files[name] = data
        return f"@{name}"
