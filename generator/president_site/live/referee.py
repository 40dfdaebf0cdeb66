"""Settle an argument: one play on another, or a few moves."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import Any, TypedDict

from president import PASS, Move, Rules
from president.cards.deck import JOKER, SLOT, SUITS, without
from president.cards.names import capital
from president.game.narration import move_name, verdict
from president.game.what_if import Turn, follow, table_of, take_turn
from president.rules import topics
from president.rules.options import PRESETS
from president.teach.compare import outcome
from president.text.message import Message, Words
from president.words.compare import TOO_FEW, consequence, doubt, effects
from president_site.model import links
from president_site.model.links import NamedRules, Spelling
from president_site.render.html import rulings
from president_site.render.html.markup import Html, h, rule_link

MAX_TURNS = 40
LARGEST_PLAY = 12
FIRST_LETTER = ord("A")


class Verdicts(TypedDict):
    most: list[tuple[str, int]]
    """Each rank, and the most cards that a play of it can hold."""
    plays: list[tuple[str, Words]]
    """Each play's key and name."""
    grids: list[list[str]]
    rulings: list[tuple[bool, Words, Words, Html]]
    """Whether it is legal, the verdict, its effects, and the rule."""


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


def verdicts(rules: Rules) -> Verdicts:
    """Every play judged on every other, for the page to look up.

    `grids` holds the normal order and, if the rules can reverse it, the reversed one. Each is a
    row per play on the table, with one letter per answer that indexes `rulings`.
    """
    most = {
        rank: rules.jokers + (0 if rank == JOKER else 4 * rules.decks) for rank in rules.order()
    }
    plays = {
        f"{rank}x{n}": _cards(rules, rank, n) for rank in most for n in range(1, most[rank] + 1)
    }
    names = {key: move_name(move) for key, move in plays.items()}
    known: dict[tuple[bool, str, str, str], int] = {}

    def letters(top: str, reversed: bool) -> str:
        position, row = table_of(rules, plays[top].cards, reversed), ""
        caveat = doubt(take_turn(table_of(rules), Turn(plays[top])), reversed)
        for key, move in plays.items():
            step = take_turn(position, Turn(move))
            said = verdict(step.before, move).replace(capital(names[key]), "{Play}")
            for name, slot in sorted(
                [(names[key], "{play}"), (names[top], "{table}")], key=lambda pair: -len(pair[0])
            ):
                said = said.replace(name, slot)
            same = move.rank == plays[top].rank
            short = same and move.size + plays[top].size > most[str(move.rank)]
            does = effects(step)
            said = " ".join(filter(None, [said, does, TOO_FEW if short else caveat]))
            topic = topics.of_outcome(step) if does else topics.of_step(step)
            index = known.setdefault((not step.refusal, said, does, topic), len(known))
            row += chr(FIRST_LETTER + index)
        return row

    orders = (False, True) if rules.revolution or rules.reverse_rank != "none" else (False,)
    grids = [[letters(top, reversed) for top in plays] for reversed in orders]
    return {
        "most": list(most.items()),
        "plays": list(names.items()),
        "grids": grids,
        "rulings": [
            (legal, said, does, h("p", topics.sentence(rules, topic), " ", rule_link(topic)))
            for legal, said, does, topic in known
        ],
    }


def verdicts_for(spelling: Spelling) -> Verdicts:
    return verdicts(links.saved_rules(spelling))


def rule(case: Case) -> Followed:
    """Turns after one that is refused or ends the round are not followed."""
    with links.reading("ruling"):
        rules, players, turns = _read(case)
        steps = follow(table_of(rules, players=players), turns)
    return {
        "html": rulings.ruling(
            case.get("name") or rules.title,
            turns,
            steps,
            _elsewhere(players, turns, outcome(steps)),
        )
        if steps
        else Html(),
        "followed": len(steps),
        "stopped": bool(steps) and (bool(steps[-1].refusal) or steps[-1].after.over),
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
    turns = [
        Turn(_cards(rules, rank, links.expect(int, size), bool(joker)), bool(last and size))
        for rank, size, joker, last in case["turns"]
    ]
    return rules, players, turns


def _cards(rules: Rules, rank: str, size: int, joker: bool = False) -> Move:
    """Jokers make up the number once the natural cards run out. The deck may lack the result."""
    if not size:
        return PASS
    if rank not in SLOT or not 0 < size <= LARGEST_PLAY:
        raise ValueError("no rules have such a play")
    short = min(size - len(SUITS) * rules.decks, rules.jokers)
    natural = 0 if rank == JOKER else max(1, size - max(joker, short))
    suits = islice(cycle(SUITS), natural)
    return Move.of([*(rank + suit for suit in suits), *[JOKER] * (size - natural)])


def _elsewhere(players: int, turns: Sequence[Turn], here: list[object]) -> dict[Words, Words]:
    found: dict[Words, Words] = {}
    for rules in map(Rules.preset, PRESETS):
        if all(without(rules.deck, turn.move.cards) is not None for turn in turns):
            steps = follow(table_of(rules, players=players), turns)
            if outcome(steps) != here:
                parting = next(
                    n for n in range(1, len(steps) + 1) if outcome(steps[:n]) != here[:n]
                )
                found[rules.title] = Message(
                    "referee-parting", number=parting, consequence=consequence(steps[parting - 1])
                )
    return found
