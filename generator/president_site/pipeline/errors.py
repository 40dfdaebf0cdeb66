"""How a build logs and fails. It imports no host, so the command line can import it cheaply."""

import logging
import sys
from collections.abc import Sequence
from pathlib import Path

from president_site.content.mistakes import Mistake, Mistakes, WrongCall

log = logging.getLogger("mkdocs.plugins.president")
"""The build's log. MkDocs shows it, and counts its warnings, because of this name."""


class Stopped(Exception):
    """The build failed, and has already said why."""


def no_plugin(config_file: Path) -> WrongCall:
    return WrongCall(f"Add 'president' under 'plugins:' in {config_file}, or switch it on.")


def stop_at_mistakes(
    mistakes: Sequence[Mistake], warnings: Sequence[Mistake], strict: bool
) -> None:
    """Print the warnings, and raise any mistakes. With `strict`, warnings count as mistakes."""
    if strict:
        mistakes, warnings = [*mistakes, *warnings], []
    for warning in warnings:
        print(warning, file=sys.stderr)
    if mistakes:
        raise Mistakes(mistakes)
