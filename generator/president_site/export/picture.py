"""Draw a layout as an SVG file, since Moodle and Canvas both strip inline SVG."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple
from unicodedata import category, east_asian_width
from xml.etree.ElementTree import Element

from president.cards.deck import JOKER
from president.cards.names import rank_letter
from president.text.message import Words, say
from president_site.export.layout import Face, Layout, Pile
from president_site.export.xml_tree import element, serialised

_WIDEST, _NARROWEST, _GAP, _FONT_SIZE, _CARD_FONT_SIZE = 550, 280, 12, 14, 20
_FELT, _PLATE, _GOLD = "#17603f", "#0e422a", "#f3cf62"

_CARD_WIDTH, _CARD_HEIGHT = 46, 64
INDEX = 27
"""The width in pixels of an overlapped card's visible strip, which holds its rank and suit."""

_BACK = "back"
_INK = {"S": "#111", "C": "#111", "H": "#c11", "D": "#c11", JOKER: "#62b", _BACK: "#248"}
# Suits are drawn as shapes, since a phone may show their characters as emoji.
_SHAPES = {
    "S": "m14 28-7 8a4 4 0 1 0 6 5l-2 7h6l-2-7a4 4 0 1 0 6-5z",
    "H": "m14 48-8-9a5 5 0 1 1 8-6 5 5 0 1 1 8 6z",
    "D": "m14 28 8 10-8 10-8-10z",
    "C": "M11 36a4.4 4.4 0 1 1 6 0 4.4 4.4 0 1 1-2 6l2 6h-6l2-6a4.4 4.4 0 1 1-2-6z",
    JOKER: "m14 27 3 8h8l-7 5 3 8-7-5-7 5 3-8-7-5h8z",
    _BACK: "M4 4h38v56H4z",
}


class _Box(NamedTuple):
    """A part of the picture: its size, and each shape with the place of its origin."""

    width: int
    height: int
    shapes: Sequence[tuple[int, int, Element]]

    def at(self, left: int, top: int) -> list[tuple[int, int, Element]]:
        return [(left + x, top + y, shape) for x, y, shape in self.shapes]


def draw(layout: Layout) -> tuple[bytes, int]:
    """Return the SVG file and its width."""
    bands = (
        [_pile(pile, _PLATE) for pile in layout.seats],
        [_pile(pile, None) for pile in layout.middle],
        [_framed(_text(tag, "#000"), 4, _GOLD) for tag in layout.tags],
        [_pile(pile, _PLATE) for pile in layout.held],
    )
    rows = [_beside(row) for band in bands for row in _wrapped(band)]
    whole = _framed(_stacked(rows, _GAP, _NARROWEST), _GAP, _FELT)
    faces = [face for pile in (*layout.seats, *layout.middle, *layout.held) for face in pile.faces]
    svg = element(
        "svg",
        _definitions(faces),
        *(_placed(*each) for each in whole.shapes),
        xmlns="http://www.w3.org/2000/svg",
        width=whole.width,
        height=whole.height,
        viewBox=f"0 0 {whole.width} {whole.height}",
        fill="#fff",
        font_family="Arial,sans-serif",
        font_size=_FONT_SIZE,
        font_weight="bold",
        text_anchor="middle",
    )
    return serialised(svg).encode(), whole.width


def _placed(x: int, y: int, shape: Element) -> Element:
    is_group = shape.tag == "g"
    shape.attrib |= {"transform": f"translate({x} {y})"} if is_group else {"x": f"{x}", "y": f"{y}"}
    return shape


def _pile(pile: Pile, background: str | None) -> _Box:
    parts = [_text(pile.label), *_fans(pile.faces)]
    if pile.cards and not any(pile.faces):
        parts.append(_text(pile.cards))
    parts += (_text(note, _GOLD) for note in pile.notes)
    return _framed(_stacked(parts, 3), 7, background)


