"""The words by which prose names cards and says where they are. `mentions.py` holds the logic."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar

V = TypeVar("V")

READER = "you"
"""As quiz files name the reader in every language, in lower case."""

Place = Literal["table", "answered", "playing", "played", "held", "owned"]
Determiner = Literal["a", "the", "own"]


class Vocabulary(NamedTuple):
    """All in lower case. A phrase is its words with a space between them."""

    ranks: Mapping[str, str]
    plurals: Mapping[str, str]
    suits: Mapping[str, str]
    """Phrases that follow a rank."""
    counts: Mapping[str, int]
    """Phrases that stand before a rank."""
    determiners: Mapping[str, Determiner]
    possessive: str
    """The ending that makes a name an owner."""
    before: Mapping[str, Place]
    """Phrases that say where the cards after them are."""
    after: Mapping[str, Place]
    fillers: frozenset[str]
    """Words that change nothing, and are dropped."""
    owners: Mapping[str, str]
    """Words that mean the reader."""
    subjects: frozenset[str]
    """What may stand before a verb in place of a name."""
    mostly_counts: frozenset[str]
    """In "the two", the number is seldom a rank."""
    after_a_noun: frozenset[str]
    """Shows a number to be a rank: "the ten is", but not "the ten players"."""
    hedges: frozenset[str]
    """The rest of the sentence need not be about the cards in view."""
    late_hedges: frozenset[str]
    """Nor need the cards just before one of these."""
    resets: frozenset[str]
    """These end a hedge."""
    general: frozenset[str]
    """Their sentence may state a rule, so only cards that it places are held against the item."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _each(phrases: str, meaning: V) -> dict[str, V]:
    return dict.fromkeys(phrases.split(", "), meaning)


_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = (
    {word: str(number) for number, word in enumerate(_NUMBERS, 2)}
    | {str(number): str(number) for number in range(2, 11)}
    | {"jack": "J", "queen": "Q", "king": "K", "ace": "A", "joker": "JK", "deuce": "2"}
)

ENGLISH = Vocabulary(
    ranks=_RANKS,
    plurals={word + ("es" if word == "six" else "s"): rank for word, rank in _RANKS.items()},
    suits={f"of {suit}": suit[0].upper() for suit in ("clubs", "diamonds", "hearts", "spades")},
    counts={word: int(rank) for word, rank in _RANKS.items() if word in _NUMBERS or word == rank}
    | _each("one, single, lone", 1)
    | _each("pair of, both", 2)
    | _each("triple, triple of, trio of", 3),
    determiners=_each("a, an", "a")
    | _each("the, this, these, those", "the")
    | _each("your, his, her, their", "own"),
    possessive="'s",
    before=_each("table is, table are, table shows, table holds, table has, you face", "table")
    | _each("on, onto, answer, answers, beat, beats, facing, against", "answered")
    | _each("leads, lays, plays, tries, leads with, answers with, opens with", "playing")
    | _each("gives, returns, hands over, gives back, lays down, puts down", "playing")
    | _each("led, laid, played, tried, gave, lead, lay, play", "played")
    | _each("went out on, went out with, goes out on, goes out with", "played")
    | _each("has led, has laid, has played, have led, have laid, have played", "played")
    | _each("holds, hold, has, have, holding, keeps", "held"),
    after=_each("is on the table, are on the table, on the table", "table")
    | _each("lies on the table, lie on the table, is down, are down", "table")
    | _each("is led, are led, was led, were led, has been led, have been led", "played")
    | _each("was played, were played, has been played, have been played", "played")
    | _each("in your hand, is in your hand, are in your hand", "held"),
    fillers=_words("just only now still already also then all simply"),
    owners=_each("you, your", READER),
    subjects=_words("you he she they and player opponent"),
    mostly_counts=_words("two three"),
    after_a_noun=_words(
        ". , ; : ! ? is was has and but so on in with to as for from too beats clears wins"
    ),
    hedges=_words(
        "who whoever anyone anybody if unless when whenever suppose imagine were would could might will should had whether "
        "no not nobody none never neither nor without can't cannot don't doesn't didn't isn't "
        "won't any every each even or than except instead like say example need needs needed "
        "want wants wish hope hopes last earlier previous before after until"
    ),
    late_hedges=_words("would could might will or gone earlier ago last not isn't aren't"),
    resets=_words("but so ;"),
    general=_words(
        "can may must always usually normally rule rules game count counts rank ranks wild "
        "clear clears skip skips reverse reverses beat beats strongest weakest highest lowest "
        "higher lower stronger weaker top bottom above below deck decks"
    ),
)
