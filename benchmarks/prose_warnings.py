"""How often the warnings about prose cry wolf, how many slips they catch, and what they cost."""

import argparse
import re
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.table import print_header, print_row
from president_site.content import doubts
from president_site.content.contradictions import about_the_item, contradiction
from president_site.content.library import Library
from president_site.content.mentions import mentions
from president_site.content.vocabulary import ENGLISH

RANKS = ("five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
PLURALS = tuple(rank + ("es" if rank == "six" else "s") for rank in RANKS)
SUITS = ("clubs", "diamonds", "hearts", "spades")

# These patterns are not the checker's own, so what it can't read counts as missed.
SLIPS = [
    ("Rank", rf"\b(?:{'|'.join(PLURALS)})\b", PLURALS),
    ("Rank", r"\b(?:jack|queen|king|ace)\b", RANKS),
    ("Rank", rf"(?:\b(?:an?|the|his|her|your)|'s) ({'|'.join(RANKS[:6])})\b(?!-)", RANKS),
    ("Rank", r"(?:\b(?:an?|the|his|her|your)|'s) ([2-9]|10)\b", tuple("23456789")),
    ("Count", rf"\b(two|three|four) (?:{'|'.join(PLURALS)})", ("two", "three", "four")),
    ("Suit", rf"of ({'|'.join(SUITS)})", SUITS),
    ("Suit", r"(?-i:\b(?:10|[2-9JQKA])([CDHS])\b)", tuple("CDHS")),
]


def slips(text: str) -> Iterator[tuple[str, str]]:
    """Every way to change one rank, count or suit in the text."""
    for kind, pattern, words in SLIPS:
        for found in re.finditer(pattern, text, re.IGNORECASE):
            start, end = found.span(found.lastindex or 0)
            for word in words:
                if word.lower() != text[start:end].lower():
                    yield kind, text[:start] + word + text[end:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("quizzes"))
    (library := Library()).add(parser.parse_args().folder)
    items = [
        (e.at, e.stated[0], e.proved) for e in library.entries.values() if e.stated and e.proved
    ]
    made, caught, texts = Counter[str](), Counter[str](), 0
    for at, item, proved in items:
        for _, key, text, known in doubts.passages(at, item, proved):
            texts += bool(text)
            for kind, changed in slips(text or ""):
                said = about_the_item(list(mentions(changed, ENGLISH)), known)
                warned = any(contradiction(s, known, proved.rules, key == "hint") for s in said)
                for row in f"{kind}, in any text", f"Any, in a {key}", "All":
                    made[row] += 1
                    caught[row] += warned
    print_header("Slip", "Made", "Caught")
    for row in sorted(made, reverse=True):
        print_row(row, f"{made[row]:,}", f"{caught[row] / made[row]:.0%}")
    start = time.process_time()
    warnings = [warning for each in items for warning in doubts.in_item(*each)]
    each_thousand = (time.process_time() - start) * 1e6 / len(items)
    print(f"\nAs written: {len(warnings)} warnings on {texts} texts in {len(items)} items.")
    print(f"Time for 1,000 such items: {each_thousand:.0f} ms")


if __name__ == "__main__":
    main()
