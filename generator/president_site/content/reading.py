"""From the bytes of a quiz file to YAML nodes, within limits."""

import re

import yaml
from yaml.reader import Reader, ReaderError

from president_site.mistakes import Source

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000
"""Counted with every alias expanded. Long text counts once more for each 50 characters."""

# The base loader keeps `no` and `10` as text.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader

_RETYPED = [
    (r"\r\n?|[\x85\u2028\u2029]", "\n"),
    (r"[\ufeff\u200b]", ""),
    (r"[\xa0\u2007\u202f\u3000]", " "),
    (r"(?m)^( *)[\u2013\u2014\u2022\u2212](?=[ \t])", r"\1-"),
    (
        r"(?m)(\w: +|^ *- +)[\u201c\u201e]([^\"\\\u201c\u201d\n]*)[\u201d\u201c](?= *([,}#]|$))",
        r'\1"\2"',
    ),
    (r"(?m)(\w: +|^ *- +)\u2018([^\"\\\u2018\n]*)\u2019(?= *([,}#]|$))", r'\1"\2"'),
]
"""What phones and word processors put in place of YAML's own punctuation."""

_ADVICE = {
    "mapping values": "If this is text with a colon in it, put it in quotes. If not, line it up "
    "with the keys above it.",
    "flow": "Inside { } or [ ], put quotes round text that holds , : ? [ or ], and close "
    "every bracket.",
    "quoted scalar": "A quote is opened here and never closed.",
    "alias": "To start text with *, put it in quotes.",
    "": "Check the indentation, put a space after each colon, and put quotes round text that "
    "starts with punctuation.",
}


def read(source: Source) -> yaml.Node | None:
    """The file's one document, or None after reporting why not."""
    try:
        with source.path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            source.report(0, 0, f"This file is over the limit of {MAX_BYTES:,} bytes. Split it.")
            return None
        text = Reader(data).prefix(len(data)).rstrip("\0")
        text = text.expandtabs(2)
        for pattern, replacement in _RETYPED:
            text = re.sub(pattern, replacement, text)
        source.lines = text.split("\n")
        return _compose(source, text) if _within_limits(source, text) else None
    except OSError as error:
        source.report(0, 0, f"This file cannot be read: {error.strerror}.")
    except ReaderError as error:
        problem = "a control character" if error.encoding == "unicode" else "not UTF-8"
        line = data[: error.position].count(b"\n")
        source.report(line, 0, f"Something here is {problem}. Save the file as plain UTF-8 text.")
    except yaml.MarkedYAMLError as error:
        problem = f"{error.problem} {error.context or ''}".strip()
        advice = next(text for cue, text in _ADVICE.items() if cue in problem)
        unclosed = any(cue in problem for cue in ("quoted scalar", "flow", "simple key"))
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        line, column = (mark.line, mark.column) if mark else (0, 0)
        source.report(line, column, f"This is not valid YAML ({problem}). {advice}")
    return None


def _compose(source: Source, text: str) -> yaml.Node | None:
    documents: list[yaml.Node] = [node for node in yaml.compose_all(text, _LOADER) if node.value]
    if not documents:
        source.report(0, 0, "This file is empty. Give it a title, and questions or examples.")
    for extra in documents[1:]:
        source.report(extra.start_mark.line, 0, "A file holds one quiz. Remove the '---' above.")
    return documents[0] if documents else None


def _within_limits(source: Source, text: str) -> bool:
    """Measure the stream of events, so that nothing oversized is ever built."""
    values, open_nodes = 0, list[tuple[str | None, int]]()
    anchors: dict[str | None, tuple[int, int]] = {}
    deepest = 0
    for event in yaml.parse(text, _LOADER):
        depth = len(open_nodes)
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, values))
            anchors[event.anchor] = (MAX_VALUES, 0)  # An alias inside its own anchor never ends.
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            anchors[anchor] = (values - before, deepest - depth + 1)
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = (1 + len(event.value) // 50, 0)
            values += anchors[event.anchor][0]
        elif isinstance(event, yaml.AliasEvent):
            size, height = anchors.get(event.anchor, (0, 0))
            values, depth = values + size, depth + height
        deepest = max(deepest, depth)
        if depth > MAX_DEPTH or values > MAX_VALUES:
            assert event.start_mark
            source.report(
                event.start_mark.line,
                event.start_mark.column,
                f"This is nested past the limit of {MAX_DEPTH} levels. Check the brackets."
                if depth > MAX_DEPTH
                else f"With its aliases expanded, this file is over the limit of {MAX_VALUES:,} "
                "values. Split it, or use fewer aliases.",
            )
            return False
    return True
