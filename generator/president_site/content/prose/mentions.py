"""Find the cards that a text names, and where it says that they are."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from president import NotationError
from president.cards.deck import RANK_OF
from president.cards.notation import read_cards
from president_site.content.prose.vocabulary import (
    ANYTHING,
    NOTHING,
    READER,
    Determiner,
    Vocabulary,
    Whereabouts,
)

V = TypeVar("V")

_CARD = r"(?:10|[2-9JQKA])(?:[CDHS]\b|[♣♦♥♠])"
_STOPS = frozenset(".!?")
_PAUSES = frozenset(".,;:!?")
_WITH_A_SUBJECT = ("playing", "played", "held")
_LONGEST_PHRASE = 4
_HEDGE_REACH = 40
"""How many words a hedge such as "if" reaches. The limit keeps a very long sentence fast."""


class Mention(NamedTuple):
    """Some cards that a sentence names, and what it says about them."""

    written: Sequence[str]
    cards: Sequence[str]
    """Cards such as "9H", or bare ranks."""
    counted: bool
    """Whether the words say exactly how many cards there are."""
    place: Whereabouts | None
    who: str
    """Who holds or lays them, such as "ann" or "you". Blank if the sentence doesn't say."""
    vague: bool
    """Whether any such cards may be meant, as in "a king" or "kings"."""
    general: bool
    """Whether the sentence may be stating a rule."""
    asked: bool
    """Whether the sentence is a question."""
    aimed: bool
    """Whether the sentence addresses the reader, or refers to "the" cards."""


class _Phrase(NamedTuple):
    start: int
    end: int
    cards: Sequence[str]
    counted: bool
    determiner: Determiner | None
    exact: bool
    """Whether the phrase is notation, names a suit, or counts several cards."""


def mentions(text: str, language: Vocabulary) -> Iterator[Mention]:
    """Yield each mention of cards in the text, except in denials and hypotheses."""
    written, words, found = list[str](), list[str](), list[tuple[int, bool]]()
    fillers, nouns = language.fillers, language.nouns
    ranks, plurals = language.ranks, language.plurals
    for notation, token in _tokens(language.tokens).findall(text + " ."):
        word = token if token in nouns and words and words[-1] != ":" else token.lower()
        word = word.replace("’", "'")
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


def _tokens(special: str) -> re.Pattern[str]:
    """The regex for tokens. Group 1 is notation, and group 2 a word. Code and URLs are skipped."""
    return re.compile(
        rf"({_CARD}(?: {_CARD})*|:cards\[[^\]]*\])"
        rf"|({special and special + '|'}"
        r"(?:[a-z]\.){2}|[^\W_][\w\u0300-\u036f'’-]*(?<![_'’])|[.,;:!?])"
        r"|`[^`]*`|\]\([^)]*\)"
    )


