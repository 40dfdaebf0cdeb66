"""Run MkDocs for our `build`, `check` and `serve` commands."""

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
from mkdocs.commands.serve import serve as mkdocs_serve
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException

from president_site.content.manifest import Manifest
from president_site.content.mistakes import Mistakes, Source
from president_site.pipeline import errors
from president_site.pipeline.errors import Stopped, no_plugin
from president_site.pipeline.hosts.mkdocs_config import load
from president_site.pipeline.hosts.mkdocs_plugin import CHECKING, PresidentPlugin
from president_site.pipeline.hosts.theme_languages import no_such_language
from president_site.pipeline.staging import replacing

log = logging.getLogger("mkdocs")


def build(path: Path, out: Path | None, strict: bool = False) -> Path:
    with _running():
        config = load(path)
        target = (out or Path(config.site_dir)).resolve()
        with replacing(target, Path(config.docs_dir).resolve(), not out) as staging:
            _build(config, staging, strict)
    return target


def check(config_file: Path, strict: bool = False) -> list[Manifest]:
    """Build into a temporary folder. Returns the site's manifest, then each translation's."""
    token = CHECKING.set(True)
    try:
        with _running(), TemporaryDirectory() as scratch:
            plugin = _build(load(config_file), Path(scratch), strict)
            return [plugin.manifest, *plugin.translated]
    finally:
        CHECKING.reset(token)


def serve(config_file: Path, port: int, open_in_browser: bool) -> None:
    with _running():
        plugins = load(config_file).plugins
        if "president" not in plugins and "material/group" not in plugins:
            raise no_plugin(config_file)
        log.setLevel(logging.INFO)
        mkdocs_serve(
            str(config_file), dev_addr=f"127.0.0.1:{port}", open_in_browser=open_in_browser
        )


@contextmanager
def _running() -> Iterator[None]:
    """Show MkDocs' log, and turn its exceptions into `Stopped`."""
    # Silence Material's warning about MkDocs 2, which our version pins exclude.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    errors.log.setLevel(logging.INFO)
    level = log.level
    log.addHandler(handler := logging.StreamHandler())
    try:
        yield
    except MkDocsException as error:
        # MkDocs has already logged the reason for an Abort, unless the reason is strict mode.
        if not isinstance(error, Abort) or "strict mode" in str(error):
            log.error("%s", error)
        raise Stopped from None
    finally:
        log.removeHandler(handler)
        log.setLevel(level)


def _build(config: MkDocsConfig, out: Path, strict: bool) -> PresidentPlugin:
    """Build into `out`, and return our plugin. In a Material `group`, it isn't loaded earlier."""
    path = Path(config.config_file_path)
    config.site_dir, config.strict = str(out), config.strict or strict
    config.plugins.on_startup(command="build", dirty=False)
    try:
        mkdocs_build(config)
    except (ValueError, TypeError, TemplateError) as error:
        if _is_our_bug(error):
            raise
        # MkDocs and the theme crash on a missing icon, say, or an address like http://[host].
        blamed = getattr(config.plugins.get("president"), "working_on", None) or path
        source = Source.of(blamed, list(getattr(config.plugins.get("president"), "mistakes", ())))
        if language := re.search(r"partials/languages/(.*?)\.html", str(error)):
            source.report_at("language:", no_such_language(language[1]))
        else:
            source.report_at("://[", f"MkDocs cannot use something in this file: {error}")
        raise Mistakes(source.mistakes) from None
    finally:
        config.plugins.on_shutdown()
    if not isinstance(plugin := config.plugins.get("president"), PresidentPlugin):
        raise no_plugin(path)
    return plugin


def _is_our_bug(error: Exception) -> bool:
    """Whether our code is in the traceback, apart from `_build` and callers of `convert`."""
    _, *frames = (frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__))
    if Markdown.convert.__code__ in frames:
        frames = frames[frames.index(Markdown.convert.__code__) :]
    return any(Path(code.co_filename).is_relative_to(Path(__file__).parents[2]) for code in frames)
