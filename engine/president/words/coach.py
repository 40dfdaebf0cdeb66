"""What the coach says. The engine picks a code that is true of the position, and this words it."""

from typing import Literal

from president.cards.deck import Cards
from president.cards.moves import Move
from president.cards.names import PLACES, capital, cards_name
from president.game.position import Position

Motive = Literal[
    "stuck", "pass-lead", "pass-foul", "pass-set", "pass-save", "out", "foul", "forbidden",
    "revolution", "clears", "unanswerable", "too-many", "flips", "skips", "joker", "splits",
    "weakest", "cheapest", "whole",
]  # fmt: skip
GiftMotive = Literal["weakest", "whole", "spare"]
Theme = Literal[
    "pass", "forbidden", "reverses", "clears", "skips", "joker", "splits", "strongest", "longest",
    "keeps-low", "weakest",
]  # fmt: skip

# Each pair is the idea, which names no cards, and then the reason.
_MOVES: dict[Motive, tuple[str, str]] = {
    "stuck": (
        "Compare your hand with the table. Does anything fit?",
        "Pass. Nothing in your hand goes on {table}.",
    ),
    "pass-lead": (
        "Under these rules, having the lead doesn't mean using it.",
        "Pass. The lead moves on, and you keep your cards for a better moment.",
    ),
    "pass-foul": (
        "Think about which cards you will finish on.",
        "Pass. Any play here sets you up to finish on a forbidden card.",
    ),
    "pass-set": (
        "Look at what an answer would do to your sets.",
        "Pass. Every answer to {table} would split one of your sets.",
    ),
    "pass-save": (
        "Ask yourself what this trick is worth to you.",
        "Pass. You could answer with {answer}, but saving your cards looks better here.",
    ),
    "out": (
        "Count the cards you have left.",
        "{Play} {cards}. That empties your hand, and you finish {place}.",
    ),
    "foul": (
        "Think about which cards you will finish on.",
        "{Play} {cards}. It is a forbidden finish, so you come {place}.",
    ),
    "forbidden": (
        "Some cards are a danger if you keep them to the end.",
        "{Play} {cards}. Finishing on that play is forbidden, so get rid of {them} now.",
    ),
    "revolution": (
        "Imagine your hand with the rank order turned round.",
        "{Play} {cards}. That is a revolution: it turns the rank order round for the tricks ahead.",
    ),
    "clears": (
        "Look for a way to be sure of the next lead.",
        "{Play} {cards}. That ends the trick at once, and you lead next.",
    ),
    "unanswerable": (
        "Think about what the others can still hold.",
        "{Play} {cards}. Nobody can have an answer, so you will lead next.",
    ),
    "too-many": (
        "Look at how many cards the others have left.",
        "{Play} {cards}. One of your rivals has too few cards left to match that.",
    ),
    "flips": (
        "The rank order doesn't have to stay as it is.",
        "{Play} {cards}. That turns the rank order round for this trick.",
    ),
    "skips": (
        "Think about who plays after you.",
        "{Play} {cards}. That makes a rival miss a turn.",
    ),
    "joker": (
        "A wild card only helps if you use it.",
        "{Play} {cards}. This looks like a good moment to spend a joker.",
    ),
    "splits": (
        "Cards of one rank don't have to stay together.",
        "{Play} {cards}. That splits a set, but sheds cards now and still leaves you {rest}.",
    ),
    "weakest": (
        "Which of your cards will be hardest to get rid of?",
        "{Play} {cards}. {order}you hold nothing weaker, and weak cards are the hardest to shed.",
    ),
    "cheapest": (
        "Don't spend more than you need to.",
        "{Play} {cards}. {order}you have no weaker answer to {table}.",
    ),
    "whole": (
        "Your weakest play is not always your best one.",
        "{Play} {cards}. That gets rid of a whole rank in one go.",
    ),
}

_GIFTS: dict[GiftMotive, tuple[str, str]] = {
    "weakest": (
        "Which of your cards would be hardest to get rid of?",
        "Give back {cards}. You hold nothing weaker.",
    ),
    "whole": (
        "The fewer ranks you hold, the fewer turns you need.",
        "Give back {cards}. That splits no set, and leaves you fewer ranks to get rid of.",
    ),
    "spare": (
        "Think about the hand you will be left with.",
        "Give back {cards}. Your hand looks best without {them}.",
    ),
}

PUZZLE_IDEAS: dict[Theme, str] = {
    "pass": "You can play here, but that doesn't mean you should.",
    "forbidden": "Get rid of a card that you may not finish on.",
    "reverses": "Turn the rank order round.",
    "clears": "Look for a play that clears the table.",
    "skips": "Make somebody miss a turn.",
    "joker": "Don't wait to use a joker.",
    "splits": "Cards of one rank don't have to stay together.",
    "strongest": "Don't save your best for last.",
    "longest": "Lay as many cards as you can.",
    "keeps-low": "Your weakest play can wait, and so can your strongest.",
    "weakest": "Start from the bottom.",
}

FORCED = "You had no other move."
AGREED = "Well played. The coach would have done the same."
SOUND = "A sound move. The coach found nothing clearly better."


def move_hint(
    motive: Motive, position: Position, move: Move, answer: Move, place: int
) -> tuple[str, str]:
    """The idea and the reason. `answer` is a play passed over; `place` is for going out."""
    idea, reason = _MOVES[motive]
    text = reason.format(
        Play="Play" if position.table else "Lead",
        cards=cards_name(move.cards),
        them="it" if move.size == 1 else "them",
        table=cards_name(position.table.cards if position.table else ()),
        answer=cards_name(answer.cards),
        rest=cards_name(position.groups[position.turn][move.shape[0]][move.size - move.jokers :]),
        place=PLACES[place],
        order="with the order reversed, " if position.reversed else "",
    )
    return idea, ". ".join(map(capital, text.split(". ")))


def gift_hint(motive: GiftMotive, cards: Cards) -> tuple[str, str]:
    idea, reason = _GIFTS[motive]
    return idea, reason.format(cards=cards_name(cards), them="it" if len(cards) == 1 else "them")


def mistake(played: Move, cost: float, better: str, gift: bool) -> str:
    verb = "Giving back" if gift else "Playing"
    what = f"{verb} {cards_name(played.cards)}" if played.size else "Passing"
    amount = (
        f"{cost:.1f} {'of a place' if cost < 1 else 'places'}" if round(cost, 1) != 1 else "a place"
    )
    return (
        f"{what} costs about {amount} on average. The better move: {better[0].lower()}{better[1:]}"
    )
