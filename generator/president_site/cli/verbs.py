"""One function for each subcommand of `president-site`."""

# The hosts are imported only where needed: MkDocs is slow to import, and Zensical is optional.
# ruff: noqa: PLC0415

import argparse
import errno
import json
from importlib.metadata import requires
from importlib.util import find_spec
from pathlib import Path

from president.rules.presets import ALIASES
from president.text.message import using_catalogue
from president_site.cli import (
    exporting,
    given_rules,
    named_files,
    starter,
    starter_language,
    translating,
)
from president_site.cli.puzzle_file import puzzle_file
from president_site.content import coverage, schema
from president_site.content.config_file import find_config
from president_site.content.library import Library
from president_site.content.manifest import Manifest
from president_site.content.mistakes import Mistakes, WrongCall, untranslated_listing
from president_site.content.settings import LANGUAGES, read_settings
from president_site.content.stated_rules import unknown_preset
from president_site.pipeline.errors import stop_at_mistakes
from president_site.pipeline.words.site_words import site_words


def _config() -> Path:
    if config := find_config(Path.cwd()):
        return config
    raise WrongCall(
        "There is no mkdocs.yml here or above. Start a site with 'president-site new DIR'."
    )


def build(arguments: argparse.Namespace) -> None:
    config = _config()
    if arguments.host == "mkdocs":
        from president_site.pipeline.hosts.mkdocs_commands import build as host
    elif find_spec("zensical"):
        from president_site.pipeline.hosts.zensical_build import build as host
    else:
        raise WrongCall(f"Zensical is not installed. Run: pip install '{_zensical_requirement()}'")
    print("Checking and building...", flush=True)
    print(f"The site is in {host(config, arguments.out, arguments.strict)}")


def _zensical_requirement() -> str:
    """The requirement for the version of Zensical that this package was tested with."""
    wanted = (line.partition(";")[0] for line in requires("president-site") or ())
    return next((line.strip() for line in wanted if line.startswith("zensical")), "zensical")


def serve(arguments: argparse.Namespace) -> None:
    from president_site.pipeline.hosts import mkdocs_commands

    try:
        mkdocs_commands.serve(_config(), arguments.port, arguments.open)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise WrongCall(f"Port {arguments.port} is in use. Choose another with --port.") from None


def check(arguments: argparse.Namespace) -> None:
    if arguments.paths:
        library, _ = named_files.check(arguments.paths)
        warnings = sorted(set(library.warnings))
        stop_at_mistakes(library.mistakes, warnings, arguments.strict)
        libraries = [library]
    else:
        from president_site.pipeline.hosts import mkdocs_commands

        site, *others = mkdocs_commands.check(_config(), arguments.strict)
        library, warnings = site.library, [w for each in (site, *others) for w in each.warnings]
        libraries = [each.library for each in (site, *others)]
    for translation in (each for each in libraries if each.untranslated):
        print(untranslated_listing(translation.untranslated, translation.language))
    questions = sum(entry.is_question for entry in library.entries.values())
    counts = f"Questions: {questions}. Examples: {len(library.entries) - questions}."
    warning_count = f" Warnings: {len(warnings)}." if warnings else ""
    print(f"No mistakes. {counts}{warning_count}")
    if unproved := [
        each.id for each in library.questions(library.entries) if each.has_written_answers
    ]:
        print(f"The engine can't prove answers in words, so check these: {', '.join(unproved)}")
    if arguments.coverage:
        missed = coverage.unnoticed(library)
        print(
            f"No question or example notices: {', '.join(missed)}"
            if missed
            else "Every rule option is noticed."
        )


def translate(arguments: argparse.Namespace) -> None:
    print(translating.start(_config(), arguments.language))


def new(arguments: argparse.Namespace) -> None:
    rules = None if arguments.rules is None else given_rules.read(arguments.rules)
    language = starter_language.language_code(arguments.language)
    starter.create(arguments.folder, arguments.minimal, rules, language)
    if not (starter.TEMPLATES / "club" / LANGUAGES / language).is_dir() and language != "en":
        print(
            f"There are no pages or messages in '{language}' yet, so they start in English. "
            f"Rewrite the pages, and run 'president-site translate {language}' for the messages."
        )
    elif not (rules or arguments.minimal or starter.has_course(language)):
        print(f"The full course has no translation into '{language}', so this is the short one.")
    print(f"Your site is in {arguments.folder}. Go there and run 'president-site serve'.")
    print("To publish it, commit everything there, with the copy of the generator in vendor/.")


def puzzles(arguments: argparse.Namespace) -> None:
    library = Library()
    settings = read_settings(find_config(Path.cwd()), library.mistakes)
    presets, words = settings.rules, site_words(Manifest(settings, library))
    if library.mistakes:
        raise Mistakes(library.mistakes)
    name = str(schema.code(arguments.rules))
    if not (rules := presets.get(ALIASES.get(name, name))):
        raise WrongCall(unknown_preset(name, presets))
    with using_catalogue(words):
        print(puzzle_file(rules, arguments.count, arguments.seed))


def export(arguments: argparse.Namespace) -> None:
    library, sites = named_files.check(arguments.paths)
    if len(languages := sorted({site.language for site in sites})) > 1:
        raise WrongCall(f"These files are in {' and '.join(languages)}. Export each by itself.")
    words = site_words(Manifest(sites[0], library))
    stop_at_mistakes(library.mistakes, sorted(set(library.warnings)), strict=False)
    with using_catalogue(words):
        print(exporting.write(library, arguments.to, arguments.out))


def print_schema(arguments: argparse.Namespace) -> None:
    print(json.dumps(schema.json_schema(), indent=1))
