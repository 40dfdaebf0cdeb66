"""Read cards as people type them: "9H 9S", "9♥ 9♠", "9 9", "two nines"."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from president.cards.deck import JOKER, RANK_OF, RANKS, SUITS, Card, Cards
from president.text.errors import PresidentError
from president.text.message import Message

Text = str | Sequence[str]
"""Cards as one string, or as a list of strings."""

Wanted = list[str]
"""Cards as written: each a card, or a bare rank whose suit is still to be chosen."""

MAX_LENGTH = 1000

# These words are notation, and so the same whatever language a site speaks.
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
            "eleven", "twelve")  # fmt: skip
_COUNTS = {word: count for count, word in enumerate(_NUMBERS, 1)}
_RANK_WORDS = {str(count): word for word, count in _COUNTS.items() if str(count) in RANKS} | dict(
    zip(("J", "Q", "K", "A", JOKER), ("jack", "queen", "king", "ace", "joker"), strict=True)
)
_SYMBOLS = {rank.lower(): rank for rank in RANKS} | {"t": "10", "jk": JOKER}
_NAMES = {name: rank for rank, name in _RANK_WORDS.items()} | {"deuce": "2"}
_PLURAL_OF = {name: name + ("es" if name == "six" else "s") for name in _NAMES}
_PLURALS = {_PLURAL_OF[name]: rank for name, rank in _NAMES.items()}
_SYMBOL_PLURALS = {symbol + "s": rank for symbol, rank in _SYMBOLS.items()}
_SUITS = {
    name + s: name[0].upper() for name in ("club", "diamond", "heart", "spade") for s in ("", "s")
}
_SET_WORDS = {"an": 1, "single": 1, "lone": 1, "pair": 2, "double": 2, "triple": 3, "quad": 4}
_PIPS = dict(zip("♣♧♦♢♥♡❤♠♤", "ccddhhhss", strict=True))
_SYMBOL = "10|[2-9tjqka]"
_PIP = f"[{''.join(_PIPS)}]"
_SAYS = "jk="


class NotationError(PresidentError):
    """Text that is not cards, or that reads two ways."""


def is_pass(text: Text) -> bool:
    return _phrases(text) in ([["pass"]], [["passes"]])


def read_cards(text: Text) -> Wanted:
    return [card for words in _phrases(text) for card in _read_phrase(words)]


def read_said(text: Text) -> tuple[str, ...]:
    """The ranks that jokers say they stand for, as in "JK=7"."""
    words = (word for phrase in _phrases(text) for word in phrase if word.startswith(_SAYS))
    return tuple(_said_rank(word) for word in words)


def read_ranks(text: Text) -> tuple[str, ...]:
    """A list of ranks. Here "A 2" has one reading, as nothing is being counted."""
    ranks = _SYMBOLS | _NAMES | _PLURALS
    words = [word for phrase in _phrases(text) for word in phrase]
    for word in words:
        if word not in ranks:
            raise NotationError(Message("not-a-rank", word=word.upper()))
    return tuple(ranks[word] for word in words)


def read_suits(text: str) -> tuple[str, ...]:
    """Suits as letters, pips or names. Anything else comes back as it is, to refuse later."""
    spelled = re.sub(_PIP, lambda pip: _PIPS[pip[0]], text[:MAX_LENGTH].lower())
    words = [word for word in re.findall("[a-z0-9]+", spelled) if word != "and"]
    return tuple(suit for word in words for suit in _SUITS.get(word) or word.upper())


def choose_suits(wanted: Wanted, pool: Iterable[Card]) -> Cards:
    """Give each bare rank the first suit that `pool` can spare, or else any, to refuse later."""
    if all(item in RANK_OF for item in wanted):
        return tuple(wanted)
    spare = Counter(pool)
    spare.subtract(card for card in wanted if card in RANK_OF)
    chosen = []
    for item in wanted:
        if item in RANK_OF:
            chosen.append(item)
        else:
            suited = [card for card in spare if RANK_OF[card] == item and spare[card] > 0]
            unused = [item + suit for suit in SUITS if item + suit not in (*wanted, *chosen)]
            card = (
                next((c for c in suited if c in unused), None)
                or (suited + unused + [item + "C"])[0]
            )
            spare[card] -= 1
            chosen.append(card)
    return tuple(chosen)


def _phrases(text: Text) -> list[list[str]]:
    return _split(text if isinstance(text, str) else ", ".join(map(str, text)))


@lru_cache(maxsize=1 << 12)
def _split(text: str) -> list[list[str]]:
    """Cached, so callers must not change the lists."""
    if len(text) > MAX_LENGTH:
        raise NotationError(Message("cards-too-long", limit=MAX_LENGTH))
    text = unicodedata.normalize("NFKC", text).lower().replace("🃏", " jk ")
    # Phones add emoji selectors and zero-width marks, and curl their quotes.
    text = re.sub("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff'\u2018\u2019\"\u201c\u201d]", "", text)
    if re.match(rf"\s*{_PIP}", text):
        text = re.sub(rf"({_PIP}) ?({_SYMBOL})", r"\2\1 ", text)
    # After a count, "9s" is a plural but "9♠" is not.
    text = re.sub(rf"\b({'|'.join(_COUNTS)}) ({_SYMBOL}) ?[♠♤]", r"\1 \2 of spades ", text)
    text = re.sub(rf" ?({_PIP})", lambda pip: _PIPS[pip[1]] + " ", text).strip().rstrip(".!")
    text = re.sub(r"\b(?:jk|joker)\s*=\s*", _SAYS, text)
    parts = re.split(r"[,;+&/\[\]]|(?<=[cdhs])-(?=\w)|\band\b", text)
    return [words for part in parts if (words := [w for w in part.split() if w != "the"])]


def _read_phrase(words: list[str]) -> Wanted:
    if all(card.upper() in RANK_OF for card in words):
        return [card.upper() for card in words]
    _refuse_two_readings(words)
    cards: Wanted = []
    while words:
        count, words = _read_count(words)
        word, *words = words
        found = _read_word(word, count)
        if words[:1] == ["of"] and words[1:] and words[1] in _SUITS:
            words = words[1:]
        if words and words[0] in _SUITS and found[0] in RANKS:
            found, words = [found[0] + _SUITS[words[0]]], words[1:]
        cards += found * (count or 1)
    return cards


def _read_count(words: list[str]) -> tuple[int | None, list[str]]:
    """A leading "two", "an" or "a pair of", and the words after it."""
    first, *rest = words
    if not rest or rest[0] in _SUITS or (rest[0] == "of" and first not in _SET_WORDS):
        return None, words
    if first in ("a", "one") and rest[0] in _SET_WORDS:
        return _read_count(rest)
    if first in _SET_WORDS:
        return _SET_WORDS[first], rest[1:] if rest[0] == "of" and rest[1:] else rest
    if first in ("one", "1") or (first == "a" and (rest[0] in _NAMES or rest[1:2] == ["of"])):
        return 1, rest
    if first in _COUNTS and rest[0] not in _NAMES:
        return _COUNTS[first], rest
    if re.fullmatch("[2-9]", first) and rest[0] in _PLURALS:
        return int(first), rest
    return None, words


def _said_rank(word: str) -> str:
    said = word.removeprefix(_SAYS)
    card = re.fullmatch(f"({_SYMBOL})[cdhs]?", said)
    rank = _SYMBOLS[card[1]] if card else _NAMES.get(said)
    if rank is None or rank == JOKER:
        raise NotationError(Message("not-a-said-rank", word=word.upper()[:40]))
    return rank


def _read_word(word: str, count: int | None) -> Wanted:
    if word.startswith(_SAYS) and _said_rank(word):
        return [JOKER]
    if count and count > 1 and (rank := _PLURALS.get(word) or _SYMBOL_PLURALS.get(word)):
        return [rank]
    if rank := _SYMBOLS.get(word) or _NAMES.get(word):
        return [rank]
    if re.fullmatch(f"(({_SYMBOL})[cdhs])+", word):
        return [_SYMBOLS[r] + s.upper() for r, s in re.findall(f"({_SYMBOL})([cdhs])", word)]
    if not count and (repeated := re.fullmatch(rf"({_SYMBOL})\1+", word)):
        return [_SYMBOLS[repeated[1]]] * word.count(repeated[1])
    if word in _PLURALS:
        raise NotationError(Message("how-many", word=word))
    raise NotationError(Message("not-a-card", word=word.upper()[:40]))


def _refuse_two_readings(words: list[str]) -> None:
    if len(words) < 2:
        return
    first, second = words[:2]
    if first == "a" and len(words) == 2 and re.fullmatch("(10|[2-9tjqk])[cdhs]?", second):
        counted, listed = f"one {second.upper()}", f"A, {second.upper()}"
    elif re.fullmatch("[2-8]", first) and re.fullmatch(f"({_SYMBOL})s", second):
        name = _PLURAL_OF[_RANK_WORDS[_SYMBOL_PLURALS[second]]]
        counted, listed = f"{_NUMBERS[int(first) - 1]} {name}", f"{first}, {second.upper()}"
    elif len(words) == 2 and 2 <= _COUNTS.get(first, 0) <= 8 and second in _NAMES:
        counted, listed = f"{first} {_PLURAL_OF[second]}", f"{first}, {second}"
    else:
        return
    raise NotationError(
        Message("two-readings", words=f"{first} {second}", one=counted, other=listed)
    )
