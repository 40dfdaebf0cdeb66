"""Read cards as people type them: "9H 9S", "9♥ 9♠", "9 9", "two nines"."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from president.cards.deck import JOKER, RANK_OF, RANKS, SUITS, TWO_LOW, Card, Cards
from president.text.errors import PresidentError
from president.text.message import Message

Text = str | Sequence[str]
"""Cards as one string, or as a list of strings."""

Wanted = list[str]
"""Parsed cards: each is a card, or a bare rank whose suit is still to be chosen."""

MAX_LENGTH = 1000

# These words are notation, so they are English on a site in any language.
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
_JOKER_AS = "jk="
_CODE = f"(?:jk|(?:{_SYMBOL})[cdhs]?)"
_DASH = "[-\u2010-\u2015\u2212]"
_SPANS = rf"\s*(?:{_DASH}+|\.\.+|~|\bto\b|\bthrough\b)\s*"


class NotationError(PresidentError):
    """Text that is not cards, or that is ambiguous."""


def is_pass(text: Text) -> bool:
    return _phrases(text) in ([["pass"]], [["passes"]])


def read_cards(text: Text) -> Wanted:
    return [card for words in _phrases(text) for card in _read_phrase(words)]


def read_joker_ranks(text: Text) -> tuple[str, ...]:
    """Return the ranks that jokers are declared to stand for, as in "JK=7"."""
    words = (word for phrase in _phrases(text) for word in phrase if word.startswith(_JOKER_AS))
    return tuple(_joker_rank(word) for word in words)


def read_ranks(text: Text) -> tuple[str, ...]:
    """Parse a list of ranks. Counts are not allowed, so "A 2" can only mean an ace and a two."""
    ranks = _SYMBOLS | _NAMES | _PLURALS
    words = [word for phrase in _phrases(text) for word in _without_article(phrase)]
    for word in words:
        if word not in ranks:
            raise NotationError(Message("not-a-rank", word=word.upper()[:40]))
    return tuple(ranks[word] for word in words)


def read_named(text: Text) -> Wanted:
    """Parse the ranks and cards that a power names. Counts and repeats are refused."""
    named: Wanted = []
    for phrase in _phrases(text):
        words = _without_article(phrase)
        while words:
            word, *words = words
            found = [_PLURALS[word]] if word in _PLURALS else _read_word(word, None)
            found, words = _with_suit(found, words)
            named += found
    if twice := [each for each in named if named.count(each) > 1]:
        raise NotationError(Message("no-counting", words=" ".join(twice)))
    # "3s" could mean threes or the 3 of spades. Refuse it unless another suit shows, as in "3h 3s".
    plural = re.search(rf"\b((?i:{_SYMBOL}))s\b", _joined(text))
    if plural and not any(each[-1] in "CDH" for each in named):
        rank = _SYMBOLS[plural[1].lower()]
        raise NotationError(Message("two-readings", words=plural[0], one=rank, other=f"{rank}S"))
    return named


def read_suits(text: str) -> tuple[str, ...]:
    """Parse suits as letters, pips or names. Other letters are kept for the caller to refuse."""
    spelled = re.sub(_PIP, lambda pip: _PIPS[pip[0]], _normalised(text))
    words = [word for word in re.split(rf"[\s,;+&/()\[\]]|{_DASH}", spelled) if word != "and"]
    return tuple(suit for word in words for suit in _SUITS.get(word) or word.upper())


def read_order(text: str, read: Callable[[str], tuple[str, ...]]) -> tuple[str, ...]:
    """Parse ranks or suits with `read`, weakest first. Text with ">" lists the strongest first."""
    plain = _normalised(text)
    if not (signs := set(re.findall("[<>]", plain))):
        return read(text)
    # Refuse mixed signs, arrows such as "->" (which could point either way), and ">=".
    is_clear = len(signs) == 1 and not re.search(f"=|{_DASH}", plain)
    items = list(map(read, re.split("[<>]", plain))) if is_clear else [()]
    if any(len(item) != 1 for item in items):
        raise NotationError(Message("unclear-order"))
    return sum(items[::-1] if ">" in signs else items, ())


def choose_suits(wanted: Wanted, pool: Iterable[Card]) -> Cards:
    """Give each bare rank a suit from `pool`. If none is left, use any: the caller must check."""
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
    return _split(_joined(text))


def _joined(text: Text) -> str:
    return text if isinstance(text, str) else ", ".join(map(str, text))


def _normalised(text: str) -> str:
    """Lower-case the text, and drop quotes, invisible marks and any closing full stop."""
    if len(text) > MAX_LENGTH:
        raise NotationError(Message("cards-too-long", limit=MAX_LENGTH))
    text = unicodedata.normalize("NFKC", text).lower().replace("🃏", " jk ")
    # "9's" are nines, and never the nine of spades.
    text = re.sub(rf"\b({_SYMBOL})['\u2019]s\b", lambda each: _plural(_SYMBOLS[each[1]]), text)
    text = re.sub("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff'\u2018\u2019\"\u201c\u201d]", "", text)
    return re.sub(r"(?<![.!])(?:\.|!+)$", "", text.strip())


def _plural(rank: str) -> str:
    return _PLURAL_OF[_RANK_WORDS[rank]]


@lru_cache(maxsize=1 << 12)
def _split(text: str) -> list[list[str]]:
    """Split text into phrases, each a list of words. Cached, so callers must not change them."""
    text = " ".join(_normalised(text).split())
    if re.match(_PIP, text):
        text = re.sub(rf"({_PIP}) ?({_SYMBOL})", r"\2\1", text)
    # After a count, "9s" is a plural but "9♠" is not.
    text = re.sub(rf"\b({'|'.join(_COUNTS)}) ({_SYMBOL}) ?[♠♤]", r"\1 \2 of spades ", text)
    text = re.sub(rf"({_PIP})(?=\w)", r"\1 ", text)
    text = re.sub(rf" ?({_PIP})", lambda pip: _PIPS[pip[1]], text)
    text = re.sub(r"\b(?:jk|joker)\s*=\s*", _JOKER_AS, text)
    text = re.sub(rf"\b{_CODE}(?:{_SPANS}{_CODE})+\b", _chain_as_list, text)
    # "9 + 9" is a list. A trailing plus, as in "10+", stays in its word to be refused later.
    parts = re.split(r"[,;&/\[\]]|\b\+\b|\b \+ \b|\band\b", text)
    return [words for part in parts if (words := [w for w in part.split() if w != "the"])]


def _chain_as_list(chain: re.Match[str]) -> str:
    """Turn "9-10-J" into "9, 10, J". Refuse a range such as "9-K": it depends on the deck."""
    codes = re.split(_SPANS, chain[0])
    spanned = _card_range(*codes) if len(codes) == 2 else codes
    if spanned != codes or not re.fullmatch(rf"\w+(?:{_DASH}\w+)+", chain[0]):
        words, each = chain[0].upper()[:40], " ".join(spanned).upper()
        raise NotationError(Message("no-ranges", words=words, each=each))
    return ", ".join(codes)


def _card_range(first: str, last: str) -> list[str]:
    """Expand a range: "9" to "q" gives 9, 10, j, q. If it starts at the 2, the 2 is lowest."""
    if "jk" in (first, last):
        return [first, last]
    ranks = [_SYMBOLS[each.rstrip("cdhs")] for each in (first, last)]
    order = TWO_LOW if ranks[0] == "2" else RANKS
    start, end = map(order.index, ranks)
    between = order[start + 1 : end] or order[end + 1 : start][::-1]
    suit = first[-1] if first[-1] == last[-1] in "cdhs" else ""
    return [first, *(rank.lower() + suit for rank in between), last]


def _read_phrase(words: list[str]) -> Wanted:
    if all(card.upper() in RANK_OF for card in words):
        return [card.upper() for card in words]
    _refuse_ambiguous(words)
    cards: Wanted = []
    while words:
        count, words = _read_count(words)
        if count and _is_set(words[:count], count):  # "A pair of 9H 9S" is two cards, not three.
            count = None
        word, *words = words
        if count and count > 1 and word in _SYMBOL_PLURALS:
            word = _plural(_SYMBOL_PLURALS[word])
        found, words = _with_suit(_read_word(word, count), words)
        cards += found * (count or 1)
    return cards


def _is_set(words: list[str], size: int) -> bool:
    ranks = {word.rstrip("cdhs") for word in words}
    return len(words) == size and len(ranks) == 1 and ranks <= _SYMBOLS.keys()


def _with_suit(found: Wanted, words: list[str]) -> tuple[Wanted, list[str]]:
    """If `words` start with a suit, give it to the ranks `found`. Also return the words left."""
    suit, *rest = (words[1:] if words[:1] == ["of"] else words) or [""]
    if suit in _SUITS and found[0] in RANKS:
        return [rank + _SUITS[suit] for rank in found], rest
    return found, words


def _without_article(words: list[str]) -> list[str]:
    """Drop a phrase's article. Refuse a count such as "pair", which the caller would ignore."""
    if len(words) == 2 and words[0] == "a" and words[1] in _NAMES:
        rank = _NAMES[words[1]]
        said = " ".join(words)
        raise NotationError(Message("two-readings", words=said, one=rank, other=f"A, {rank}"))
    if words[0] == "an" or (words[0] == "a" and words[2:3] == ["of"]):
        words = words[1:]
    for word, following in pairwise(words):
        if word in (*_SET_WORDS, "one") or (word in _COUNTS and following in _PLURALS):
            raise NotationError(Message("no-counting", words=" ".join(words)[:40]))
    return words


