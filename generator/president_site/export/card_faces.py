"""Cards as SVG. Suits are drawn as shapes, since a phone may show their characters as emoji."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from president.cards.deck import JOKER
from president.cards.names import rank_letter
from president.text.message import say
from president_site.export.layout import Face
from president_site.export.xml_tree import element

WIDTH, HEIGHT = 46, 64
INDEX = 27
"""How much of a card must show for its rank and suit to be read."""

_BACK = "back"
_INK = {"S": "#111", "C": "#111", "H": "#c11", "D": "#c11", JOKER: "#62b", _BACK: "#248"}
_SHAPES = {
    "S": "m14 28-7 8a4 4 0 1 0 6 5l-2 7h6l-2-7a4 4 0 1 0 6-5z",
    "H": "m14 48-8-9a5 5 0 1 1 8-6 5 5 0 1 1 8 6z",
    "D": "m14 28 8 10-8 10-8-10z",
    "C": "M11 36a4.4 4.4 0 1 1 6 0 4.4 4.4 0 1 1-2 6l2 6h-6l2-6a4.4 4.4 0 1 1-2-6z",
    JOKER: "m14 27 3 8h8l-7 5 3 8-7-5-7 5 3-8-7-5h8z",
    _BACK: "M4 4h38v56H4z",
}


def definitions(faces: Iterable[Face]) -> Element:
    """The `<defs>` that `card` refers to: a rankless card for each suit among `faces`."""
    paper = element("rect", id="card", width=WIDTH, height=HEIGHT, rx=5, fill="#fff", stroke="#555")
    suits = (
        element(
            "g",
            element("use", href="#card"),
            element("path", d=_SHAPES[suit], fill=_INK[suit]),
            id=suit,
        )
        for suit in sorted(set(map(_suit, faces)))
    )
    return element("defs", paper, *suits)


def card(face: Face, left: int) -> Iterator[Element]:
    yield element("use", href=f"#{_suit(face)}", x=left)
    if face:
        letter = say(rank_letter(face[0]))
        squeezed = {"textLength": INDEX - 5, "lengthAdjust": "spacingAndGlyphs"}
        place = {"x": left + 14, "y": 22} | (squeezed if len(letter) > 1 else {})
        yield element("text", letter, fill=_INK[_suit(face)], **place)


def _suit(face: Face) -> str:
    return _BACK if not face else JOKER if face[1] == JOKER else face[1][-1]
