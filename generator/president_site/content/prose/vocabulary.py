"""The words by which prose names cards and says where they are. `mentions.py` holds the logic."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar

V = TypeVar("V")

READER = "you"
"""As quiz files name the reader in every language, in lower case."""

Place = Literal["table", "answered", "playing", "played", "to-play", "held", "owned"]
""""playing" is this very move, "played" any move that is shown, and "to-play" a possible one."""
Determiner = Literal["a", "the", "own"]

NOTHING, ANYTHING = "", "…"
"""Among the ends of a clause: no word follows the cards, or some word that is not listed."""


class Vocabulary(NamedTuple):
    """In lower case, but for `nouns`. A phrase is its words with a space between them."""

    tokens: str = ""
    """A pattern for what is one word despite its spaces or stops, or two words despite none."""
    nouns: frozenset[str] = frozenset()
    """Words that a capital sets apart, as in "zwei" and "Zwei". Within a sentence they keep it."""
    ranks: Mapping[str, str] = {}
    """A word may name the suit too, as "Pikbube" does."""
    plurals: Mapping[str, str] = {}
    singular: frozenset[str] = frozenset()
    """Determiners that show one card to be meant, where a rank is the same in the plural."""
    suits: Mapping[str, str] = {}
    """Phrases that follow a rank."""
    counts: Mapping[str, int] = {}
    """Phrases that stand before a rank."""
    determiners: Mapping[str, Determiner] = {}
    possessives: tuple[str, ...] = ()
    """The endings that make a name an owner."""
    not_names: frozenset[str] = frozenset()
    """Words that only look like such an owner."""
    owned_by: frozenset[str] = frozenset()
    """Words between cards and the name of their owner."""
    before: Mapping[str, Place] = {}
    """Phrases that say where the cards after them are."""
    after: Mapping[str, Place] = {}
    around: Mapping[str, Mapping[str, Place]] = {}
    """Like `before`, but the last word of the clause decides, as in "hat eine Dame gelegt"."""
    conjunctions: frozenset[str] = frozenset()
    """These end such a clause."""
    inverts: bool = False
    """A subject may follow its verb."""
    fillers: frozenset[str] = frozenset()
    """Words that change nothing, and are dropped."""
    owners: Mapping[str, str] = {}
    """Words that mean the reader."""
    subjects: frozenset[str] = frozenset()
    """What may stand beside a verb in place of a name."""
    mostly_counts: frozenset[str] = frozenset()
    """In "the two", the number is seldom a rank."""
    after_a_noun: frozenset[str] = frozenset()
    """Shows a number to be a rank: "the ten is", but not "the ten players"."""
    hedges: frozenset[str] = frozenset()
    """The rest of the sentence need not be about the cards in view."""
    conditions: frozenset[str] = frozenset()
    """Hedges only as the first word of a statement: "Legt Ben zwei Damen, gewinnt er"."""
    aims: frozenset[str] = frozenset()
    """Hedges for the answer, but not for what it answers: "you need to beat two nines"."""
    late_hedges: frozenset[str] = frozenset()
    """Nor need the cards just before one of these."""
    resets: frozenset[str] = frozenset()
    """These end a hedge."""
    general: frozenset[str] = frozenset()
    """Their sentence may state a rule, so only cards that it places are held against the item."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def meanings(phrases: Mapping[V, str]) -> dict[str, V]:
    return {each: meaning for meaning, listed in phrases.items() for each in listed.split(", ")}
