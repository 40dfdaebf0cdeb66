"""The `president-site` command. Exits 0, or 1 for mistakes in content, or 2 for a wrong call."""

# MkDocs is imported only by the verbs that need it, so that checking one file is quick.
# ruff: noqa: PLC0415

import argparse
import errno
import io
import json
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from president import PresidentError
from president.rules.options import ALIASES
from president_site.content import coverage, schema
from president_site.content.library import Library, quiz_files
from president_site.content.mistakes import Mistake, Mistakes, WrongCall
from president_site.content.settings import CONFIG_NAMES, find_config, read_settings
from president_site.content.stated_rules import unknown_preset


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or words[0].startswith("--out"):
        words.insert(0, "build")
    arguments = _parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    # The notice is about MkDocs 2, which this package's pins keep out.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.exceptions import Abort, MkDocsException

    try:
        with _logs_shown():
            arguments.run(arguments)
    except (WrongCall, PresidentError, OSError) as error:
        print(f"president-site: {error}", file=sys.stderr)
        return 2
    except (Mistakes, MkDocsException) as error:
        if not isinstance(error, Abort):  # An Abort follows its own logged explanation.
            print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


@contextmanager
def _logs_shown() -> Iterator[None]:
    logger, handler = logging.getLogger("mkdocs"), logging.StreamHandler()
    logging.getLogger("mkdocs.plugins.president").setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "president-site",
        description="Build a site that teaches President. With no verb, it builds.",
    )
    parser.add_argument("--version", action="version", version=version("president-site"))
    verbs = parser.add_subparsers(required=True, metavar="VERB")

    build = verbs.add_parser("build", help="check, then write the site")
    build.add_argument("--out", type=Path, metavar="DIR", help="default: site/")
    build.set_defaults(run=_build)

    serve = verbs.add_parser("serve", help="preview the site, rebuilt as you edit")
    serve.add_argument("--port", type=_port, default=8000)
    serve.add_argument("--open", action="store_true", help="open it in a browser")
    serve.set_defaults(run=_serve)

    check = verbs.add_parser("check", help="check the site, or just some quiz files")
    check.add_argument("paths", nargs="*", type=Path, metavar="PATH")
    check.add_argument(
        "--coverage",
        action="store_true",
        help="list the rule options that no question or example notices",
    )
    check.set_defaults(run=_check)

    new = verbs.add_parser("new", help="start a site of your own")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument("--minimal", action="store_true", help="one page, one quiz and the table")
    new.set_defaults(run=_new)

    puzzles = verbs.add_parser("puzzles", help="find puzzles, and print them as a quiz file")
    puzzles.add_argument("--rules", default="two-deck", metavar="PRESET")
    puzzles.add_argument("--count", type=int, default=6, choices=range(1, 101), metavar="1-100")
    puzzles.add_argument("--seed", type=int, default=1)
    puzzles.set_defaults(run=_puzzles)

    verbs.add_parser("schema", help="print the JSON Schema of quiz files").set_defaults(
        run=lambda _: print(json.dumps(schema.json_schema(), indent=1))
    )
    return parser


def _port(text: str) -> int:
    if text.isdecimal() and 0 < int(text) < 65536:
        return int(text)
    raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")


def _config() -> Path:
    if config := find_config(Path.cwd()):
        return config
    raise WrongCall(
        "There is no mkdocs.yml here or above. Start a site with 'president-site new DIR'."
    )


def _build(arguments: argparse.Namespace) -> None:
    from president_site.build import building

    config = _config()
    print("Checking and building...", flush=True)
    print(f"The site is in {building.build(config, arguments.out)}")


def _serve(arguments: argparse.Namespace) -> None:
    from mkdocs.commands.serve import serve

    from president_site.build import building

    building.load(config := _config())
    logging.getLogger("mkdocs").setLevel(logging.INFO)
    try:
        serve(str(config), dev_addr=f"127.0.0.1:{arguments.port}", open_in_browser=arguments.open)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise WrongCall(f"Port {arguments.port} is in use. Choose another with --port.") from None


def _check(arguments: argparse.Namespace) -> None:
    if arguments.paths:
        library = _check_files(arguments.paths)
    else:
        from president_site.build import building

        library = building.check(_config())
    if library.mistakes:
        raise Mistakes(library.mistakes)
    questions = sum(entry.is_question for entry in library.entries.values())
    print(f"No mistakes. Questions: {questions}. Examples: {len(library.entries) - questions}.")
    if arguments.coverage:
        missed = coverage.unnoticed(library)
        print(
            f"No question or example notices: {', '.join(missed)}"
            if missed
            else "Every rule option is noticed."
        )


def _check_files(paths: Sequence[Path]) -> Library:
    mistakes: list[Mistake] = []
    library, files = Library(mistakes=mistakes), dict[Path, None]()
    for path in paths:
        if not path.exists():
            raise WrongCall(f"There is no file or folder '{path}'.")
        if path.suffix == ".md" or (path.name in CONFIG_NAMES and len(paths) == 1):
            raise WrongCall(f"{path} is checked with the whole site: run 'check' with no path.")
        if not (found := quiz_files(path)):
            raise WrongCall(f"There are no .yaml or .yml files in '{path}'.")
        files |= dict.fromkeys(file.resolve() for file in found)
    presets = {
        config: read_settings(config, mistakes).rules
        for config in {find_config(f.parent) for f in files}
    }
    for file in files:
        library.presets = presets[find_config(file.parent)]
        if file.name not in CONFIG_NAMES:
            library.add(file)
    return library


def _new(arguments: argparse.Namespace) -> None:
    from president_site.cli import starter

    advice = starter.create(arguments.folder, arguments.minimal)
    print(f"Your site is in {arguments.folder}. Go there and run 'president-site serve'.")
    if advice:
        print(advice)


def _puzzles(arguments: argparse.Namespace) -> None:
    from president_site.cli.puzzle_file import puzzle_file

    mistakes: list[Mistake] = []
    presets = read_settings(find_config(Path.cwd()), mistakes).rules
    if mistakes:
        raise Mistakes(mistakes)
    name = str(schema.code(arguments.rules))
    if not (rules := presets.get(ALIASES.get(name, name))):
        raise WrongCall(unknown_preset(name, presets))
    print(puzzle_file(rules, arguments.count, arguments.seed))
