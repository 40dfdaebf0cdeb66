"""Writes a played round as a quiz file with one example, for a visitor to download."""

import re
import zlib

from president.text.message import Message, Words, say
from president_site.render.quiz_yaml import names_yaml, quoted, rules_yaml, start_yaml
from president_site.widgets.table.game import Round


def example(played: Round, title: Words) -> str:
    names, final, steps = names_yaml(played.start.names), played.states[-1], []
    for low, high, _, given, returned, _ in final.exchanges:
        asks = played.asks(high)
        # A game from a link may have taken its cards without asking for them all.
        whole = sum(held for _, held in asks) == len(given)
        asked = f", asked: {' '.join(rank for rank, _ in asks)}" if whole else ""
        steps.append(f"player: {names[low]}, give: {' '.join(given)}{asked}")
        steps += [f"player: {names[high]}, give: {' '.join(returned)}"] if returned else []
    steps += [f"player: {names[seat]}, play: {move}" for seat, move in final.plays]
    if final.position.over:
        places = ", ".join(names[seat] for seat in final.position.places if seat is not None)
        steps[-1] += f", expect: {{places: [{places}]}}"
    body = [*start_yaml(played.start), "steps:", *(f"  - {{{step}}}" for step in steps)]
    return "\n".join(
        [
            f"title: {_title(Message('table-download-title'))}",
            rules_yaml(final.rules),
            "examples:",
            f"  - id: round-{zlib.crc32(' '.join(body).encode()):08x}",
            f"    title: {_title(title)}",
            *(f"    {line}" for line in body),
            "",
        ]
    )


def _title(title: Words) -> str:
    text = say(title)
    return text if re.fullmatch(r"\w+( \w+)+", text) else quoted(text)
