"""Run MkDocs so that a build either finishes or changes nothing."""

import logging
import re
import shutil
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import TemplateError
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from president_site.build.assets import FOLDER
from president_site.build.hosts.mkdocs_plugin import PresidentPlugin
from president_site.content.library import Library
from president_site.content.mistakes import Mistake, Mistakes, Source, WrongCall
from president_site.content.settings import read_settings


def load(config_file: Path) -> MkDocsConfig:
    """MkDocs sets no limits on its own file and gives no lines, so ours is the first reading."""
    mistakes: list[Mistake] = []
    if not read_settings(config_file, mistakes).readable:
        raise Mistakes(mistakes)
    source = Source.of(config_file, mistakes)

    def located(record: logging.LogRecord) -> bool:
        found = re.match(r"Config value '(\w+)': (.*)", record.getMessage(), re.DOTALL)
        if not found or record.levelno < logging.ERROR:
            return not (found and "Plugin 'president'" in found[2])  # `settings` reports those.
        option = re.search(r"Plugin 'president' option '(\w+)'", found[2])
        before = r"^ +" if option else "^"
        source.report_at(f"{(option or found)[1]}:", f"{found[1]}: {found[2]}", before)
        return False

    logger = logging.getLogger("mkdocs.config")
    logger.addFilter(located)
    try:
        config = load_config(str(config_file))
    except (MkDocsException, ValueError) as error:
        if not mistakes:
            source.report(0, 0, str(error))
        raise Mistakes(mistakes) from None
    finally:
        logger.removeFilter(located)
    if not isinstance(config.plugins.get("president"), PresidentPlugin):
        raise WrongCall(f"Add 'president' under 'plugins:' in {config_file}.")
    return config


def build(config_file: Path, out: Path | None) -> Path:
    config = load(config_file)
    target = (out or Path(config.site_dir)).resolve()
    _refuse_unless_ours(target, Path(config.docs_dir).resolve())
    staging, retired = (target.with_name(f".{target.name}-{stage}") for stage in ("new", "old"))
    try:
        shutil.rmtree(staging, ignore_errors=True)
        _restore(retired, target)  # The last build may have been killed between its two renames.
        _run(config, staging)
        if target.exists():
            _keep_hidden_files(target, staging)
            shutil.rmtree(retired, ignore_errors=True)
            target.rename(retired)
        staging.rename(target)
    finally:
        _restore(retired, target)
        for leftover in staging, retired:
            shutil.rmtree(leftover, ignore_errors=True)
    return target


def check(config_file: Path) -> Library:
    with TemporaryDirectory() as scratch:
        return _run(load(config_file), Path(scratch), checking=True).site.library


def _run(config: MkDocsConfig, out: Path, checking: bool = False) -> PresidentPlugin:
    plugin = config.plugins["president"]
    assert isinstance(plugin, PresidentPlugin)
    config.site_dir, plugin.checking = str(out), checking
    config.plugins.on_startup(command="build", dirty=False)
    try:
        mkdocs_build(config)
    except (ValueError, TypeError, TemplateError) as error:
        _, *frames = traceback.extract_tb(error.__traceback__)
        if any(Path(frame.filename).is_relative_to(Path(__file__).parents[1]) for frame in frames):
            raise  # Our own bug, not the author's.
        # MkDocs and the theme crash on a missing icon, say, or an address like http://[host].
        plugin.source.report_at("://[", f"MkDocs cannot use something in this file: {error}")
        raise Mistakes(plugin.mistakes) from None
    finally:
        plugin.checking = False  # MkDocs keeps one plugin object for the whole process.
        config.plugins.on_shutdown()
    return plugin


def _refuse_unless_ours(target: Path, docs: Path) -> None:
    is_free = not target.exists() or (target.is_dir() and not any(target.iterdir()))
    if not is_free and not (target / FOLDER / "main.js").exists():
        problem = "is not empty and is not an earlier build"
    elif target.is_relative_to(docs) or docs.is_relative_to(target):
        problem = "overlaps the site's own pages"
    else:
        return
    raise WrongCall(f"{target} {problem}, so it was left alone. Choose another folder with --out.")


def _restore(retired: Path, target: Path) -> None:
    if retired.exists() and not target.exists():
        retired.rename(target)


def _keep_hidden_files(old: Path, new: Path) -> None:
    """As MkDocs does, for the sake of a deployment's .git."""
    for entry in old.glob(".*"):
        if (kept := new / entry.name).exists():
            continue
        if entry.is_dir() and not entry.is_symlink():
            shutil.copytree(entry, kept, symlinks=True)
        else:
            shutil.copy2(entry, kept, follow_symlinks=False)
