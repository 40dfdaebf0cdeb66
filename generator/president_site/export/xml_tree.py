"""Build XML that stays well-formed whatever an author wrote."""

from xml.etree.ElementTree import Element, indent, tostring

_CONTROLS = {code: 0x2400 + code for code in range(0x20) if chr(code) not in "\t\n\r"}
_REPLACEMENTS = _CONTROLS | dict.fromkeys((*range(0xD800, 0xE000), 0xFFFE, 0xFFFF), 0xFFFD)
"""Replaces what XML can't hold even escaped. A control character becomes Unicode's sign for it."""


def element(tag: str, *content: Element | str | None, **attributes: object) -> Element:
    """Make an element. The attribute `font_size` becomes font-size, and `continue_` continue."""
    given = {name: str(value) for name, value in attributes.items() if value is not None}
    node = Element(tag, {name.rstrip("_").replace("_", "-"): text for name, text in given.items()})
    node.text = "".join(each for each in content if isinstance(each, str))
    node.extend([each for each in content if isinstance(each, Element)])
    return node


def serialised(root: Element) -> str:
    return tostring(root, encoding="unicode").translate(_REPLACEMENTS)


def document(root: Element) -> bytes:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{serialised(root)}\n'.encode()
