"""Make a site's catalogue of messages: the built-in ones, with the author's laid over them."""

from president.text.catalogue import Catalogue
from president.text.message import current_catalogue
from president_site.content.manifest import Manifest
from president_site.content.translation.misplaced import misplaced_files
from president_site.model.languages import family
from president_site.pipeline.words import fluent_files, message_checks


def site_words(site: Manifest) -> Catalogue:
    """Return the catalogue, and add what is wrong in it to the site's mistakes and warnings."""
    language = site.settings.language
    folder = site.settings.languages / language
    if site.settings.languages.is_dir() and not site.settings.is_translation:
        site.library.warnings += misplaced_files(site.settings)
    if language == "en" and not any(folder.glob("*.ftl")):
        return current_catalogue()
    mistakes, warnings = site.library.mistakes, site.library.warnings
    base = fluent_files.built_in_language(language)
    if not (own := fluent_files.read_messages(folder, mistakes)):
        return base
    patterns = {**base.patterns, **{id: each.pattern for id, each in own.items()}}
    warnings += message_checks.unused(own, patterns, base.patterns)
    warnings += message_checks.indented_messages(own, base.patterns)
    if is_new_language := family(language) != base.language:
        english = fluent_files.read_messages(fluent_files.TEXT / "en", [])
        warnings += message_checks.missing(english, own, language)
    models = [fluent_files.built_in_language(each).patterns for each in fluent_files.BUILT_IN]
    faulty = message_checks.broken_references(own, patterns)
    if faulty := faulty or message_checks.wrong_placeholders(own, patterns, models):
        mistakes += faulty.values()
        return base  # The built-in messages let a preview keep running.
    copied = {id: each for id, each in own.items() if each.pattern == base.patterns.get(id)}
    reworded = {id: each for id, each in own.items() if id not in copied}
    wrong, unlikely = message_checks.dead_variants(reworded, patterns, models, language)
    mistakes += wrong
    warnings += unlikely
    if is_new_language:
        site.library.untranslated += message_checks.still_english(copied)
    for part in message_checks.parts(*(each.pattern for each in own.values())):
        if "arg" in part:  # Show the placeholder's name if the code passes no value.
            part["or"] = f"{{${part['arg']}}}"
    written_in = {id: language if id in reworded else base.language_of(id) for id in patterns}
    is_mostly_own = 2 * len(reworded) > len(base.patterns)
    return fluent_files.catalogue_of(
        patterns, language if is_mostly_own else base.language, written_in
    )
