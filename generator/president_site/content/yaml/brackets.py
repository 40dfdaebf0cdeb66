"""Advice for a list of plays that was typed without its square brackets."""

from dataclasses import replace

from president import PresidentError
from president.cards.deck import RANK_OF
from president.cards.notation import read_cards
from president_site.content.yaml.node import YamlNode

_LISTS_OF_PLAYS = ("beneath", "moves")


def advise_brackets(item: YamlNode, earlier: int) -> None:
    """Add advice to the item's mistakes that point at a list of plays with no brackets.

    `earlier` is the number of mistakes found before this item. `5H, 5S` is a valid pair, so
    commas alone are no mistake.
    """
    mistakes = item.source.mistakes
    for key in _LISTS_OF_PLAYS:
        if not isinstance(text := item[key].data(), str):
            continue
        if len(plays := [each.strip() for each in text.split(",") if each.strip()]) < 2:
            continue
        start = item[key].node.start_mark
        advice = (
            "Without square brackets, this is read as one play. For several, write "
            f"'{key}: [{', '.join(plays)}]'."
        )
        for index, mistake in enumerate(mistakes[earlier:], earlier):
            if (mistake.line, mistake.column) == (start.line + 1, start.column + 1):
                why = f"{mistake.message} " if _is_one_rank(text) else ""
                instead = "" if why else " For one, leave out the commas."
                mistakes[index] = replace(mistake, message=why + advice + instead)


def _is_one_rank(text: str) -> bool:
    try:
        return len({RANK_OF.get(card, card) for card in read_cards(text)}) == 1
    except PresidentError:
        return False
