"""Settle an argument: one play on another, or a few moves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from president import Rules
from president.cards.deck import without
from president.game.what_if import Turn, follow, table_of
from president.rules.presets import PRESETS
from president.teach.disputes import consequence, flaw_in, outcome
from president.text.message import Message, Words
from president_site.live.verdict_grid import Verdicts, play_of, verdicts
from president_site.model import links
from president_site.model.links import NamedRules, Spelling
from president_site.render.html import rulings
from president_site.render.html.markup import Html

MAX_TURNS = 40


class Case(NamedRules):
    """What is put to the referee, and what a link holds."""

    players: int
    turns: list[tuple[str, int, bool, bool]]
    """Rank, size, with a joker, last cards. Size 0 is a pass."""
    quick: str | None
    """One play on another, in place of the turns."""


class Followed(TypedDict):
    html: Html
    followed: int
    stopped: bool


def verdicts_for(spelling: Spelling) -> Verdicts:
    return verdicts(links.saved_rules(spelling))


def rule(case: Case) -> Followed:
    """Turns after one that is refused, cannot happen or ends the round are not followed."""
    with links.reading("ruling"):
        rules, players, turns = _read(case)
        steps = follow(table_of(rules, players=players), turns)
    if not steps:
        return {"html": Html(), "followed": 0, "stopped": False}
    name = case.get("name") or rules.title
    for count in range(1, len(steps) + 1):
        if found := flaw_in(steps[:count]):
            html = rulings.ruling(name, turns, steps[:count], found)
            return {"html": html, "followed": count, "stopped": True}
    return {
        "html": rulings.ruling(name, turns, steps, _elsewhere(players, turns, outcome(steps))),
        "followed": len(steps),
        "stopped": bool(steps[-1].refusal) or steps[-1].after.over,
    }


def pack(case: Case) -> str:
    return "ruling=" + links.pack(case)


def open_link(link: str) -> Case:
    with links.reading("link"):
        case = links.unpack(link)
        rules, players, _ = _read(case)
        quick = case.get("quick")
        return {
            "name": links.read_name(case["name"]),
            "rules": rules.spelling,
            "players": players,
            "turns": case["turns"],
            "quick": None if quick is None else links.expect(str, quick),
        }


def _read(case: Mapping[str, Any]) -> tuple[Rules, int, list[Turn]]:
    rules, players = links.read_rules(case["rules"]), links.expect(int, case["players"])
    table_of(rules, players=players)
    if len(links.expect(list, case["turns"])) > MAX_TURNS:
        raise links.Unreadable(Message("unreadable-long-ruling", most=MAX_TURNS))
    turns, laid = [], Counter[str]()
    for rank, size, joker, last in case["turns"]:
        move = play_of(rules, rank, links.expect(int, size), bool(joker), laid[rank])
        laid[rank] += move.size - move.jokers
        turns.append(Turn(move, bool(last and size)))
    return rules, players, turns


def _elsewhere(players: int, turns: Sequence[Turn], here: list[object]) -> dict[Words, Words]:
    found: dict[Words, Words] = {}
    for rules in map(Rules.preset, PRESETS):
        if all(without(rules.deck, turn.move.cards) is not None for turn in turns):
            steps = follow(table_of(rules, players=players), turns)
            if outcome(steps) != here and not flaw_in(steps):
                parting = next(
                    n for n in range(1, len(steps) + 1) if outcome(steps[:n]) != here[:n]
                )
                found[rules.title] = Message(
                    "referee-parting", number=parting, consequence=consequence(steps[parting - 1])
                )
    return found
