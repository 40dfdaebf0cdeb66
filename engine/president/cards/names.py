"""Names for cards and counts, and the little grammar that joins them."""

from collections import Counter
from collections.abc import Iterable

from president.cards.deck import JOKER, RANK_OF, Card

COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
          "eleven", "twelve")  # fmt: skip
PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
RANK_NAMES = {str(number): COUNTS[number] for number in range(2, 11)} | {
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
    JOKER: "joker",
}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
YOU = "You"


def plural(noun: str) -> str:
    return noun + ("es" if noun.endswith("x") else "s")


def counted(count: int, noun: str) -> str:
    number = COUNTS[count] if count < len(COUNTS) else count
    return f"{number} {noun if count == 1 else plural(noun)}"


def rank_name(rank: str, count: int = 1) -> str:
    # "Two 2s" is easier to read than "two twos".
    name = "2" if rank == "2" else RANK_NAMES[rank]
    return name if count == 1 else plural(name)


def card_name(card: Card) -> str:
    return "joker" if card == JOKER else f"{RANK_NAMES[RANK_OF[card]]} of {SUIT_NAMES[card[-1]]}"


def cards_name(cards: Iterable[Card]) -> str:
    """As people say it: "two nines", "an ace and a joker"."""
    return listed(
        counted(count, name) if count > 1 else f"{'an' if name[0] in 'ae' else 'a'} {name}"
        for rank, count in Counter(RANK_OF[card] for card in cards).items()
        for name in [rank_name(rank)]
    )


def listed(items: Iterable[str]) -> str:
    *most, last = [*items] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def does(name: str, verb: str) -> str:
    """A subject and its verb, given in the plain form: "North leads", "You lead"."""
    if name == YOU:
        return f"{name} {verb}"
    first, _, rest = verb.partition(" ")
    irregular = {"are": "is", "have": "has", "go": "goes", "pass": "passes", "miss": "misses",
                 "do": "does", "try": "tries", "finish": "finishes"}  # fmt: skip
    return f"{name} {irregular.get(first, first + 's')} {rest}".rstrip()


def whose(name: str) -> str:
    return "your" if name == YOU else f"{name}'s"


def whom(name: str) -> str:
    return "you" if name == YOU else name
