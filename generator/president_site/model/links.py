"""Pack data into the fragment of a link, and get it back or say what is wrong.

A link is `VERSION.` and then JSON, compressed with zlib, in URL-safe base64. zlib's checksum
catches a link that was cut short or mistyped.
"""

import binascii
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, TypedDict, TypeVar

from president import PresidentError, Rules
from president.text.message import Message
from president.text.tidying import tidy

T = TypeVar("T")
Spelling = dict[str, str]
"""Rules as they are stored and linked: a preset, and the options that differ from it."""
Readable = Literal["link", "match", "rules", "ruling"]
"""What was being read, for the error message."""

VERSION = 1
MAX_LINK = 16_000
"""In characters. The largest rules take over half of this, and a game's link holds its rules."""
MAX_UNPACKED = 40_000
MAX_NAME = 60

_URL_SAFE, _STANDARD = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")


class NamedRules(TypedDict):
    name: str
    """Empty unless somebody gave one. Rules without a name are titled when they are shown."""
    rules: Spelling


class Unreadable(PresidentError):
    """A link or a save that cannot be opened."""


def pack(data: object, version: int = VERSION) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    packed = zlib.compress(text.encode(errors="surrogatepass"), 9)
    return f"{version}.{binascii.b2a_base64(packed).decode().translate(_URL_SAFE)}"


def rules_link(named: NamedRules) -> str:
    return f"rules={pack(named)}"


def unpack(link: str, newest: int = VERSION) -> dict[str, Any]:
    """The reverse of `pack`, for versions up to `newest`. Call it inside `with reading(...)`."""
    if len(link) > MAX_LINK:
        raise Unreadable(Message("unreadable-long-link"))
    if not (parts := re.fullmatch(r"([1-9][0-9]{0,3})\.(.*)", link, re.DOTALL)):
        raise ValueError("no version")
    check_version(int(parts[1]), newest, "link")
    stream = zlib.decompressobj()
    text = stream.decompress(
        binascii.a2b_base64(parts[2].translate(_STANDARD) + "=="), MAX_UNPACKED
    )
    if stream.unconsumed_tail:
        raise Unreadable(Message("unreadable-large-link"))
    if not stream.eof:
        raise ValueError("cut short")
    return expect(dict, json.loads(text))


def check_version(found: int, known: int, what: Readable) -> None:
    if found > known:
        raise Unreadable(Message("unreadable-newer", what=what))


@contextmanager
def reading(what: Readable) -> Iterator[None]:
    """Turn each error that malformed data can cause into an `Unreadable` that names `what`."""
    try:
        yield
    except Unreadable:
        raise
    except PresidentError as error:
        raise Unreadable(Message("unreadable-because", what=what, reason=error.words)) from None
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error):
        raise Unreadable(Message("unreadable-damaged", what=what)) from None


def expect(kind: type[T], value: object) -> T:
    """Return `value` if it is exactly of this type, or else raise `TypeError`."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def read_name(value: object) -> str:
    name = tidy(expect(str, value))
    if len(name) > MAX_NAME:
        raise PresidentError(Message("unreadable-long-name", most=MAX_NAME))
    return name


def read_rules(spelling: object) -> Rules:
    """The reverse of `Rules.spelling`."""
    options = {key: expect(str, value) for key, value in expect(dict, spelling).items()}
    return Rules.preset(options.pop("preset"), **options)


def saved_rules(spelling: object) -> Rules:
    """Like `read_rules`, but any failure is an `Unreadable`."""
    with reading("rules"):
        return read_rules(spelling)