class _Sentence(NamedTuple):
    written: list[str]
    words: list[str]
    """The same tokens, in lower case except for `nouns`. The last is ".", "!" or "?"."""
    language: Vocabulary

    def mentions(self, found: list[tuple[int, bool]]) -> Iterator[Mention]:
        """`found` has the index of each word that may name cards, and whether it is notation."""
        written, words, language = self
        asked = words[-1] == "?"
        if words[0] in language.conditions and written[0].istitle() and not asked:
            return
        general = not language.general.isdisjoint(words)
        to_reader = not language.owners.keys().isdisjoint(words)
        for index, is_notation in found:
            phrase = self._notation(index) if is_notation else self._in_words(index)
            if not phrase:
                continue
            start, end, cards, counted, determiner, exact = phrase
            place, who = self._place(phrase)
            if self._hedged(phrase, place):
                continue
            vague = not exact and determiner in (None, "a")
            aimed = determiner == "the" or to_reader
            quoted = tuple(written[start:end])
            yield Mention(quoted, tuple(cards), counted, place, who, vague, general, asked, aimed)

    def _notation(self, index: int) -> _Phrase | None:
        try:
            cards = read_cards(self.written[index].removeprefix(":cards"))
        except NotationError:  # Such as `:cards[table]`, or a mistake that is reported elsewhere.
            return None
        start, determiner = self._determiner(index)
        return _Phrase(start, index + 1, cards, False, determiner, True) if cards else None

    def _in_words(self, index: int) -> _Phrase | None:
        _, words, language = self
        word = words[index]
        if word in language.counts and words[index + 1] in language.plurals:
            return None
        start, count = self._before(index, language.counts)
        start, determiner = self._determiner(start)
        end, suit = self._after(index + 1, language.suits)
        named = (language.ranks.get(word) or language.plurals[word]) + (suit or "")
        suited = RANK_OF.get(named, named) != named
        is_one = count == 1 if count else words[start] in language.singular
        if word not in language.ranks:
            size, counted = count or 2, bool(count)
        elif word in language.plurals and not is_one:  # "Den Buben" may be one, or several.
            if not (suited or ((count or determiner) and self._is_plural(index, count))):
                return None
            size, counted = count or 1, bool(count)
        elif suited or self._is_singular(index, start, count, determiner):
            size, counted = 1, not suited
        else:
            return None
        exact = suited or (counted and size > 1)
        return _Phrase(start, end, [named] * size, counted, determiner, exact)

    def _is_singular(
        self, index: int, start: int, count: int | None, determiner: Determiner | None
    ) -> bool:
        _, words, language = self
        word = words[index]
        if words[start] not in language.singular:
            if word in language.mostly_counts and determiner != "a":
                return False
            if word in language.counts and words[index + 1] not in language.after_a_noun:
                return False
        return count == 1 or bool(determiner and not count)

    def _is_plural(self, index: int, count: int | None) -> bool:
        """Whether a word names several cards, as in "deux neuf" but not "7 8 9" or "les deux"."""
        _, words, language = self
        word = words[index]
        if word not in language.counts:
            return True
        is_listed = (words[index - 1] + word).isdigit() or words[index - 2] in language.counts
        is_count = is_listed if count else word in language.mostly_counts
        return not is_count and words[index + 1] in language.after_a_noun

    def _determiner(self, start: int) -> tuple[int, Determiner | None]:
        written, words, language = self
        word = words[start - 1]  # If `start` is 0, this wraps round to the full stop.
        if determiner := language.determiners.get(word):
            return start - 1, determiner
        if word.endswith(language.possessives) and word not in language.not_names:
            is_owner = "'" in word or written[start - 1].istitle()
            return (start - 1, "own") if is_owner else (start, None)
        return start, None

    def _place(self, phrase: _Phrase) -> tuple[Whereabouts | None, str]:
        """Where the sentence puts the phrase's cards, and who holds or plays them."""
        _, words, language = self
        verb, place = self._verb(phrase.start, phrase.end)
        subject = verb - 1
        if not place and language.inverts and self._is_subject(phrase.start - 1):
            inverted = self._verb(phrase.start - 1, phrase.end)[1]
            if inverted in (*_WITH_A_SUBJECT, "owned"):
                place, subject = inverted, phrase.start - 1
        later = self._after(phrase.end, language.after)[1]
        if later and place not in ("playing", "played", "to-play"):
            return later, READER if later == "held" else ""
        if place in _WITH_A_SUBJECT:
            if self._is_subject(subject):
                return place, language.owners.get(words[subject], words[subject])
            place = None
        if not place and (owner := self._owner(phrase)):
            return "owned", language.owners.get(owner, owner)
        return place, ""

    def _verb(self, start: int, end: int) -> tuple[int, Whereabouts | None]:
        """The start of the verb before the cards at `start:end`, and where it puts them."""
        _, words, language = self
        if language.around:
            verb, endings = self._before(start, language.around)
            if endings:
                last = NOTHING
                for word in words[end : end + _HEDGE_REACH]:
                    if word in _PAUSES or word in language.conjunctions:
                        break
                    last = word
                if place := endings.get(last, endings.get(ANYTHING)):
                    return verb, place
        return self._before(start, language.before)

    def _is_subject(self, index: int) -> bool:
        return self.words[index] in self.language.subjects or self.written[index].istitle()

    def _owner(self, phrase: _Phrase) -> str | None:
        written, words, language = self
        if phrase.determiner == "own":
            word = words[phrase.start]
            ending = next((each for each in language.possessives if word.endswith(each)), "")
            return word if word in language.determiners else word.removesuffix(ending)
        if words[phrase.end] in language.owned_by and written[phrase.end + 1].istitle():
            return words[phrase.end + 1]
        return None

    def _hedged(self, phrase: _Phrase, place: Whereabouts | None) -> bool:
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
        """The start and the meaning of the longest of `phrases` that ends at `end`."""
        words = self.words[max(0, end - _LONGEST_PHRASE) : end]
        while words and (phrase := " ".join(words)) not in phrases:
            del words[0]
        return end - len(words), phrases[phrase] if words else None

    def _after(self, start: int, phrases: Mapping[str, V]) -> tuple[int, V | None]:
        """The end and the meaning of the longest of `phrases` that starts at `start`."""
        words = self.words[start : start + _LONGEST_PHRASE]
        while words and (phrase := " ".join(words)) not in phrases:
            words.pop()
        return start + len(words), phrases[phrase] if words else None
