"""Load a site's configuration, and have MkDocs build, check or serve it."""

import logging
import os
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import TemplateError
from markdown import Markdown
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException

from president_site.build.errors import Stopped
from president_site.build.hosts.mkdocs_plugin import PresidentPlugin
from president_site.build.staging import replacing
from president_site.content.library import Library
from president_site.content.mistakes import Mistake, Mistakes, Source, WrongCall
from president_site.content.settings import read_settings

log = logging.getLogger("mkdocs")


def build(config_file: Path, out: Path | None) -> Path:
    with _running():
        config = _load(config_file)
        target = (out or Path(config.site_dir)).resolve()
        with replacing(target, Path(config.docs_dir).resolve()) as staging:
            _build(config, staging)
    return target


def check(config_file: Path) -> Library:
    with _running(), TemporaryDirectory() as scratch:
        return _build(_load(config_file), Path(scratch), checking=True).manifest.library


def serve(config_file: Path, port: int, open_in_browser: bool) -> None:
    from mkdocs.commands.serve import serve  # noqa: PLC0415 (Only a preview waits for its server.)

    with _running():
        _load(config_file)
        log.setLevel(logging.INFO)
        serve(str(config_file), dev_addr=f"127.0.0.1:{port}", open_in_browser=open_in_browser)


@contextmanager
def _running() -> Iterator[None]:
    """Shows MkDocs' log, and keeps its exceptions from the caller."""
    # The notice is about MkDocs 2, which this package's pins keep out.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logging.getLogger("mkdocs.plugins.president").setLevel(logging.INFO)
    log.addHandler(handler := logging.StreamHandler())
    try:
        yield
    except MkDocsException as error:
        if not isinstance(error, Abort):  # An Abort follows its own logged explanation.
            log.error("%s", error)
        raise Stopped from None
    finally:
        log.removeHandler(handler)


def _load(config_file: Path) -> MkDocsConfig:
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


def _build(config: MkDocsConfig, out: Path, checking: bool = False) -> PresidentPlugin:
    plugin = config.plugins["president"]
    assert isinstance(plugin, PresidentPlugin)
    config.site_dir, plugin.checking = str(out), checking
    config.plugins.on_startup(command="build", dirty=False)
    try:
        mkdocs_build(config)
    except (ValueError, TypeError, TemplateError) as error:
        if _is_our_bug(error):
            raise
        # MkDocs and the theme crash on a missing icon, say, or an address like http://[host].
        source = Source.of(plugin.working_on, mistakes := list(plugin.mistakes))
        source.report_at("://[", f"MkDocs cannot use something in this file: {error}")
        raise Mistakes(mistakes) from None
    finally:
        plugin.checking = False  # MkDocs keeps one plugin object for the whole process.
        config.plugins.on_shutdown()
    return plugin


def _is_our_bug(error: Exception) -> bool:
    """Whether it came through our code. The scan is not to blame for other Markdown extensions."""
    _, *frames = (frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__))
    if Markdown.convert.__code__ in frames:
        frames = frames[frames.index(Markdown.convert.__code__) :]
    return any(Path(code.co_filename).is_relative_to(Path(__file__).parents[2]) for code in frames)
