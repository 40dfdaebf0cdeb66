"""The word lists that `mentions.py` needs for a language, to find cards named in prose."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar

V = TypeVar("V")

READER = "you"
"""The name that quiz files give the reader in every language, in lower case."""

Whereabouts = Literal["table", "answered", "playing", "played", "to-play", "held", "owned"]
"""Where a sentence puts some cards.

"answered" cards are to be beaten. "playing" is the current move, "played" any move that is shown,
and "to-play" a possible move. "held" cards are in a hand, and "owned" ones are held or were played.
"""
Determiner = Literal["a", "the", "own"]

NOTHING, ANYTHING = "", "…"
"""Keys within `Vocabulary.around`: the clause ends at the cards, or ends in an unlisted word."""


class Vocabulary(NamedTuple):
    """One language's words and phrases. All are in lower case, except for `nouns`."""

    tokens: str = ""
    """A regex for tokens that splitting at spaces and punctuation would get wrong."""
    nouns: frozenset[str] = frozenset()
    """Words whose capital changes their meaning in mid-sentence, like "Zwei" and "zwei"."""
    ranks: Mapping[str, str] = {}
    """The rank that each singular word names, or the card for a word like "Pikbube"."""
    plurals: Mapping[str, str] = {}
    singular: frozenset[str] = frozenset()
    """Determiners that mean one card, for ranks whose plural is the same: "un" in "un neuf"."""
    suits: Mapping[str, str] = {}
    """Phrases after a rank that give its suit."""
    counts: Mapping[str, int] = {}
    """Phrases before a rank that give the number of cards."""
    determiners: Mapping[str, Determiner] = {}
    possessives: tuple[str, ...] = ()
    """The endings that make a name an owner."""
    not_names: frozenset[str] = frozenset()
    """Words that have a possessive ending, but are not names."""
    owned_by: frozenset[str] = frozenset()
    """Words between cards and the name of their owner, as "de" is in "la dame de Ben"."""
    before: Mapping[str, Whereabouts] = {}
    """Phrases that say where the cards after them are."""
    after: Mapping[str, Whereabouts] = {}
    """Phrases that say where the cards before them are."""
    around: Mapping[str, Mapping[str, Whereabouts]] = {}
    """Like `before`, but the last word of the clause decides, as in "hat eine Dame gelegt"."""
    conjunctions: frozenset[str] = frozenset()
    """Words that end a clause, for `around`."""
    inverts: bool = False
    """Whether a subject may follow its verb."""
    fillers: frozenset[str] = frozenset()
    """Words that change nothing, and are dropped."""
    owners: Mapping[str, str] = {}
    """Words that mean the reader."""
    subjects: frozenset[str] = frozenset()
    """Words that can be a verb's subject in place of a name."""
    mostly_counts: frozenset[str] = frozenset()
    """Numbers that are seldom a rank after "the", as in "the two"."""
    after_a_noun: frozenset[str] = frozenset()
    """Words that show the number before them to be a rank: "the ten is", not "the ten players"."""
    hedges: frozenset[str] = frozenset()
    """Words like "if" and "not", after which cards may be hypothetical, and are ignored."""
    conditions: frozenset[str] = frozenset()
    """Words that hedge a whole statement if they start it: "Legt Ben zwei Damen, gewinnt er"."""
    aims: frozenset[str] = frozenset()
    """Hedges that don't apply to the cards to be beaten: "you need to beat two nines"."""
    late_hedges: frozenset[str] = frozenset()
    """Hedges that apply to the cards before them: "two kings would win"."""
    resets: frozenset[str] = frozenset()
    """Words like "but", which end the reach of a hedge."""
    general: frozenset[str] = frozenset()
    """Words like "always", which suggest a rule, so its cards need not be in the item."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def meanings(phrases: Mapping[V, str]) -> dict[str, V]:
    """Invert `{meaning: "phrase, phrase"}` into `{phrase: meaning}`."""
    return {each: meaning for meaning, listed in phrases.items() for each in listed.split(", ")}