def _text(words: Words, ink: str | None = None) -> _Box:
    """A line of text. The reader's font is unknown, so the text is fitted to a guessed width."""
    text = " ".join(say(words).split())
    width = min(_WIDEST, ceil(sum(map(_ems, text)) * _FONT_SIZE))
    shape = element("text", text, fill=ink, textLength=width, lengthAdjust="spacingAndGlyphs")
    return _Box(width + 4, _FONT_SIZE + 6, [(width // 2 + 2, _FONT_SIZE + 1, shape)])


def _ems(letter: str) -> float:
    """About how wide a letter is in bold Arial."""
    if category(letter) in ("Mn", "Cf"):
        return 0
    if east_asian_width(letter) in "WF" or letter in "mwMW":
        return 0.95
    return 0.31 if letter in " .,:'’()Ifijlrt" else 0.7 if letter.isupper() else 0.58


def _fans(faces: Sequence[Face]) -> Iterator[_Box]:
    """Draw a hand as overlapping cards, split into even rows if it is too wide for one."""
    step = INDEX if any(faces) else INDEX // 3
    rows = ceil(len(faces) * step / (_WIDEST - _CARD_WIDTH))
    for row in range(rows):
        held = faces[row * len(faces) // rows : (row + 1) * len(faces) // rows]
        cards = (shape for n, face in enumerate(held) for shape in card(face, n * step))
        fan = element("g", *cards, font_size=_CARD_FONT_SIZE)
        yield _Box((len(held) - 1) * step + _CARD_WIDTH, _CARD_HEIGHT, [(0, 0, fan)])


def _definitions(faces: Iterable[Face]) -> Element:
    """The `<defs>` that `card` refers to: a rankless card for each suit among `faces`."""
    size = {"width": _CARD_WIDTH, "height": _CARD_HEIGHT}
    defs = element("defs", element("rect", id="card", **size, rx=5, fill="#fff", stroke="#555"))
    for suit in sorted(set(map(_suit, faces))):
        shape = element("path", d=_SHAPES[suit], fill=_INK[suit])
        defs.append(element("g", element("use", href="#card"), shape, id=suit))
    return defs


def card(face: Face, left: int) -> Iterator[Element]:
    yield element("use", href=f"#{_suit(face)}", x=left)
    if face:
        letter = say(rank_letter(face[0]))
        squeezed = {"textLength": INDEX - 5, "lengthAdjust": "spacingAndGlyphs"}
        place = {"x": left + 14, "y": 22} | (squeezed if len(letter) > 1 else {})
        yield element("text", letter, fill=_INK[_suit(face)], **place)


def _suit(face: Face) -> str:
    return _BACK if not face else JOKER if face[1] == JOKER else face[1][-1]


def _framed(box: _Box, margin: int, background: str | None) -> _Box:
    width, height = box.width + 2 * margin, box.height + 2 * margin
    plate = (
        [(0, 0, element("rect", width=width, height=height, fill=background))] if background else []
    )
    return _Box(width, height, plate + box.at(margin, margin))


def _wrapped(parts: Iterable[_Box]) -> list[list[_Box]]:
    rows: list[list[_Box]] = []
    for part in parts:
        if not rows or sum(each.width + _GAP for each in rows[-1]) + part.width > _WIDEST:
            rows.append([])
        rows[-1].append(part)
    return rows


def _beside(parts: Sequence[_Box]) -> _Box:
    shapes, left = [], 0
    for part in parts:
        shapes += part.at(left, 0)
        left += part.width + _GAP
    return _Box(left - _GAP, max(part.height for part in parts), shapes)


def _stacked(parts: Sequence[_Box], gap: int, min_width: int = 0) -> _Box:
    width, shapes, top = max(min_width, *(part.width for part in parts)), [], 0
    for part in parts:
        shapes += part.at((width - part.width) // 2, top)
        top += part.height + gap
    return _Box(width, top - gap, shapes)
