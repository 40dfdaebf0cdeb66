"""Run MkDocs so that a build either finishes or changes nothing."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from president_site.assets import FOLDER
from president_site.content.library import Library
from president_site.mistakes import WrongCall
from president_site.plugin import PresidentPlugin


def build(config_file: Path, out: Path | None) -> Path:
    config = load_config(str(config_file), site_dir=str(out.resolve()) if out else None)
    target = Path(config.site_dir).resolve()
    if target.is_file() or (target.exists() and _visible(target) and not _is_a_build(target)):
        raise WrongCall(
            f"{target} is not empty and is not an earlier build, so nothing in it was touched. "
            "Choose another folder with --out."
        )
    staging, retired = (target.with_name(f".{target.name}-{stage}") for stage in ("new", "old"))
    if (
        retired.exists() and not target.exists()
    ):  # The last build was killed between its two renames.
        retired.rename(target)
    try:
        shutil.rmtree(staging, ignore_errors=True)
        config.site_dir = str(staging)
        _run(config)
        if target.exists():
            # As MkDocs does, keep hidden files such as a deployment's .git.
            shutil.copytree(
                target,
                staging,
                symlinks=True,
                dirs_exist_ok=True,
                ignore=lambda at, _: _visible(target) if Path(at) == target else [],
            )
            shutil.rmtree(retired, ignore_errors=True)
            target.rename(retired)
        staging.rename(target)
    finally:
        if retired.exists() and not target.exists():
            retired.rename(target)
        for leftover in staging, retired:
            shutil.rmtree(leftover, ignore_errors=True)
    return target


def check(config_file: Path) -> Library:
    with TemporaryDirectory() as scratch:
        return _run(load_config(str(config_file), site_dir=scratch), checking=True).site.library


def _run(config: MkDocsConfig, checking: bool = False) -> PresidentPlugin:
    plugin = config.plugins.get("president")
    if not isinstance(plugin, PresidentPlugin):
        raise WrongCall(f"Add 'president' under 'plugins:' in {config.config_file_path}.")
    config.plugins.on_startup(command="build", dirty=False)
    plugin.checking = checking
    try:
        mkdocs_build(config)
    finally:
        config.plugins.on_shutdown()
    return plugin


def _visible(folder: Path) -> list[str]:
    return [entry.name for entry in folder.iterdir() if not entry.name.startswith(".")]


def _is_a_build(folder: Path) -> bool:
    return (folder / FOLDER / "main.js").exists()
