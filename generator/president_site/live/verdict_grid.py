"""Every play judged on every other, so that the referee's page can look a dispute up."""

from itertools import cycle, islice
from typing import Literal, TypedDict

from president import PASS, Move, Position, Rules
from president.cards.deck import JOKER, SLOT, SUITS
from president.cards.names import move_name, set_name
from president.game.events import Kind
from president.game.what_if import Turn, table_of, take_turn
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
    rulings: list[tuple[bool, list[str | int], str, Html]]
    """Whether it is legal, the sentence, its effects as codes, and the rule. A number in the
    sentence indexes `gaps`."""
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
        name = set_name(str(play.rank), play.size) if self.id == "counted" else move_name(play)
        return say(name if isinstance(name, str) else name.but(**self.arguments))


class _GapPiece(str):
    gap: _Gap


_GAPS = {role: _Gap(role) for role in ("table", "play", "counted")}
_TOO_FEW = Message("doubt-too-few")


def verdicts(rules: Rules) -> Verdicts:
    most = {
        rank: rules.jokers + (0 if rank == JOKER else 4 * rules.decks) for rank in rules.order()
    }
    plays = {
        f"{rank}x{n}": play_of(rules, rank, n) for rank in most for n in range(1, most[rank] + 1)
    }
    known: dict[tuple[bool, Words, tuple[Kind, ...], Topic], int] = {}
    letter_of: dict[object, str] = {}

    def letter(position: Position, move: Move, caveat: Message | None) -> str:
        step = take_turn(position, Turn(move))
        said = sentences(step.before.verdict(move, **_GAPS), effects_told(step), caveat)
        does = tuple(effects(step))
        topic = step.deciding_rule() if does else step.ruling.rule
        index = known.setdefault((step.ruling.legal, said, does, topic), len(known))
        return chr(FIRST_LETTER + index)

    def letters(top: Move, reversed: bool) -> str:
        position, row = table_of(rules, top.cards, reversed), ""
        doubted = doubt(take_turn(table_of(rules), Turn(top)), reversed)
        marked = judge.marked_cards(rules, position.trick)
        for move in plays.values():
            short = move.rank == top.rank and move.size + top.size > most[str(move.rank)]
            caveat = _TOO_FEW if short else doubted
            ruling = judge.on_play(rules, position.trick, move.shape(marked))
            # Wording a cell is slow, and with the names left out, most are worded alike.
            cause = ruling.refusal, ruling.rule, ruling.legal and ruling.effects
            alike = cause, move.size, move.jokers, top.size, reversed, caveat and caveat.id
            if alike not in letter_of:
                letter_of[alike] = letter(position, move, caveat)
            row += letter_of[alike]
        return row

    orders = (False, True) if reversal(rules) else (False,)
    grids = [[letters(top, reversed) for top in plays.values()] for reversed in orders]
    gaps: dict[_Gap, int] = {}
    rulings = [
        (legal, _with_gaps(said, gaps), " ".join(does), h("p", stated_rule(rules, topic)))
        for legal, said, does, topic in known
    ]
    return {
        "most": list(most.items()),
        "plays": list(plays),
        "grids": grids,
        "rulings": rulings,
        "gaps": [
            (
                "table" if gap.id == "table" else "play",
                [gap.filled(play) for play in plays.values()],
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


def play_of(rules: Rules, rank: str, size: int, joker: bool = False) -> Move:
    """Jokers make up the number once the natural cards run out. The deck may lack the result."""
    if not size:
        return PASS
    if rank not in SLOT or not 0 < size <= LARGEST_PLAY:
        raise ValueError("no rules have such a play")
    short = min(size - len(SUITS) * rules.decks, rules.jokers)
    natural = 0 if rank == JOKER else max(1, size - max(joker, short))
    suits = islice(cycle(SUITS), natural)
    return Move.of([*(rank + suit for suit in suits), *[JOKER] * (size - natural)])
