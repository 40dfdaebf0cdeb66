"""What the tests of the referee share."""

from president import Position
from president.cards.deck import JOKER, RANK_OF
from president.game.steps import attempt


def spelt(rules, move):
    """As the keys state it."""
    if move.rank:
        return move.rank
    natural = {RANK_OF[card] for card in move.cards}
    ranks = (rank for rank in rules.ranks if rank in natural or rank in move.says)
    return "-".join(rank if rank in natural else f"j{rank}" for rank in ranks)


def naturals(move):
    return [card for card in move.cards if card != JOKER]


def random_round(rules, rng):
    position = Position.deal(rules, rng.randint(3, 5), rng.randrange(1000))
    while not position.over:
        jumps = position.jumps()
        move = rng.choice(jumps if jumps and rng.random() < 0.5 else position.legal_moves())
        yield (step := attempt(position, move))
        position = step.after
