"""Fill in `:cards[table]`, `:cards[hand]` and `:cards[play]` with the item's own cards.

`filled` also applies translations, since it visits every passage of a checked item.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from president import Move
from president.cards.deck import Cards
from president.cards.runs import in_rank_order
from president.game.players import Player, spell_player
from president_site.content import schema
from president_site.content.passages import KeyPath
from president_site.content.yaml.node import YamlNode, plain_key
from president_site.model import judgement
from president_site.model.example import Example
from president_site.model.prose import DrawnCards, Emphasis, InLanguage, Link, Prose, Span
from president_site.model.question import Choice, Choices, Picks, Question
from president_site.model.scenes import (
    Facing,
    FromSeat,
    MovesSoFar,
    OpenTable,
    Scene,
    Standings,
    Undecided,
)

OWN_NAME = re.compile(r"table|play|hand(?: of .+)?", re.IGNORECASE)

Piles = dict[str, Cards]
"""Cards by the name that prose uses for them, such as "table" or "hand of Ann"."""

Reword = Callable[[KeyPath, Prose], Prose]
"""Takes a passage's path and its current prose, and returns the prose to show instead."""


@dataclass(frozen=True)
class OwnCards(DrawnCards):
    """A placeholder in prose, for cards that are known only once the item is checked."""

    name: str
    at: YamlNode


def filled(
    item: schema.QuizItem, proved: Question | Example, reword: Reword = lambda _, prose: prose
) -> Question | Example:
    """The checked item with its passages reworded, and their `OwnCards` replaced by cards."""
    if isinstance(proved, Question):
        return _question(item, proved, ("answers",), _piles(proved.scene), reword)
    assert isinstance(item, schema.ExampleItem)
    frames, step = [], -1  # The first frame comes before any step.
    for frame in proved.frames:
        piles, place = _piles(frame.scene), ("steps", step) if step >= 0 else ()
        if isinstance(frame.say, Question):  # A pause comes before its step.
            pause = _question(item, frame.say, (*place, "pause"), piles, reword)
            frames.append(replace(frame, say=pause))
            continue
        if place:
            piles["hand"] = _named(f"hand of {item.steps[step].player}", piles)
        frames.append(replace(frame, say=_prose(reword((*place, "say"), frame.say), piles)))
        step += 1
    return replace(proved, frames=tuple(frames))


def _named(name: str, piles: Piles) -> Cards:
    return next((cards for key, cards in piles.items() if plain_key(key) == plain_key(name)), ())


def _question(
    item: schema.QuizItem, question: Question, answers: KeyPath, piles: Piles, reword: Reword
) -> Question:
    # The answers to `ask: best` are reordered, and have a measurement before each reason.
    best = item.best_first() if isinstance(item, schema.BestQuestion) else None

    def answer(index: int, choice: Choice) -> Choice:
        place = (*answers, best[index] if best else index)
        own = piles | {"play": _cards_of(choice.move)} if choice.move else piles
        measure, why = judgement.split_reason(choice) if best else ((), choice.reason)
        written = _prose(reword((*place, "text"), choice.written), own)
        reason = _prose((*measure, *reword((*place, "explain"), why)), own)
        return replace(choice, written=written, reason=reason)

    body = question.body
    if isinstance(body, Picks):
        piles = piles | {"hand": body.hand}
    elif isinstance(body, Choices):
        body = replace(body, choices=tuple(answer(n, each) for n, each in enumerate(body.choices)))
    prompt, hint, explain = (
        _prose(reword((key,), getattr(question, key)), piles)
        for key in ("prompt", "hint", "explain")
    )
    return replace(question, prompt=prompt, hint=hint, explain=explain, body=body)


def _piles(scene: Scene | None) -> Piles:
    """The cards that a scene draws."""
    match scene:
        case Facing(position, hand, tried):
            return {"table": _cards_of(position.table), "hand": hand, "play": _cards_of(tried)}
        case MovesSoFar(steps, names) | Undecided(steps, names):
            last = steps[-1]
            laid = {"table": _cards_of(last.pile), "play": _cards_of(last.move)}
            return laid | _hands(names, last.just_played().hands)
        case OpenTable(position, names, steps, you, refused, gift):
            latest = refused or (steps[-1] if steps else None)
            # A trick that has just ended is still drawn, as it is swept away.
            table = position.table or (steps[-1].pile if steps and not refused else None)
            return {
                "table": _cards_of(table),
                "hand": () if you is None else position.hand(you),
                "play": gift or _cards_of(latest.move if latest else None),
            } | _hands(names, position.hands)
        case FromSeat(position, _, you):
            return {"table": _cards_of(position.table), "hand": position.hand(you)}
        case Standings(names, hands):
            return _hands(names, hands)
    return {}


def _cards_of(move: Move | None) -> Cards:
    """A move's cards in drawing order: a joker in a run goes where its rank would."""
    return tuple(card for _, card in in_rank_order(move)) if move else ()


def _hands(names: Sequence[Player], hands: Sequence[Cards | None]) -> Piles:
    return {f"hand of {spell_player(n)}": hand or () for n, hand in zip(names, hands, strict=True)}


def _prose(prose: Prose, piles: Piles) -> Prose:
    return tuple(_span(span, piles) for span in prose)


def _span(span: Span, piles: Piles) -> Span:
    if isinstance(span, Emphasis | Link | InLanguage):
        return replace(span, content=_prose(span.content, piles))
    if not isinstance(span, OwnCards):
        return span
    if cards := _named(span.name, piles):
        return DrawnCards(cards)
    shown = ", ".join(f":cards[{name}]" for name in piles if piles[name])
    fix = f"It can draw {shown}." if shown else "Name the cards, as in :cards[9H 9S]."
    span.at.report(f"This item shows no cards for ':cards[{span.name[:40]}]' here. {fix}")
    return ""
