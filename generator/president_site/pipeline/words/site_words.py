"""The catalogue that a site speaks: ours for its language, under the author's own messages."""

from pathlib import Path

from president.text.catalogue import Catalogue
from president.text.message import spoken
from president_site.content.manifest import Manifest
from president_site.model.languages import family


def site_words(site: Manifest) -> Catalogue:
    """What is wrong with the author's messages joins the site's mistakes and warnings."""
    language = site.settings.language
    folder = site.settings.languages / language
    if site.settings.languages.is_dir() and not site.settings.is_translation:
        from president_site.content.translation.strays import strays  # noqa: PLC0415

        site.library.warnings += strays(site.settings)
    if language == "en" and not any(folder.glob("*.ftl")):
        return spoken()
    return _compiled(language, folder, site)


def _compiled(language: str, folder: Path, site: Manifest) -> Catalogue:
    from president_site.pipeline.words import fluent_files as files  # noqa: PLC0415 (Its libraries are slow.)
    from president_site.pipeline.words import message_checks as checks  # noqa: PLC0415
    from president_site.pipeline.words.variant_checks import dead_variants  # noqa: PLC0415

    mistakes, warnings = site.library.mistakes, site.library.warnings
    base = files.built_in_language(language)
    if not (own := files.read_messages(folder, mistakes)):
        return base
    patterns = {**base.patterns, **{id: each.pattern for id, each in own.items()}}
    warnings += checks.unused(own, patterns, base.patterns)
    warnings += checks.swallowed(own, base.patterns)
    if is_new := family(language) != base.language:
        warnings += checks.missing(files.read_messages(files.TEXT / "en", []), own, language)
    models = [files.built_in_language(each).patterns for each in files.BUILT_IN]
    faulty = checks.broken_references(own, patterns)
    if faulty := faulty or checks.wrong_placeholders(own, patterns, models):
        mistakes += faulty.values()
        return base  # A preview carries on.
    copied = {id: each for id, each in own.items() if each.pattern == base.patterns.get(id)}
    reworded = {id: each for id, each in own.items() if id not in copied}
    wrong, doubtful = dead_variants(reworded, patterns, models, language)
    mistakes += wrong
    warnings += doubtful
    if is_new:
        site.library.untranslated += checks.still_english(copied)
    for part in (part for each in own.values() for part in checks.parts(each.pattern)):
        if "arg" in part:  # Some are given only with one variant.
            part["or"] = f"{{${part['arg']}}}"
    written_in = {id: language if id in reworded else base.language_of(id) for id in patterns}
    is_mostly_own = 2 * len(reworded) > len(base.patterns)
    return files.catalogue_of(patterns, language if is_mostly_own else base.language, written_in)
