"""Write prose into the text of a YAML file, and leave its comments and layout alone."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import TypeAlias

import yaml

from president_site.content.passages import to_translate_comment
from president_site.content.yaml.node import YamlNode, plain_key
from president_site.content.yaml.reading import repair_punctuation

Tree: TypeAlias = Mapping[str, "str | Tree"]

WIDTH = 110


def scalar(text: str, indent: int | None = None) -> str:
    """Write text as a YAML value, quoted only if needed. With `indent`, fold long text."""
    forms = [text]
    if indent is not None and len(text) > WIDTH - indent - 10:
        lead = " " * indent
        paragraphs = (
            textwrap.fill(
                each, WIDTH, initial_indent=lead, subsequent_indent=lead,
                break_long_words=False, break_on_hyphens=False,
            )
            for each in text.split("\n\n")
        )  # fmt: skip
        forms.insert(0, ">-\n" + "\n\n\n".join(paragraphs))
    return next((each for each in forms if _reads_as(each, text)), _quoted(text))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _reads_as(written: str, text: str) -> bool:
    try:
        read = yaml.load(repair_punctuation(f"key: {written}"), yaml.BaseLoader)
    except yaml.YAMLError:
        return False
    return bool(read == {"key": text}) and text not in ("~", "null")


def replaced(top: YamlNode, texts: Mapping[yaml.Node, str]) -> str:
    """The file that `top` was read from, with these values changed."""
    lines = top.source.lines
    whole, starts = "\n".join(lines), [0, *accumulate(len(line) + 1 for line in lines)]
    indents = dict(_indents(top.node, False))
    for node in sorted(texts, key=lambda node: node.start_mark.index, reverse=True):
        first, last = (starts[m.line] + m.column for m in (node.start_mark, node.end_mark))
        old = whole[first:last].rstrip()
        anchor = "".join(re.findall(r"^&\S+\s+", old))
        if (indent := indents[node]) is None:
            new = _quoted(texts[node])
        else:  # A comment after folded text would become part of it.
            is_last = not whole[first + len(old) :].partition("\n")[0].strip()
            new = scalar(texts[node], indent if is_last else None)
        whole = whole[:first] + anchor + new + whole[first + len(old) :]
    return whole


def _indents(node: yaml.Node, in_brackets: bool) -> Iterator[tuple[yaml.Node, int | None]]:
    """Yield each value with the indent for its continuation lines, or None inside brackets."""
    if isinstance(node, yaml.CollectionNode):
        in_brackets |= bool(node.flow_style)
        for child in node.value:
            key, value = child if isinstance(child, tuple) else (child, child)
            yield value, None if in_brackets else key.start_mark.column + 2
            yield from _indents(value, in_brackets)


def block(tree: Tree, indent: int = 0, flag_copies: bool = False) -> str:
    """Write a tree as YAML. `flag_copies` adds "# to translate" after short prose."""
    lead, lines = " " * indent, []
    for key, value in tree.items():
        if isinstance(value, str):
            comment = flag_copies and to_translate_comment(key, value)
            # A comment after folded text would become part of it.
            written = f"{scalar(value)}  {comment}" if comment else scalar(value, indent + 2)
            lines.append(f"{lead}{scalar(key)}: {written}\n")
        else:
            lines.append(f"{lead}{scalar(key)}:\n{block(value, indent + 2, flag_copies)}")
    return "".join(lines)


def additions(node: yaml.Node, tree: Tree) -> Iterator[tuple[int, str]]:
    """Yield the YAML for each part of `tree` that a mapping lacks, with the line to insert it at.

    Nothing is added inside brackets or lists.
    """
    if not isinstance(node, yaml.MappingNode) or node.flow_style:
        return
    pairs = {_name(key.value): (key, value) for key, value in node.value}
    first = node.value[0][0].start_mark
    line = first.line
    for name, wanted in tree.items():
        if _name(name) not in pairs:
            yield line, block({name: wanted}, first.column, flag_copies=True)
            continue
        value = pairs[_name(name)][1]
        line = _line_after(value)
        if not isinstance(wanted, str):
            if value.value == "":
                yield line, block(wanted, first.column + 2, flag_copies=True)
            yield from additions(value, wanted)


def _name(key: object) -> str:
    return plain_key(str(key)).rstrip(".")


def _line_after(node: yaml.Node) -> int:
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _line_after(last[1] if isinstance(last, tuple) else last)
    return int(node.end_mark.line + (node.end_mark.column > 0))
