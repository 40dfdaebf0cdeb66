"""Undo what phones and word processors put in place of YAML's own punctuation."""

import json
import re

_SUBSTITUTES = [
    (r"[\x85\u2028\u2029]", "\n"),
    (r"[\ufeff\u200b]", ""),
    (r"[\xa0\u2007\u202f\u3000]", " "),
    (r"(?m)^```\w* *$", ""),
    (r"(?m)^( *)[\u2010-\u2015\u2212\u2022\u25e6\u25aa\xb7\uf0b7](?= )", r"\1-"),
]
_CURLY = (
    r"(?:[\u201c\u201d\u201e](?P<double>[^\u201c\u201d\u201e\n]*)[\u201c\u201d]"
    r"|\u2018(?P<single>(?:[^\u2018\u2019\n]|\u2019(?=\w))*)\u2019)"
)
_LEAD_IN = r"^ *+(?:- ++)?(?:\w[\w\u0300-\u036f-]*+: ++)?"
# Only quotes round a whole value are punctuation. Any others belong to the prose.
_WHOLE_VALUE = re.compile(rf"(?m)(?P<before>{_LEAD_IN}){_CURLY}(?= *$| +#)")
_BRACKETED_LINE = re.compile(rf"(?m){_LEAD_IN}[{{\[].*")
_BRACKETED_VALUE = re.compile(
    rf"""(?P<before>[:,{{\[] *+)(?:"[^"]*"|'[^']*'|{_CURLY}(?= *[:,}}\]]))"""
)


def repair_punctuation(text: str) -> str:
    text = text.expandtabs(2)
    for pattern, replacement in _SUBSTITUTES:
        text = re.sub(pattern, replacement, text)
    if not re.search("[\u2018\u201c\u201d]", text):
        return text
    text = _WHOLE_VALUE.sub(_straightened, text)
    return _BRACKETED_LINE.sub(lambda line: _BRACKETED_VALUE.sub(_straightened, line[0]), text)


def _straightened(found: re.Match[str]) -> str:
    inner = found["double"] or found["single"]
    if inner is None or not found["before"].strip():
        return found[0]
    return found["before"] + json.dumps(inner, ensure_ascii=False)
