"""Keep MkDocs' preview going through whatever an author does to the files."""

import os
from collections.abc import Callable
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserverVFS

from president_site.content.mistakes import Mistakes
from president_site.pipeline.errors import log
from president_site.pipeline.hosts import mkdocs_config
from president_site.render.markup import h

_EMPTY_STAT = os.stat_result([0] * 10)
_HEAD = (
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    '<meta name="color-scheme" content="light dark"><title>The preview is waiting</title>'
    "<style>body{margin:1.5em;font-family:system-ui}pre{white-space:pre-wrap}</style>"
)


def keep_serving(server: LiveReloadServer, config_file: Path) -> None:
    _watch_through_deletions(server)
    server.builder = _showing_failures(server.builder, Path(server.root), config_file)


def _watch_through_deletions(server: LiveReloadServer) -> None:
    """Treat a missing path as empty. Watchdog would otherwise stop watching it for good."""

    def stat(path: str) -> os.stat_result:
        try:
            return Path(path).stat()
        except (FileNotFoundError, NotADirectoryError):
            return _EMPTY_STAT

    watched, server._watched_paths = server._watched_paths, {}
    interval = server.observer.timeout
    server.observer = PollingObserverVFS(stat, os.scandir, polling_interval=interval)  # type: ignore[assignment]
    for path in watched:
        server.watch(path)


def _showing_failures(build: Callable[[], None], site: Path, config: Path) -> Callable[[], None]:
    """Wrap `build` so that a failure replaces every page. MkDocs would just stop answering."""

    def build_or_explain() -> None:
        pages = [site / "index.html", *filter(Path.is_file, site.rglob("*.html"))]
        try:
            build()
        except Exception as error:
            log.error("%s", why := _explanation(error, config))
            body = h("body", h("h1", "Mend this, and the preview carries on"), h("pre", why))
            for page in pages:
                page.parent.mkdir(parents=True, exist_ok=True)
                page.write_text(f'<!doctype html><html lang="en">{_HEAD}{body}</html>', "utf-8")

    return build_or_explain


def _explanation(error: Exception, config: Path) -> str:
    try:
        mkdocs_config.load(config)
    except Mistakes as located:
        return str(located)
    return str(error.__context__ or error)  # An Abort hides its cause.
