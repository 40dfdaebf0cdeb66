"""Find the cards that a text names, and what it says of them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from president import NotationError
from president.cards.notation import read_cards
from president_site.content.vocabulary import READER, Determiner, Place, Vocabulary

V = TypeVar("V")

_CARD = r"(?:10|[2-9JQKA])(?:[CDHS]\b|[♣♦♥♠])"
# Drawn cards, code and a link's address are each one token. So is a run of cards such as 9H 9S.
_TOKEN = re.compile(
    rf"({_CARD}(?: {_CARD})*|:cards\[[^\]]*\])"
    r"|((?:[a-z]\.){2}|[^\W_][\w\u0300-\u036f'’-]*(?<![_'’])|[.,;:!?])"
    r"|`[^`]*`|\]\([^)]*\)"
)
_STOPS = frozenset(".!?")
_PAUSES = frozenset(".,;:!?")
_LONGEST_PHRASE = 4
_HEDGE_REACH = 40
"""In words. It keeps the time for an endless sentence in proportion."""


class Mention(NamedTuple):
    written: Sequence[str]
    cards: Sequence[str]
    """Each a card, or a bare rank."""
    counted: bool
    """The words say just how many there are."""
    place: Place | None
    who: str
    """The word for whoever holds or lays them, in lower case."""
    vague: bool
    """Any such cards may be meant, as in "a king" or "kings"."""
    general: bool
    """The sentence may be stating a rule."""
    asked: bool
    aimed: bool
    """The sentence speaks to the reader, or points at "the" cards."""


class _Phrase(NamedTuple):
    start: int
    end: int
    cards: Sequence[str]
    counted: bool
    determiner: Determiner | None


def mentions(text: str, language: Vocabulary) -> Iterator[Mention]:
    """Those that the text asserts, and doesn't deny or suppose."""
    written, words, found = list[str](), list[str](), list[tuple[int, bool]]()
    fillers, ranks, plurals = language.fillers, language.ranks, language.plurals
    for notation, token in _TOKEN.findall(text + " ."):
        word = token.lower().replace("’", "'")
        if word in fillers or not (word or notation):
            continue
        if notation or word in ranks or word in plurals:
            found.append((len(words), bool(notation)))
        written.append(token or notation)
        words.append(word)
        if word in _STOPS:
            if found:
                yield from _Sentence(written, words, language).mentions(found)
            written, words, found = [], [], []


class _Sentence(NamedTuple):
    written: list[str]
    words: list[str]
    """In lower case, and ending with a stop."""
    language: Vocabulary

    def mentions(self, found: list[tuple[int, bool]]) -> Iterator[Mention]:
        written, words, language = self
        general = not language.general.isdisjoint(words)
        for index, is_notation in found:
            phrase = self._notation(index) if is_notation else self._in_words(index)
            if not phrase:
                continue
            start, end, cards, counted, determiner = phrase
            place, who = self._place(phrase)
            if self._hedged(phrase, place):
                continue
            exact = is_notation or end > index + 1 or (counted and len(cards) > 1)
            vague = not exact and determiner in (None, "a")
            yield Mention(
                tuple(written[start:end]),
                tuple(cards),
                counted,
                place,
                who,
                vague,
                general,
                words[-1] == "?",
                determiner == "the" or not language.owners.keys().isdisjoint(words),
            )

    def _notation(self, index: int) -> _Phrase | None:
        try:
            cards = read_cards(self.written[index].removeprefix(":cards"))
        except NotationError:  # The item's own cards, or a mistake that is reported elsewhere.
            return None
        start, determiner = self._determiner(index)
        return _Phrase(start, index + 1, cards, False, determiner) if cards else None

    def _in_words(self, index: int) -> _Phrase | None:
        _, words, language = self
        word = words[index]
        if word in language.counts and words[index + 1] in language.plurals:
            return None
        start, count = self._before(index, language.counts)
        start, determiner = self._determiner(start)
        end, suit = self._after(index + 1, language.suits)
        if rank := language.plurals.get(word):
            return _Phrase(
                start, end, [rank + (suit or "")] * (count or 2), bool(count), determiner
            )
        rank = language.ranks[word]
        if not suit:
            is_noun = word not in language.counts or words[end] in language.after_a_noun
            is_count = word in language.mostly_counts and determiner != "a"
            if is_count or not (is_noun and (count == 1 or (determiner and not count))):
                return None
        return _Phrase(start, end, [rank + (suit or "")], not suit, determiner)

    def _determiner(self, start: int) -> tuple[int, Determiner | None]:
        word = self.words[start - 1]  # At the start of the sentence, this is its stop.
        if word.endswith(self.language.possessive):
            return start - 1, "own"
        determiner = self.language.determiners.get(word)
        return start - bool(determiner), determiner

    def _place(self, phrase: _Phrase) -> tuple[Place | None, str]:
        written, words, language = self
        verb, place = self._before(phrase.start, language.before)
        later = self._after(phrase.end, language.after)[1]
        if later and place not in ("playing", "played", "to-play"):
            return later, READER if later == "held" else ""
        if place in ("playing", "played", "held"):
            who = words[verb - 1]
            if who in language.subjects or written[verb - 1].istitle():
                return place, language.owners.get(who, who)
            place = None
        if not place and phrase.determiner == "own":
            owner = words[phrase.start]
            return "owned", language.owners.get(owner, owner.removesuffix(language.possessive))
        return place, ""

    def _hedged(self, phrase: _Phrase, place: Place | None) -> bool:
        _, words, language = self
        for word in reversed(words[max(0, phrase.start - _HEDGE_REACH) : phrase.start]):
            if word in language.hedges and not (place == "answered" and word in language.aims):
                return True
            if word in language.resets:
                break
        for word in () if place == "table" else words[phrase.end : phrase.end + _HEDGE_REACH]:
            if word in _PAUSES or word in language.resets:
                break
            if word in language.late_hedges:
                return True
        return False

    def _before(self, end: int, phrases: Mapping[str, V]) -> tuple[int, V | None]:
        """The longest of `phrases` that ends here, and where it starts."""
        for start in range(max(0, end - _LONGEST_PHRASE), end):
            if meaning := phrases.get(" ".join(self.words[start:end])):
                return start, meaning
        return end, None

    def _after(self, start: int, phrases: Mapping[str, V]) -> tuple[int, V | None]:
        for end in range(min(start + _LONGEST_PHRASE, len(self.words) - 1), start, -1):
            if meaning := phrases.get(" ".join(self.words[start:end])):
                return end, meaning
        return start, None
