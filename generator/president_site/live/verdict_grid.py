"""Every play judged on every other, so that the referee's page can look a dispute up."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, groupby, islice
from typing import Literal, TypedDict

from president import PASS, Move, Position, Rules
from president.cards.deck import JOKER, SLOT, SUITS, Cards, without
from president.cards.names import move_name, rank_name, set_name
from president.game.events import Kind
from president.game.flaws import Flaw, flaw
from president.game.what_if import Turn, glimpse, holding, table_of, take_turn
from president.rules import judge
from president.rules.precedents import reversal
from president.rules.topics import Topic
from president.teach.disputes import doubt, effects, effects_told
from president.text.catalogue import Catalogue
from president.text.message import Message, Words, pieces, say, sentences
from president_site.render.html.markup import Html, h
from president_site.render.html.rule_links import stated_rule

LARGEST_PLAY = 12
FIRST_LETTER = ord("A")


class Verdicts(TypedDict):
    most: list[tuple[str, int]]
    """Each rank, and the size of its largest set."""
    plays: list[str]
    """As links spell them: 9x2."""
    grids: list[list[str]]
    """The normal order and, if the rules can reverse it, the reversed one. Each has a row per
    play on the table, with one letter per answer that indexes `rulings`."""
    rulings: list[tuple[bool | None, list[str | int], str, str]]
    """Whether it is legal (None if it cannot happen), the sentence, its effects as codes, and the
    rule. A number in the sentence indexes `gaps`."""
    rules: dict[str, Html]
    """Each of those rules in words."""
    gaps: list[tuple[Literal["table", "play"], list[str]]]
    """Which of the two plays goes there, and what each play is called in that place."""


class _Gap(Message):
    """Stands for the name of a play, so that many disputes can share one sentence."""

    def pieces(self, catalogue: Catalogue) -> list[str]:
        piece = _GapPiece()
        piece.gap = self
        return [piece]

    def filled(self, play: Move) -> str:
        """In whatever form the sentence asked for."""
        rank = str(play.rank)
        names = {"counted": set_name(rank, play.size), "ranks": rank_name(rank, 2)}
        name = names.get(self.id) or move_name(play)
        return say(name if isinstance(name, str) else name.but(**self.arguments))


class _GapPiece(str):
    gap: _Gap


_GAPS = {role: _Gap(role) for role in ("table", "play", "counted")}

_Said = tuple[bool | None, Words, tuple[Kind, ...], Topic]


class _Grid:
    """The cells under one set of rules, each a letter that stands for one of `known`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.known: dict[_Said, int] = {}
        self.plays = {
            rank: [play_of(rules, rank, size + 1) for size in range(_most(rules, rank))]
            for rank in rules.order()
        }
        # Neighbouring ranks that no rule names differ only in which is the stronger. So the cells
        # of one are those of the next, and a few ranks stand for them all.
        named = {JOKER}.union(*rules.named_ranks.values())
        runs = groupby(self.plays, lambda rank: rank in named and rank)
        self._kind = {rank: kind for kind, (_, ranks) in enumerate(runs) for rank in ranks}
        self._blocks: dict[object, list[str]] = {}
        self._letters: dict[object, str] = {}
        self._table = cache(self._on_table)

    def rows(self, reversed: bool) -> Iterator[str]:
        for n, top in enumerate(self.plays):
            blocks = []
            for m, answer in enumerate(self.plays):
                alike = self._kind[top], self._kind[answer], n < m, n == m, reversed
                if alike not in self._blocks:
                    self._blocks[alike] = [
                        self._cells(table, self.plays[answer], reversed)
                        for table in self.plays[top]
                    ]
                blocks.append(self._blocks[alike])
            yield from map("".join, zip(*blocks, strict=True))

    def _on_table(
        self, top: Move, reversed: bool
    ) -> tuple[Position, Position, Flaw | None, Message | None]:
        seen = glimpse(self.rules, top.cards, reversed)
        doubted = doubt(take_turn(table_of(self.rules), Turn(top)), reversed)
        return table_of(self.rules, top.cards, reversed), seen, flaw(seen), doubted

    def _cells(self, top: Move, answers: list[Move], reversed: bool) -> str:
        """One rank's answers to a table, smallest first."""
        position, seen, found, doubted = self._table(top, reversed)
        if found:
            return self._impossible(found, reversed) * len(answers)
        answers, too_big = list(answers), ""
        # Whoever can hold a set can hold a smaller one.
        while answers and (found := flaw(holding(seen, self._beside(top, answers[-1])))):
            too_big = self._impossible(found, reversed) + too_big
            answers.pop()
        marked, cells = judge.marked_cards(self.rules, position.trick), ""
        for move in answers:
            ruling = judge.on_play(self.rules, position.trick, move.shape(marked))
            # Wording a cell is slow, and with the names left out, most are worded alike.
            cause = ruling.refusal, ruling.rule, ruling.legal and ruling.effects
            alike = cause, move.size, move.jokers, top.size, reversed, doubted and doubted.id
            if alike not in self._letters:
                self._letters[alike] = self._ruled(position, move, doubted)
            cells += self._letters[alike]
        return cells + too_big

    def _beside(self, top: Move, answer: Move) -> Cards:
        """An answer's cards. Spare jokers make up for those of its rank that the table has."""
        total = top.size + answer.size
        if answer.rank != top.rank or total > len(self.plays[str(top.rank)]):
            return answer.cards
        return without(self.plays[str(top.rank)][total - 1].cards, top.cards) or ()

    def _ruled(self, position: Position, move: Move, caveat: Message | None) -> str:
        step = take_turn(position, Turn(move))
        said = sentences(step.before.verdict(move, **_GAPS), effects_told(step), caveat)
        does = tuple(effects(step))
        topic = step.deciding_rule() if does else step.ruling.rule
        return self._letter((step.ruling.legal, said, does, topic))

    def _impossible(self, found: Flaw, reversed: bool) -> str:
        why = found.words.but(table=_GAPS["table"])
        if why.arguments.get("ranks") != rank_name(JOKER, 2):  # Or it is the answer's own rank.
            why = why.but(ranks=_Gap("ranks"))
        tick = Message("tick-reversed") if found.part == "reversed" and not reversed else None
        return self._letter((None, sentences(why, tick), (), found.rule))

    def _letter(self, said: _Said) -> str:
        return chr(FIRST_LETTER + self.known.setdefault(said, len(self.known)))


