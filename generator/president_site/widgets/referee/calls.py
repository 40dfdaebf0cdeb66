"""The referee's engine calls: rule on one play or on a few moves, and make and read links."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from president import Rules
from president.cards.deck import SUITS, without
from president.cards.names import card_name, move_name, set_name
from president.game.players import MAX_PLAYERS
from president.game.setup.flaws import Flaw
from president.game.setup.what_if import Turn, dummy_position
from president.game.steps import Step
from president.rules.presets import PRESETS
from president.teach.referee.move_words import consequence, flaw_in
from president.teach.referee.single_play import SinglePlayReferee, effects_of
from president.teach.referee.single_play_words import assumptions
from president.text.message import Message, Words, sentences
from president_site.model import links
from president_site.model.links import NamedRules, Spelling
from president_site.render.markup import Html
from president_site.widgets.referee import html
from president_site.widgets.referee.stated_plays import (
    StatedMove,
    follow,
    given_cards,
    omits_suits,
    play_of,
)
from president_site.widgets.referee.verdict_entries import (
    EntryBuilder,
    PickerKeys,
    VerdictEntries,
    keys,
)

MAX_TURNS = 40


class RefereeCase(NamedRules):
    """What the referee is asked, which is also what a link holds."""

    players: int
    turns: list[tuple[str, int, bool, bool] | tuple[str, int, bool, bool, str, int | None]]
    """Each turn has the fields of `StatedMove`. Size 0 is a pass."""
    quick: str | None
    """Used instead of `turns`: "9x2.Jx2.0" asks if two jacks beat two nines, order not reversed."""


class FollowedMoves(TypedDict):
    html: Html
    followed: int
    stopped: bool


def keys_for(spelling: Spelling) -> PickerKeys:
    return keys(links.saved_rules(spelling))


def rule_on_play(
    spelling: Spelling, table: tuple[str, int], play: tuple[str, int], reversed: bool
) -> VerdictEntries:
    """Rule on a dispute that the build did not prepare. The last entry is the one to show first."""
    rules = links.saved_rules(spelling)
    with links.reading("ruling"):
        top, move = play_of(rules, *table), play_of(rules, *play)
        referee = SinglePlayReferee(rules, top, reversed)
    counted = set_name(str(move.rank), move.size)
    builder = EntryBuilder(rules, table=move_name(top), play=move_name(move), counted=counted)
    builder.add(referee, move, referee.rule_on(move))
    return builder.result()


def rule_on_moves(case: RefereeCase) -> FollowedMoves:
    """Follow the turns until one is refused, cannot happen or ends the round, and rule on it."""
    with links.reading("ruling"):
        rules, players, turns = _read(case)
        steps = follow(dummy_position(rules, players=players), turns)
    if not steps:
        return {"html": Html(), "followed": 0, "stopped": False}
    name = case.get("name") or rules.title
    taken = [Turn(step.move, turn.last_cards) for step, turn in zip(steps, turns, strict=False)]
    for count in range(1, len(steps) + 1):
        if found := _flaw(steps[:count], turns[:count]):
            ruling = html.ruling(name, taken, steps[:count], found)
            return {"html": ruling, "followed": count, "stopped": True}
    turns = turns[: len(steps)]
    open_suits = any(omits_suits(rules, turn) for turn in turns) and Message("rests-on-suits")
    rests_on = sentences(assumptions(steps[-1]), open_suits or None)
    elsewhere = _differing_presets(players, turns, steps)
    return {
        "html": html.ruling(name, taken, steps, elsewhere, rests_on),
        "followed": len(steps),
        "stopped": bool(steps[-1].refusal) or steps[-1].after.over,
    }


def pack(case: RefereeCase) -> str:
    return "ruling=" + links.pack(case)


def open_link(link: str) -> RefereeCase:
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


def _read(case: Mapping[str, Any]) -> tuple[Rules, int, list[StatedMove]]:
    rules, players = links.read_rules(case["rules"]), links.expect(int, case["players"])
    dummy_position(rules, players=players)
    if len(links.expect(list, case["turns"])) > MAX_TURNS:
        raise links.Unreadable(Message("unreadable-long-ruling", most=MAX_TURNS))
    turns = []
    for ranks, size, joker, last, *more in case["turns"]:
        suits, seat = more or ("", None)
        play_of(rules, links.expect(str, ranks), links.expect(int, size))
        known_seat = seat is None or links.expect(int, seat) in range(MAX_PLAYERS)
        if not (known_seat and set(links.expect(str, suits)).issubset(SUITS)):
            raise ValueError("no such seat or suit")
        turns.append(StatedMove(ranks, size, bool(joker), bool(last and size), suits, seat))
    return rules, players, turns


def _flaw(steps: Sequence[Step], turns: Sequence[StatedMove]) -> Flaw | None:
    """Why no deal has these cards, going by their ranks and by any suits that were given."""
    rules = steps[0].before.rules
    laid = Counter(card for turn in turns for card in given_cards(rules, turn))
    twice = (
        Flaw("hands", "decks", Message("flaw-card-twice", card=card_name(card)))
        for card, count in laid.items()
        if count > rules.decks
    )
    return flaw_in(steps) or next(twice, None)


def _outcome(steps: Sequence[Step]) -> list[object]:
    """What players would notice after each step. Omits suits, as each preset may pick others."""
    return [
        (ruling.legal, after.turn, bool(after.table), after.reversed, after.places, does)
        for before, _, ruling, _, after in steps
        for does in [[kind for kind, _ in effects_of(before.trick, ruling)]]
    ]


def _differing_presets(
    players: int, turns: Sequence[StatedMove], steps: Sequence[Step]
) -> dict[Words, Words]:
    """For each preset under which the turns go differently, its title and the first difference."""
    found: dict[Words, Words] = {}
    here = _outcome(steps)
    for rules in map(Rules.preset, PRESETS):
        if all(without(rules.deck, step.move.cards) is not None for step in steps):
            theirs = follow(dummy_position(rules, players=players), turns)
            there = _outcome(theirs)
            if there != here and not _flaw(theirs, turns[: len(theirs)]):
                first = next(n for n, each in enumerate(there) if each != here[n])
                said = consequence(theirs[first])
                found[rules.title] = Message("referee-parting", number=first + 1, consequence=said)
    return found


CALLS = keys_for, rule_on_play, rule_on_moves, pack, open_link
