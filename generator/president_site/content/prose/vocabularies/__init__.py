"""The languages whose prose is held against the cards."""

from president_site.content.prose.vocabularies.english import ENGLISH
from president_site.content.prose.vocabularies.french import FRENCH
from president_site.content.prose.vocabularies.german import GERMAN
from president_site.content.prose.vocabulary import Vocabulary
from president_site.model.languages import family

_BY_LANGUAGE = {"en": ENGLISH, "de": GERMAN, "fr": FRENCH}
_ONLY_NOTATION = Vocabulary()


def vocabulary_of(language: str) -> Vocabulary:
    """Whatever the region: `de-CH` is read as `de`."""
    return _BY_LANGUAGE.get(family(language), _ONLY_NOTATION)