def _most(rules: Rules, rank: str) -> int:
    return rules.jokers + (0 if rank == JOKER else len(SUITS) * rules.decks)


def verdicts(rules: Rules) -> Verdicts:
    grid = _Grid(rules)
    plays = [play for sets in grid.plays.values() for play in sets]
    orders = (False, True) if reversal(rules) else (False,)
    grids = [list(grid.rows(reversed)) for reversed in orders]
    gaps: dict[_Gap, int] = {}
    rulings: list[tuple[bool | None, list[str | int], str, str]] = [
        (legal, _with_gaps(said, gaps), " ".join(does), topic)
        for legal, said, does, topic in grid.known
    ]
    topics = dict.fromkeys(topic for *_, topic in grid.known)
    return {
        "most": [(rank, len(sets)) for rank, sets in grid.plays.items()],
        "plays": [f"{play.rank}x{play.size}" for play in plays],
        "grids": grids,
        "rulings": rulings,
        "rules": {topic: h("p", stated_rule(rules, topic)) for topic in topics},
        "gaps": [
            (
                "table" if gap.id == "table" else "play",
                [gap.filled(play) for play in plays],
            )
            for gap in gaps
        ],
    }


def _with_gaps(said: Words, gaps: dict[_Gap, int]) -> list[str | int]:
    """Numbers each gap that `gaps` lacks."""
    parts: list[str | int] = []
    for piece in pieces(said) if isinstance(said, Message) else [said]:
        if isinstance(piece, _GapPiece):
            parts.append(gaps.setdefault(piece.gap, len(gaps)))
        elif parts and isinstance(parts[-1], str):
            parts[-1] += piece
        else:
            parts.append(piece)
    return parts


def play_of(rules: Rules, rank: str, size: int, joker: bool = False, laid: int = 0) -> Move:
    """Jokers make up the number once the natural cards run out. The deck may lack the result.

    The suits follow on from those of the `laid` cards of this rank.
    """
    if not size:
        return PASS
    if rank not in SLOT or not 0 < size <= LARGEST_PLAY:
        raise ValueError("no rules have such a play")
    short = min(size - len(SUITS) * rules.decks, rules.jokers)
    natural = 0 if rank == JOKER else max(1, size - max(joker, short))
    suits = islice(cycle(SUITS), laid, laid + natural)
    return Move.of([*(rank + suit for suit in suits), *[JOKER] * (size - natural)])
