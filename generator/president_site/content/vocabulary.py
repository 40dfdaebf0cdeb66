"""The words by which prose names cards and says where they are. `mentions.py` holds the logic."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar

V = TypeVar("V")

READER = "you"
"""As quiz files name the reader in every language, in lower case."""

Place = Literal["table", "answered", "playing", "played", "to-play", "held", "owned"]
""""playing" is this very move, "played" any move that is shown, and "to-play" a possible one."""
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
    aims: frozenset[str]
    """Hedges for the answer, but not for what it answers: "you need to beat two nines"."""
    late_hedges: frozenset[str]
    """Nor need the cards just before one of these."""
    resets: frozenset[str]
    """These end a hedge."""
    general: frozenset[str]
    """Their sentence may state a rule, so only cards that it places are held against the item."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _meanings(phrases: Mapping[V, str]) -> dict[str, V]:
    return {each: meaning for meaning, listed in phrases.items() for each in listed.split(", ")}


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
    | _meanings({1: "one, single, lone", 2: "pair of, both", 3: "triple, triple of, trio of"}),
    determiners=_meanings(
        {"a": "a, an", "the": "the, this, these, those", "own": "your, his, her, their"}
    ),
    possessive="'s",
    before=_meanings(
        {
            "table": "table is, table are, table shows, table holds, table has, you face",
            "answered": "on, onto, answer, answers, beat, beats, matches, facing, against",
            "playing": "leads, lays, plays, puts, tries, spends, sheds, lays down, puts down, "
            "leads with, answers with, opens with, gives, returns, hands over",
            "played": "led, laid, played, tried, gave, has led, has laid, has played, have led, "
            "have laid, have played, went out on, went out with, goes out on, goes out with",
            "to-play": "lead, lay, play, put, try, out on, finish on, finishes on, finishing on, "
            "end on, ends on, ending on",
            "held": "holds, hold, has, have, keeps",
        }
    ),
    after=_meanings(
        {
            "table": "is on the table, are on the table, lies on the table, lie on the table, "
            "is down, are down",
            "answered": "on the table",
            "played": "is led, are led, was led, were led, has been led, have been led",
            "held": "in your hand, is in your hand, are in your hand",
        }
    ),
    fillers=_words("just only now still already also then all simply odd spare"),
    owners={"you": READER, "your": READER},
    subjects=_words("you he she they and player opponent"),
    mostly_counts=_words("two three"),
    after_a_noun=_words(
        ". , ; : ! ? is was has and but so on in with without to as for from too this first "
        "while because which that beats clears wins skips takes ends"
    ),
    hedges=_words(
        "who whoever anyone anybody if unless when whenever suppose imagine were would could "
        "might will should had whether no not nobody none never neither nor without can't cannot "
        "don't doesn't didn't isn't won't any every each even or than except instead like such "
        "say example e.g. need needs needed want wants wish hope hopes last earlier previous "
        "before after until later won"
    ),
    aims=_words("need needs want wants"),
    late_hedges=_words(
        "would could might will or gone out played missing removed earlier ago last later next "
        "won cleared not isn't aren't underneath beneath"
    ),
    resets=_words("but so ;"),
    general=_words(
        "can may must always usually normally rule rules game count counts rank ranks wild make "
        "makes means clear clears cleared skip skips reverse reverses reversed revolution beat "
        "beats strongest weakest highest lowest higher lower stronger weaker top bottom above "
        "below deck decks"
    ),
)
