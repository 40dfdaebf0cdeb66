"""Warn of misplaced files under languages/, which the build would ignore."""

from collections.abc import Iterator

from president_site.content.mistakes import Mistake
from president_site.content.settings import LANGUAGE_CODE, LANGUAGES, QUIZZES, Settings
from president_site.model.languages import family

_READ = ("docs", QUIZZES, "site.yaml")


def misplaced_files(settings: Settings) -> Iterator[Mistake]:
    """Warn only of likely mistakes, since a site may use a languages/ folder for something else."""
    top, used = settings.languages, (settings.original_language, *settings.translations)
    families = {family(code): code for code in used}
    for path in sorted(top.rglob("[!.]*.ftl*")):
        folder = path.parent.relative_to(top).as_posix()
        meant = families.get(family(folder), folder)
        is_placed = folder in used or (folder == meant and LANGUAGE_CODE.fullmatch(folder))
        if not (is_placed and path.suffix == ".ftl"):
            where = f"{LANGUAGES}/{meant if meant in used else used[0]}/"
            yield Mistake(path, 1, 1, f"Warning: Only .ftl files directly in {where} are read.")
    for path in (each for code in settings.translations for each in (top / code).glob("[!.]*")):
        if path.name not in _READ and path.suffix in (".md", ".yaml", ".yml"):
            why = "Put a page in docs/, a quiz in quizzes/, and the site's name in site.yaml."
            if path.name != "README.md":
                yield Mistake(path, 1, 1, f"Warning: Nothing reads this file here. {why}")
