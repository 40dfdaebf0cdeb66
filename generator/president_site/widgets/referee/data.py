"""Rule on every set against every other at build time, so that the page can look disputes up."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

from president import Move, Rules
from president.cards.deck import JOKER
from president.cards.names import move_name, rank_name, set_name
from president.game.setup.flaws import Flaw
from president.teach.referee.single_play import SinglePlayReferee
from president.text.catalogue import Catalogue
from president.text.message import Message, Words, current_catalogue, pieces, say
from president_site.content.manifest import Manifest
from president_site.widgets.referee.stated_plays import play_of
from president_site.widgets.referee.verdict_entries import (
    EntryBuilder,
    PickerKeys,
    VerdictEntries,
    keys,
)

FIRST_LETTER = ord("A")
NOT_IN_GRID = " "
"""Marks a cell with no prepared ruling. The page asks the engine instead."""
MOST_FORMS = 12
"""A table play with more choices of suits and jokers than this is too slow to prepare."""


class Verdicts(VerdictEntries):
    keys: PickerKeys
    plays: list[str]
    """Every set, as links spell it: "9x2"."""
    grids: list[list[str]]
    """The normal order and, if the rules can reverse it, the reversed one. Each has a row per
    play on the table and a letter per answering play: "A" means `entries[0]`, and so on."""
    gaps: list[tuple[Literal["table", "play"], list[str]]]
    """For each gap in a sentence, which of the two plays it names, and every set's name there."""


def files(site: Manifest) -> Iterator[tuple[str, object]]:
    if site.uses("referee"):
        yield "verdicts.json", [verdicts(rules) for rules in site.offered_rules.values()]


class _Gap(Message):
    """A placeholder for the name of a play, so that many disputes can share one sentence."""

    def pieces(self, catalogue: Catalogue) -> list[str]:
        piece = _GapPiece()
        piece.gap = self
        return [piece]


@lru_cache(maxsize=1 << 12)
def _name_for_gap(_language: Catalogue, gap: _Gap, play: Move) -> str:
    """The name of `play` in the form that `gap` asks for. Cached, as presets share most names."""
    rank = str(play.rank)
    names = {"counted": set_name(rank, play.size), "ranks": rank_name(rank, 2)}
    name = names.get(gap.id) or move_name(play)
    return say(name if isinstance(name, str) else name.but(**gap.arguments))


class _GapPiece(str):
    gap: _Gap


class _Grid(EntryBuilder):
    """Builds the grids for one set of rules. Each cell is a letter that stands for an entry."""

    def __init__(self, rules: Rules, most: list[tuple[str, int]]) -> None:
        super().__init__(rules, **{role: _Gap(role) for role in ("table", "play", "counted")})
        self.gaps: dict[_Gap, int] = {}
        self.plays = {
            rank: [play_of(rules, rank, size + 1) for size in range(largest)]
            for rank, largest in most
        }
        # Neighbouring ranks that no rule names differ only in which is the stronger. So they have
        # the same cells, which are worked out once for each group of such ranks.
        named = {JOKER}.union(*rules.named_ranks.values())
        groups = groupby(self.plays, lambda rank: rank in named and rank)
        self._group_of = {rank: n for n, (_, ranks) in enumerate(groups) for rank in ranks}
        self._blocks: dict[object, list[str]] = {}
        self._referee = cache(lambda table, reversed: SinglePlayReferee(rules, table, reversed))

    def rows(self, reversed: bool) -> Iterator[str]:
        for n, top in enumerate(self.plays):
            blocks = []
            for m, answer in enumerate(self.plays):
                alike = self._group_of[top], self._group_of[answer], n < m, n == m, reversed
                if alike not in self._blocks:
                    self._blocks[alike] = [
                        self._cells(self._referee(table, reversed), self.plays[answer])
                        for table in self.plays[top]
                    ]
                blocks.append(self._blocks[alike])
            yield from map("".join, zip(*blocks, strict=True))

    def _cells(self, referee: SinglePlayReferee, answers: list[Move]) -> str:
        """The cells for one rank's sets against one play on the table, smallest set first."""
        if referee.flaw:
            return self._letter(referee, answers[0]) * len(answers)
        # A covering card may hide any rank, so neighbouring ranks can't share their cells.
        if len(referee.tables) > MOST_FORMS or referee.may_cover:
            return NOT_IN_GRID * len(answers)
        return "".join(self._letter(referee, play) for play in answers[::-1])[::-1]

    def _letter(self, referee: SinglePlayReferee, play: Move) -> str:
        return chr(FIRST_LETTER + self.add(referee, play, referee.rule_on(play)))

    def flaw_words(self, found: Flaw) -> Words:
        why = found.words.but(table=self.names["table"])
        of_jokers = why.arguments.get("ranks") == rank_name(JOKER, 2)
        return why if of_jokers else why.but(ranks=_Gap("ranks"))  # Filled in with the play's rank.

    def parts(self, said: Words) -> list[str | int]:
        parts: list[str | int] = []
        for piece in pieces(said) if isinstance(said, Message) else [said]:
            if isinstance(piece, _GapPiece):
                parts.append(self.gaps.setdefault(piece.gap, len(self.gaps)))
            elif parts and isinstance(parts[-1], str):
                parts[-1] += piece
            else:
                parts.append(piece)
        return parts


def verdicts(rules: Rules) -> Verdicts:
    offered = keys(rules)
    grid = _Grid(rules, offered["most"])
    plays = [play for sets in grid.plays.values() for play in sets]
    grids = [list(grid.rows(reversed)) for reversed in (False, True)[: 1 + offered["reverses"]]]

    def names(gap: _Gap) -> list[str]:
        return [_name_for_gap(current_catalogue(), gap, play) for play in plays]

    return {
        **grid.result(),
        "keys": offered,
        "plays": [f"{play.rank}x{play.size}" for play in plays],
        "grids": grids,
        "gaps": [("table" if gap.id == "table" else "play", names(gap)) for gap in grid.gaps],
    }
