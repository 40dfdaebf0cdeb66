"""Build XML that stays well-formed whatever an author wrote."""

from xml.etree.ElementTree import Element, indent, tostring

_CONTROLS = {code: 0x2400 + code for code in range(0x20) if chr(code) not in "\t\n\r"}
_STAND_INS = _CONTROLS | dict.fromkeys((*range(0xD800, 0xE000), 0xFFFE, 0xFFFF), 0xFFFD)
"""XML can't hold these even escaped. Unicode has a picture of each control character."""


def element(tag: str, *content: Element | str | None, **attributes: str) -> Element:
    """Holds text or elements. A trailing underscore is dropped, as in `continue_`."""
    node = Element(tag, {name.rstrip("_"): value for name, value in attributes.items()})
    node.text = "".join(each for each in content if isinstance(each, str))
    node.extend([each for each in content if isinstance(each, Element)])
    return node


def document(root: Element) -> bytes:
    indent(root)
    text = tostring(root, encoding="unicode").translate(_STAND_INS)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
