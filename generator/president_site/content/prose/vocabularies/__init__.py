"""The vocabulary of each language whose prose can be compared with an item's cards."""

from president_site.content.prose.vocabularies.english import ENGLISH
from president_site.content.prose.vocabularies.french import FRENCH
from president_site.content.prose.vocabularies.german import GERMAN
from president_site.content.prose.vocabulary import Vocabulary
from president_site.model.languages import family

_BY_LANGUAGE = {"en": ENGLISH, "de": GERMAN, "fr": FRENCH}
_ONLY_NOTATION = Vocabulary()


def vocabulary_of(language: str) -> Vocabulary:
    """A language's vocabulary, ignoring the region. In other languages only notation is found."""
    return _BY_LANGUAGE.get(family(language), _ONLY_NOTATION)
