"""Compare the cards that a translation draws with `:cards[...]` with those of the original."""

import re
from collections.abc import Iterator

from president.cards.deck import JOKER, RANK_OF, RANKS, Card, in_order
from president_site.content import schema
from president_site.content.library import Entry
from president_site.content.passages import KeyPath, Passages, passages
from president_site.content.prose import item_cards, own_cards
from president_site.content.prose.vocabularies import vocabulary_of
from president_site.model.example import Example
from president_site.model.prose import DrawnCards, Emphasis, InLanguage, Link, Prose
from president_site.model.question import Question


def differences(
    entry: Entry, translated: Question | Example, prose: Passages, language: str
) -> Iterator[tuple[KeyPath, str]]:
    """Yield each passage that draws the wrong cards, with a message. `language` is the original's.

    A translation may put all of a passage's cards in words. It may also draw further cards, of a
    rank that the item shows or that the original passage names in words.
    """
    assert entry.stated and entry.proved
    item = entry.stated[0]
    was, now = _drawn(item, entry.proved), _drawn(item, translated)
    for place in filter(now.get, prose):
        if now[place] == was[place]:
            continue
        named = _named(passages(entry.at)[place].data(), language)
        known = set(map(_rank, (*was[place], *named, *_shown(item, entry.proved))))
        if not (was[place] <= now[place] and set(map(_rank, now[place])) <= known):
            ours, theirs = (" ".join(in_order(each[place])) or "no cards" for each in (now, was))
            yield place, f"This draws {ours}, but the original draws {theirs}. Draw the same."


def _drawn(item: schema.QuizItem, proved: Question | Example) -> dict[KeyPath, set[Card]]:
    found = {}

    def note(place: KeyPath, shown: Prose) -> Prose:
        found[place] = set(_cards(shown))
        return shown

    own_cards.filled(item, proved, note)
    return found


def _cards(prose: Prose) -> Iterator[Card]:
    for span in prose:
        if isinstance(span, DrawnCards):
            yield from span.cards
        elif isinstance(span, Emphasis | Link | InLanguage):
            yield from _cards(span.content)


def _named(text: str, language: str) -> Iterator[str]:
    """Every rank or card that the text may name, even in a hypothesis."""
    vocabulary = vocabulary_of(language)
    names = {**vocabulary.ranks, **vocabulary.plurals}
    for word in re.findall(r"\w+", text):
        if (name := names.get(word) or names.get(word.lower()) or word) in (*RANKS, *RANK_OF):
            yield name


def _shown(item: schema.QuizItem, proved: Question | Example) -> Iterator[str]:
    if isinstance(proved, Question):
        known = item_cards.of_question(proved)
    else:
        assert isinstance(item, schema.ExampleItem)
        *_, known = item_cards.of_steps(proved, item.steps)
    for cards in (*(cards for _, cards in known.plays), *known.hands.values(), *known.offered):
        yield from cards


def _rank(written: str) -> str:
    """The rank of a card or a bare rank. `JK=7` counts as a joker."""
    return written if written in RANKS else RANK_OF.get(written, JOKER)
