"""All that a host needs in order to build a site again in one of its translations."""

from dataclasses import dataclass, replace
from pathlib import Path

from president_site.content import config_file
from president_site.content.manifest import Manifest
from president_site.content.mistakes import Source
from president_site.content.translation import pages, quizzes, site_file


@dataclass(frozen=True)
class Translation:
    site: Manifest
    """The translated manifest, with no pages yet."""
    about: site_file.SiteFile
    files: dict[str, Path]
    """The translation's files, by their path within docs/, where each replaces or adds a file."""

    @property
    def language(self) -> str:
        return self.site.settings.language


def translation_of(original: Manifest, language: str, config: Path, docs: Path) -> Translation:
    """Read one language's folder. Its mistakes and warnings go into the new site's library."""
    folder, found = original.settings.languages / language, replace(original.library)
    found.mistakes, found.warnings, found.untranslated = [], [], []
    about = site_file.read(folder / site_file.NAME, config_file.readable(config), found)
    if (docs / language).is_dir():
        why = f"This translation goes at {language}/, where docs/ has a folder. Rename that."
        Source.of(config, found.mistakes).report_at("translations:", why)
    compared = pages.compare(docs, folder / "docs", original.pages, about.untranslated)
    library = quizzes.translated(original.library, folder / "quizzes", language, about.untranslated)
    library.mistakes += found.mistakes
    library.warnings += [*found.warnings, *compared.warnings]
    library.untranslated += [*found.untranslated, *compared.untranslated]
    settings = replace(original.settings, language=language)
    files = {}
    for path in filter(Path.is_file, (folder / "docs").rglob("[!.]*.*")):
        name = path.relative_to(folder / "docs").as_posix()
        # A page that the original leaves out, such as a blog's draft, stays out in every language.
        is_page = path.suffix == ".md"
        if not is_page or (name in original.pages and pages.is_translated(docs / name, path)):
            files[name] = path
    return Translation(Manifest(settings, library), about, dict(sorted(files.items())))
