"""A layout as a PNG, which both systems show as it is. They strip inline SVG and style sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from president.text.message import Words, say
from president_site.render.lms import card_faces
from president_site.render.lms.layout import Face, Layout, Pile

DENSITY = 2
"""Pixels of the picture to one of the page, so that it is sharp on a phone."""

_WIDEST, _NARROWEST, _GAP, _TYPE, _COLOURS = 1100, 560, 24, 30, 48
_FELT, _PLATE, _GOLD = "#17603f", "#0e422a", "#f3cf62"


class Picture(NamedTuple):
    png: bytes
    width: int
    """On the page."""
    key: dict[str, str]
    """The mark that stands for each text that could not be drawn."""


def draw(layout: Layout) -> Picture:
    painter = _Painter()
    bands = (
        [painter.pile(pile, _PLATE) for pile in layout.seats],
        [painter.pile(pile, _FELT) for pile in layout.middle],
        [ImageOps.expand(painter.text(tag, "black", _GOLD), 8, _GOLD) for tag in layout.tags],
        [painter.pile(pile, _PLATE) for pile in layout.held],
    )
    rows = [_beside(row) for band in bands for row in _wrapped(band)]
    image = ImageOps.expand(_stacked(rows, _FELT, _GAP, _NARROWEST), _GAP, _FELT)
    file = BytesIO()
    image.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return Picture(file.getvalue(), image.width // DENSITY, painter.key)


@dataclass
class _Painter:
    key: dict[str, str] = field(default_factory=dict)

    def pile(self, pile: Pile, ground: str) -> Image.Image:
        parts = [self.text(pile.label, "white", ground)]
        if pile.faces:
            parts += _fans(pile.faces, ground)
        if pile.cards and not any(pile.faces):
            parts.append(self.text(pile.cards, "white", ground))
        parts += (self.text(note, _GOLD, ground) for note in pile.notes)
        return ImageOps.expand(_stacked(parts, ground, 6), 14, ground)

    def text(self, words: Words, ink: str, ground: str) -> Image.Image:
        text, font = " ".join(say(words).split()), card_faces.font(_TYPE)
        if not all(map(card_faces.has_glyph, text)) or font.getlength(text) > _WIDEST:
            text = self.key.setdefault(text, f"[{len(self.key) + 1}]")
        image = Image.new("RGB", (ceil(font.getlength(text)) + 8, _TYPE + 10), ground)
        ImageDraw.Draw(image).text((4, _TYPE), text, ink, font, "ls")
        return image


def _fans(faces: Sequence[Face], ground: str) -> Iterable[Image.Image]:
    step = card_faces.INDEX if any(faces) else card_faces.INDEX // 3
    rows = ceil(len(faces) * step / (_WIDEST - card_faces.WIDTH))
    each = ceil(len(faces) / rows)
    for start in range(0, len(faces), each):
        cards = [card_faces.card_image(face) for face in faces[start : start + each]]
        size = (len(cards) - 1) * step + card_faces.WIDTH, card_faces.HEIGHT
        fan = Image.new("RGB", size, ground)
        for place, card in enumerate(cards):
            fan.paste(card, (place * step, 0), card)
        yield fan


def _wrapped(parts: Iterable[Image.Image]) -> list[list[Image.Image]]:
    rows: list[list[Image.Image]] = []
    for part in parts:
        if not rows or sum(each.width + _GAP for each in rows[-1]) + part.width > _WIDEST:
            rows.append([])
        rows[-1].append(part)
    return rows


def _beside(parts: Sequence[Image.Image]) -> Image.Image:
    width = sum(part.width + _GAP for part in parts) - _GAP
    image, left = Image.new("RGB", (width, max(part.height for part in parts)), _FELT), 0
    for part in parts:
        image.paste(part, (left, 0))
        left += part.width + _GAP
    return image


def _stacked(parts: Sequence[Image.Image], ground: str, gap: int, least: int = 0) -> Image.Image:
    width = max(least, *(part.width for part in parts))
    image, top = Image.new("RGB", (width, sum(p.height + gap for p in parts) - gap), ground), 0
    for part in parts:
        image.paste(part, ((width - part.width) // 2, top))
        top += part.height + gap
    return image