def _read_count(words: list[str]) -> tuple[int | None, list[str]]:
    """Parse a leading count ("two", "an", "a pair of"). Also return the words after it."""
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


def _joker_rank(word: str) -> str:
    said = word.removeprefix(_JOKER_AS)
    card = re.fullmatch(f"({_SYMBOL})[cdhs]?", said)
    rank = _SYMBOLS[card[1]] if card else _NAMES.get(said)
    if rank is None or rank == JOKER:
        raise NotationError(Message("not-a-said-rank", word=word.upper()[:40]))
    return rank


def _read_word(word: str, count: int | None) -> Wanted:
    if word.startswith(_JOKER_AS) and _joker_rank(word):
        return [JOKER]
    if count and count > 1 and word in _PLURALS:
        return [_PLURALS[word]]
    if rank := _SYMBOLS.get(word) or _NAMES.get(word):
        return [rank]
    if re.fullmatch(f"(({_SYMBOL})[cdhs])+", word):
        return [_SYMBOLS[r] + s.upper() for r, s in re.findall(f"({_SYMBOL})([cdhs])", word)]
    if not count and (repeated := re.fullmatch(rf"({_SYMBOL})\1+", word)):
        return [_SYMBOLS[repeated[1]]] * word.count(repeated[1])
    if word in _PLURALS:
        raise NotationError(Message("how-many", word=word))
    raise NotationError(Message("not-a-card", word=word.upper()[:40]))


def _refuse_ambiguous(words: list[str]) -> None:
    if len(words) < 2:
        return
    first, second = words[:2]
    if first == "a" and len(words) == 2 and re.fullmatch("(10|[2-9tjqk])[cdhs]?", second):
        counted, listed = f"one {second.upper()}", f"A, {second.upper()}"
    elif re.fullmatch("[2-8]", first) and re.fullmatch(f"({_SYMBOL})s", second):
        name = _plural(_SYMBOL_PLURALS[second])
        counted, listed = f"{_NUMBERS[int(first) - 1]} {name}", f"{first}, {second.upper()}"
    elif len(words) == 2 and 2 <= _COUNTS.get(first, 0) <= 8 and second in _NAMES:
        counted, listed = f"{first} {_PLURAL_OF[second]}", f"{first}, {second}"
    else:
        return
    raise NotationError(
        Message("two-readings", words=f"{first} {second}", one=counted, other=listed)
    )
