"""Parse a YAML file into nodes, and report bad encoding, bad syntax or excessive size."""

import re
from collections.abc import Iterable, Iterator

import yaml
from yaml.reader import Reader, ReaderError

from president_site.content.mistakes import Source
from president_site.content.yaml import limits
from president_site.content.yaml.node import Reported, YamlNode
from president_site.content.yaml.retyping import repair_punctuation

# The base loader keeps `no` and `10` as text.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader

_ADVICE = {
    "nesting depth": f"It is far past the limit of {limits.MAX_DEPTH} levels.",
    "mapping values": "If this is text with a colon in it, put it in quotes. If not, line it up "
    "with the keys above it.",
    "flow": "Inside { } or [ ], put quotes round text that holds , : ? [ or ], and close "
    "every bracket.",
    "quoted scalar": "A quote is opened here and never closed.",
    "cannot start any token": "Indent with spaces, and put quotes round text that starts with "
    "punctuation.",
    "alias": "To start text with *, put it in quotes.",
    "": "Check the indentation, put a space after each colon, and put quotes round text that "
    "starts with punctuation.",
}


def read(source: Source, verbatim: bool = False) -> YamlNode:
    """Parse the file's one document, or raise `Reported`. `verbatim` skips `repair_punctuation`."""
    try:
        text = decoded(source)
        text = text if verbatim else repair_punctuation(text)
        source.lines = text.split("\n")
        events = yaml.parse(text, _LOADER)
        if found := limits.first_excess(
            events if verbatim else _refusing_dropped_text(events, source)
        ):
            event, message = found
            assert event.start_mark
            source.report(event.start_mark.line, event.start_mark.column, message)
            raise Reported
        documents = [
            YamlNode(source, node) for node in yaml.compose_all(text, _LOADER) if node.value
        ]
    except yaml.MarkedYAMLError as error:
        problem = f"{error.problem} {error.context or ''}".strip()
        advice = next(text for cue, text in _ADVICE.items() if cue in problem)
        unclosed = any(cue in problem for cue in ("quoted scalar", "flow", "simple key"))
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        line, column = (mark.line, mark.column) if mark else (0, 0)
        source.report(line, column, f"This is not valid YAML ({problem}). {advice}")
        raise Reported from None
    if not documents:
        source.report(0, 0, "This file is empty. Fill it in, or remove it.")
        raise Reported
    for extra in documents[1:]:
        extra.report("A second document starts here. Remove the '---' above, or split the file.")
    return documents[0]


def _refusing_dropped_text(events: Iterable[yaml.Event], source: Source) -> Iterator[yaml.Event]:
    """Pass the events on, but fail at `!9S` or `>9`, which YAML takes for syntax and drops."""
    for event in events:
        if isinstance(event, yaml.ScalarEvent) and (event.tag or not event.value):
            assert event.start_mark
            line, column = event.start_mark.line, event.start_mark.column
            written = "".join(source.lines[line : line + 1])[column:]
            if (event.tag or event.style) and (lost := re.match(r"!(?!!str\b)\S*|>\d", written)):
                message = f"YAML drops the '{lost[0][:40]}'. Put the whole value in quotes."
                source.report(line, column, message)
                raise Reported
        yield event


def decoded(source: Source) -> str:
    """The file's text with Unix line ends. Raises `Reported` if it is too big or unreadable."""
    try:
        with source.path.open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
        if len(data) <= limits.MAX_BYTES:
            return re.sub(r"\r\n?", "\n", Reader(data).prefix(len(data)).rstrip("\0"))
        source.report(0, 0, f"This file is over the limit of {limits.MAX_BYTES:,} bytes. Split it.")
    except OSError as error:
        source.report(0, 0, f"This file cannot be read: {error.strerror}.")
    except ReaderError as error:
        # PyYAML counts a control character's place in characters, and a bad byte's in bytes.
        control = error.encoding == "unicode"
        before = data.decode("utf-8" if control else "latin-1", "replace")[: error.position]
        *above, last = before.split("\n")
        source.report(
            len(above),
            len(last),
            "There is a hidden control character here. Delete it, and save as plain UTF-8 text."
            if control
            else "A character here is not UTF-8. Save the file as plain UTF-8 text.",
        )
    raise Reported
