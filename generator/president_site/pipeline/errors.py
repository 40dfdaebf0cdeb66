"""How a host fails, for callers that must not wait for it to be imported."""

import sys
from collections.abc import Sequence
from pathlib import Path

from president_site.content.mistakes import Mistake, Mistakes, WrongCall


class Stopped(Exception):
    """The build failed, and has already said why."""


def no_plugin(config_file: Path) -> WrongCall:
    return WrongCall(f"Add 'president' under 'plugins:' in {config_file}, or switch it on.")


def stop_at_mistakes(
    mistakes: Sequence[Mistake], warnings: Sequence[Mistake], strict: bool
) -> None:
    """Warnings are only printed, unless `strict` makes mistakes of them."""
    if strict:
        mistakes, warnings = [*mistakes, *warnings], []
    for warning in warnings:
        print(warning, file=sys.stderr)
    if mistakes:
        raise Mistakes(mistakes)
