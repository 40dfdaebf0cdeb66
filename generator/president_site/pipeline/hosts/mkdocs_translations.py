"""Have MkDocs build a site again for each translation, in a folder named for its language."""

from contextvars import ContextVar
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from president_site.content.manifest import Manifest
from president_site.content.mistakes import Source, summary
from president_site.pipeline.counterparts import fix_language_links
from president_site.pipeline.finish import Finish
from president_site.pipeline.hosts.theme_languages import no_such_language
from president_site.pipeline.translations import Translation, translation_of

TRANSLATING: ContextVar[Translation | None] = ContextVar("TRANSLATING", default=None)
"""The translation being built, for the plugin to find when MkDocs calls it again."""


def build(original: Manifest, config: MkDocsConfig, serving: bool) -> list[Manifest]:
    """Build every translation of a site that has just been built, and return their manifests."""
    built, path = [], Path(config.config_file_path)
    finished = _finished(config)
    for language in original.settings.translations:
        translation = translation_of(original, language, path, Path(config.docs_dir))
        own = _translated_config(config, translation)
        token = TRANSLATING.set(translation)
        try:
            mkdocs_build(own, serve_url=own.site_url if serving else None)
        finally:
            TRANSLATING.reset(token)
        built.append(own.plugins["president"].manifest)  # type: ignore[attr-defined]
        finished |= _finished(own)
    fix_language_links(finished)
    return built


def _finished(config: MkDocsConfig) -> dict[Path, Finish]:
    finish = config.plugins["president"].finish  # type: ignore[attr-defined]
    return {Path(config.site_dir): finish} if finish else {}


def _translated_config(original: MkDocsConfig, translation: Translation) -> MkDocsConfig:
    about, language = translation.about, translation.language
    config = load_config(
        original.config_file_path,
        site_dir=str(Path(original.site_dir, language)),
        site_url=original.site_url and f"{original.site_url}{language}/",
        use_directory_urls=original.use_directory_urls,
        strict=False,  # The original's build counts these warnings too.
        edit_uri="",  # An edit link would lead to the original's file.
        **about.texts,
    )
    words = [Path(each, f"partials/languages/{language}.html") for each in config.theme.dirs]
    if not any(map(Path.is_file, words)):
        source = Source.of(Path(config.config_file_path), [])
        source.report_at("translations:", no_such_language(language))
        raise PluginError(f"\n{summary(source.mistakes)}")
    config.theme["language"] = language
    about.relabel_toggles(config.theme.get("palette"))

    def relabelled(nav: Any) -> Any:
        if isinstance(nav, dict):
            return {about.label(title): relabelled(entry) for title, entry in nav.items()}
        return list(map(relabelled, nav)) if isinstance(nav, list) else nav

    config.nav = relabelled(config.nav)
    return config
