"""Turn plays as the referee's keys and links state them, by rank and size, into actual cards."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

from president import PASS, Move, Position, Rules
from president.cards.deck import JOKER, RANK_OF, RANKS, SLOT, SUITS, Card, without
from president.game.setup import completions
from president.game.setup.what_if import Turn, take_turn
from president.game.steps import Step

LARGEST_PLAY = 12
WILD = "j"


class StatedMove(NamedTuple):
    """A move as the visitor entered it. Its suits may be missing."""

    ranks: str
    size: int
    joker: bool = False
    last_cards: bool = False
    suits: str = ""
    seat: int | None = None


def play_of(rules: Rules, ranks: str, size: int, joker: bool = False, laid: int = 0) -> Move:
    """Choose cards for a stated play, with jokers if the suits run out. The deck may lack them.

    `ranks` is a set's rank, or a run's, as in `5-6-j7`, where a joker stands for the seven. `laid`
    counts the cards of this rank played earlier, whose suits are skipped.
    """
    if not size:
        return PASS
    if "-" in ranks:
        return _run(ranks.split("-"), size, SUITS[laid % len(SUITS)])
    if ranks not in SLOT or not 0 < size <= LARGEST_PLAY:
        raise ValueError("no rules have such a play")
    short = min(size - len(SUITS) * rules.decks, rules.jokers)
    natural = 0 if ranks == JOKER else max(1, size - max(joker, short))
    suits = islice(cycle(SUITS), laid, laid + natural)
    return Move.of([*(ranks + suit for suit in suits), *[JOKER] * (size - natural)])


def _run(written: list[str], size: int, suits: str) -> Move:
    ranks = {each.removeprefix(WILD) for each in written}
    if not (ranks.issubset(RANKS) and len(ranks) == len(written) == size):
        raise ValueError("no rules have such a run")
    says = [each[1:] for each in written if each not in ranks]
    natural = (each for each in written if each in ranks)
    return Move.of([*map(str.__add__, natural, cycle(suits)), *[JOKER] * len(says)], says)


def given_cards(rules: Rules, stated: StatedMove) -> list[Card]:
    """The cards whose suits were stated, if suits matter here. A run cycles through those suits."""
    play = play_of(rules, *stated[:3])
    if not (stated.suits and completions.suits_matter(rules, play)):
        return []
    ranks = [RANK_OF[card] for card in play.cards if card != JOKER]
    return list(map(str.__add__, ranks, stated.suits if play.rank else cycle(stated.suits)))


def omits_suits(rules: Rules, stated: StatedMove) -> bool:
    """Whether the move leaves out a suit that matters under these rules."""
    play = play_of(rules, *stated[:3])
    return (
        completions.suits_matter(rules, play)
        and len(given_cards(rules, stated)) < play.size - play.jokers
    )


def follow(position: Position, moves: Sequence[StatedMove]) -> list[Step]:
    """Play `moves`. Stop after one that is refused or ends the round, or before an unknown seat."""
    rules, steps = position.rules, list[Step]()
    laid = Counter[str]()
    taken = [card for stated in moves for card in given_cards(rules, stated)]
    for stated in moves:
        if (stated.seat or 0) >= position.players:
            break
        play = play_of(rules, *stated[:3], laid[stated.ranks])
        laid[stated.ranks] += play.size - play.jokers
        known = given_cards(rules, stated)
        if omits_suits(rules, stated):
            play = _with_neutral_suits(position, play, known, taken)
            taken += without(play.cards, (*known, *[JOKER] * play.jokers)) or ()
        elif known:
            play = Move.of([*known, *[JOKER] * play.jokers], play.says)
        steps.append(step := take_turn(position, Turn(play, stated.last_cards, stated.seat)))
        if step.refusal or step.after.over:
            break
        position = step.after
    return steps


def _with_neutral_suits(
    position: Position, play: Move, known: list[Card], taken: list[Card]
) -> Move:
    """Fill in a play's suits, preferring cards not `taken` and those with the least effect."""
    rules = position.rules

    def badness(form: Move) -> tuple[bool, ...]:
        ruling = take_turn(position, Turn(form)).ruling
        wanted = Counter(card for card in form.cards if card != JOKER) - Counter(known)
        gone = any(taken.count(card) + n > rules.decks for card, n in wanted.items())
        special = completions.cards_with_power(rules, form)
        return gone, bool(special), not ruling.legal, bool(ruling.effects.locks)

    forms = (form for form in completions.play_variants(rules, play) if form.jokers == play.jokers)
    fitting = (form for form in forms if without(form.cards, tuple(known)) is not None)
    return min(fitting, key=badness, default=play)
