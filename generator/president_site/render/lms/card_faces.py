"""One card as an image. Suits are drawn as shapes, since no font can be counted on for them."""

from functools import cache
from math import cos, pi, sin

from font_source_sans_pro import font_files_ttf
from PIL import Image, ImageDraw, ImageFont

from president.cards.deck import JOKER
from president.cards.names import rank_letter
from president.text.message import say
from president_site.render.lms.layout import Face

WIDTH, HEIGHT = 92, 128
INDEX = 54
"""How much of a card must show for its rank and suit to be read."""

_TYPE = 42
_FINE = 4
"""Pillow's shapes have jagged edges, so cards are drawn this much larger and then shrunk."""
_INK = {"S": "#16181d", "C": "#16181d", "H": "#c4161c", "D": "#c4161c", JOKER: "#6a2bb0"}

_STEM = ((0, 0), (0.36, 1), (-0.36, 1))
_STAR = tuple(
    (reach * sin(n * pi / 5), -reach * cos(n * pi / 5)) for n, reach in enumerate((1.1, 0.45) * 5)
)
_POLYGONS = {
    "S": (((0, -1), (0.76, -0.04), (0, 0.4), (-0.76, -0.04)), _STEM),
    "H": (((0, 1), (0.84, -0.12), (0, -0.5), (-0.84, -0.12)),),
    "D": (((0, -1), (0.76, 0), (0, 1), (-0.76, 0)),),
    "C": (((0, -0.4), (0.4, 0.2), (-0.4, 0.2)), _STEM),
    JOKER: (_STAR,),
}
_DISCS = {
    "S": ((-0.43, 0.24, 0.43), (0.43, 0.24, 0.43)),
    "H": ((-0.45, -0.42, 0.49), (0.45, -0.42, 0.49)),
    "C": ((0, -0.57, 0.41), (-0.53, 0.2, 0.41), (0.53, 0.2, 0.41)),
}
"""With the polygons, each suit about its centre, reaching 1 from it. A disc is x, y and radius."""


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    path = font_files_ttf["SourceSansProSemibold"]
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def has_glyph(letter: str) -> bool:
    return bytes(font(_TYPE).getmask(letter)) != bytes(font(_TYPE).getmask("\uffff"))


def card_image(face: Face) -> Image.Image:
    """A letter that the font lacks gives way to the rank's notation."""
    if face is None:
        return _image(None)
    rank, card = face
    letter = say(rank_letter(rank))
    return _image((letter if all(map(has_glyph, letter)) else rank, card))


@cache
def _image(face: Face) -> Image.Image:
    image = Image.new("RGBA", (WIDTH * _FINE, HEIGHT * _FINE))
    pen = ImageDraw.Draw(image)
    edge = (0, 0, image.width - 1, image.height - 1)
    pen.rounded_rectangle(edge, 10 * _FINE, "white", "#555", 2 * _FINE)
    if face is None:
        inset = 8 * _FINE
        back = (inset, inset, image.width - inset, image.height - inset)
        pen.rounded_rectangle(back, 5 * _FINE, "#27498f")
    else:
        letter, card = face
        suit = JOKER if card == JOKER else card[-1]
        middle = INDEX // 2 + 1
        size = int(_TYPE * _FINE * min(1, (INDEX - 8) / font(_TYPE).getlength(letter)))
        pen.text((middle * _FINE, _TYPE * _FINE), letter, _INK[suit], font(size), "ms")
        _suit(pen, suit, middle, 76, 20)
    return image.reduce(_FINE)


def _suit(pen: ImageDraw.ImageDraw, suit: str, x: int, y: int, size: int) -> None:
    def point(across: float, down: float) -> tuple[float, float]:
        return (x + across * size) * _FINE, (y + down * size) * _FINE

    for polygon in _POLYGONS[suit]:
        pen.polygon([point(*corner) for corner in polygon], _INK[suit])
    for across, down, radius in _DISCS.get(suit, ()):
        pen.circle(point(across, down), radius * size * _FINE, _INK[suit])
