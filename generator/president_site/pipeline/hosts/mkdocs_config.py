"""Have MkDocs load its configuration, with each complaint pinned to a line."""

import logging
import re
from pathlib import Path

from mkdocs.config import config_options as c
from mkdocs.config import load_config
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from president_site.content import config_file
from president_site.content.mistakes import Mistakes, Source
from president_site.content.settings import QUIZZES


class PresidentConfig(Config):  # type: ignore[no-untyped-call]
    """The plugin's settings. Any value passes, as `read_settings` checks them with line numbers."""

    quizzes = c.Type(object, default=QUIZZES)
    theme = c.Type(object, default=False)
    offline = c.Type(object, default=False)
    default_rules = c.Optional(c.Type(object))
    table = c.Optional(c.Type(object))
    presets = c.Optional(c.Type(object))
    translations = c.Optional(c.Type(object))


def load(path: Path) -> MkDocsConfig:
    config_file.readable(path)
    source = Source.of(path, [])

    def located(record: logging.LogRecord) -> bool:
        found = re.match(r"Config value '(\w+)': (.*)", record.getMessage(), re.DOTALL)
        if found and record.levelno >= logging.ERROR:
            source.report_at(f"{found[1]}:", f"{found[1]}: {found[2]}", "^")
            return False
        return True

    logger = logging.getLogger("mkdocs.config")
    logger.addFilter(located)
    try:
        return load_config(str(path))
    except (MkDocsException, ValueError) as error:
        if not source.mistakes:
            source.report(0, 0, str(error))
        config_file.read(path, source.mistakes)  # Our own reader may find the cause.
        raise Mistakes(source.mistakes) from None
    finally:
        logger.removeFilter(located)
