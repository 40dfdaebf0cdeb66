"""Run Zensical with an extension of ours, and read its pages and settings as plain values.

Zensical has no plugins. It calls back into Python only for its configuration and for each page's
Markdown, so those two calls are where we hook in.
"""

import secrets
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import zensical
import zensical.config
from markdown import Extension, Markdown

from president.text.message import current_catalogue, using_catalogue
from president_site.content.manifest import Manifest
from president_site.markdown.extension import ZENSICAL_CONTEXT, President
from president_site.pipeline import assets
from president_site.pipeline.links import Strictness
from president_site.pipeline.output import write_file
from president_site.pipeline.scan import Document
from president_site.pipeline.translations import Translation

Config = dict[str, Any]

_extensions: list[Extension] = []


class _InCurrentLanguage(Extension):
    """Wraps an extension to keep the current language in force on Zensical's own threads."""

    def __init__(self, extension: Extension) -> None:
        super().__init__()
        self.extension, self.words = extension, current_catalogue()

    def extendMarkdown(self, md: Markdown) -> None:
        self.extension.extendMarkdown(md)
        md.convert = using_catalogue(self.words)(md.convert)  # type: ignore[method-assign]


def makeExtension() -> Extension:
    """Return the extension that `run` was given. Zensical loads one only by its module's name."""
    return _extensions[-1]


def load(config_file: Path) -> Config:
    config = zensical.config.parse_config(str(config_file))
    config["markdown_extensions"] = [
        name for name in config["markdown_extensions"] if name != President.__module__
    ]
    # Turn off Zensical's link checks, as ours cover the same links and those in quiz files.
    config["validation"] |= {"invalid_links": False, "invalid_link_anchors": False}
    return config


def run(
    path: Path, out: Path, site: Manifest, translation: Translation | None, extension: Extension
) -> Config:
    """Build into `out`, which must be beside the config at `path`. Returns its settings."""
    config = load(path)
    config["markdown_extensions"].append(__name__)
    # A random hash makes Zensical render every page again. `clean` would empty the whole .cache.
    config |= {"site_dir": out.name, "mdx_configs_hash": secrets.randbits(63)}
    config["extra_css"][:0] = assets.sheets_of_every_page(site.settings.theme)
    with ExitStack() as stack:
        if translation:
            pages = stack.enter_context(TemporaryDirectory(prefix="pages-", dir=path.parent))
            _translate(config, translation, path.parent / config["docs_dir"], Path(pages))
        _extensions.append(_InCurrentLanguage(extension))
        stack.callback(_extensions.pop)
        with patch.object(zensical.config, "parse_config", return_value=config):
            zensical.build(str(path), {"clean": False, "strict": False})
    return config


def _translate(config: Config, translation: Translation, docs: Path, pages: Path) -> None:
    """Change the settings to a translation's, and lay its files over a copy of `docs` in `pages`.

    The copy is needed because Zensical reads a single folder.
    """
    shutil.copytree(docs, pages, dirs_exist_ok=True)
    for name, path in translation.files.items():
        write_file(pages / name, path.read_bytes())
    about, language = translation.about, translation.language
    config |= {**about.texts, "docs_dir": pages.name, "edit_uri": None}
    config["site_url"] = config["site_url"] and f"{config['site_url'].rstrip('/')}/{language}/"
    config["theme"]["language"] = language
    about.relabel_toggles(config["theme"]["palette"])
    for item in nav_items(config["nav"]):
        item["title"] = item["title"] and about.label(item["title"])


def context(md: Markdown) -> Any:
    """Zensical's object that holds the `page` being rendered and the `config`."""
    return md.preprocessors[ZENSICAL_CONTEXT]


def page_of(md: Markdown) -> str:
    return str(context(md).page.path)


def document(md: Markdown, markdown: str, path_of: Callable[[str], Path]) -> Document:
    page = context(md).page
    path = path_of(page.path)
    return Document(
        name=page.path,
        path=path,
        written=path.read_bytes() if path.is_file() else markdown.encode(),  # If it has no file.
        markdown=markdown,
        title=page.title or "",
        titled=page.title_override is not None or "title" in page.meta,
        description=str(page.meta.get("description", "")),
    )


def parser(md: Markdown) -> Markdown:
    """A Markdown parser like `md`, without our extension."""
    config = context(md).config
    others = [each for each in config["markdown_extensions"] if each != __name__]
    return Markdown(extensions=others, extension_configs=config["mdx_configs"])


def nav_items(items: list[Config]) -> Iterator[Config]:
    for item in items:
        yield item
        yield from nav_items(item["children"])


def strictness(validation: Mapping[str, Any], part: str) -> Strictness:
    """Read `validation` as MkDocs does, so that both hosts refuse the same links."""
    own = validation.get(part)
    levels = {"not_found": "warn", **validation, **(own if isinstance(own, dict) else {})}
    warned = {key: levels.get(key) == "warn" for key in Strictness._fields}
    return Strictness(**warned | {"from_docs": levels.get("absolute_links") == "relative_to_docs"})
