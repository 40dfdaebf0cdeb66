"""Read a translation's site.yaml, which translates the texts in mkdocs.yml."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from president.text.errors import suggestion
from president_site.content.config_file import ConfigFile
from president_site.content.library import Library
from president_site.content.mistakes import Source, whole_file
from president_site.content.passages import is_text
from president_site.content.schema import Model
from president_site.content.translation.quiz_file import tidy_around
from president_site.content.translation.yaml_text import Tree
from president_site.content.validation import typed
from president_site.content.yaml import reading
from president_site.content.yaml.node import Reported, YamlNode

NAME = "site.yaml"
TEXTS = ("site_name", "site_description", "copyright")


class SiteFile(Model):
    site_name: str = ""
    site_description: str = ""
    copyright: str = ""
    labels: dict[str, str] = Field(default_factory=dict)
    """Navigation titles and the names of the theme's toggles, by their original text."""
    untranslated: list[str] = Field(default_factory=list)
    """Prefixes of the names of pages and quizzes that are left untranslated on purpose."""

    @property
    def texts(self) -> dict[str, str]:
        return {key: text for key in TEXTS if (text := getattr(self, key))}

    def label(self, original: str) -> str:
        return self.labels.get(original) or original

    def relabel_toggles(self, palettes: object) -> None:
        for palette in palettes if isinstance(palettes, list) else ():
            if (toggle := palette.get("toggle") or {}).get("name"):
                toggle["name"] = self.label(toggle["name"])


def read(path: Path, config: ConfigFile, found: Library) -> SiteFile:
    """Read the file, and add its mistakes, warnings and untranslated parts to `found`."""
    file, labels = SiteFile(), {each.data(): each for each in _labels(config)}
    if path.is_file():
        with suppress(Reported):
            tidy_around(at := reading.read(Source(path, found.mistakes)), "labels")
            file = typed(SiteFile, at)
            for label in file.labels.keys() - labels.keys():
                why = f"mkdocs.yml has no label '{label}'. {suggestion(label, labels)}"
                found.warnings.append(at["labels"].key(label).warning(why))
    texts = _texts(config)
    parts = [(at, file.texts.get(key), key) for key, at in texts.items()]
    parts += [(at, file.labels.get(label), f"the label '{label}'") for label, at in labels.items()]
    if any(text for _, text, _ in parts):
        found.untranslated += [at.mistake(what) for at, text, what in parts if not text]
    elif parts:
        found.untranslated.append(whole_file(config.files[-1].source.path))
    return file


def starting_point(config: ConfigFile) -> Tree:
    """The keys for a new site.yaml. Values are blank, as copies would go stale unnoticed."""
    texts = {key: "" for key, at in _texts(config).items() if is_text(at)}
    labels = {each.data(): "" for each in _labels(config)}
    return {**texts, "labels": labels} if labels else texts


def _texts(config: ConfigFile) -> dict[str, YamlNode]:
    return {key: top[key] for top in config.files for key in TEXTS if key in top}


def _labels(config: ConfigFile) -> Iterator[YamlNode]:
    for top in config.files:
        if "nav" in top:
            yield from (key for key, _ in _pairs(top["nav"]))
        if "theme" in top:
            toggles = (value for key, value in _pairs(top["theme"]) if key.data() == "toggle")
            yield from (each["name"] for each in toggles if "name" in each)


def _pairs(at: YamlNode) -> Iterator[tuple[YamlNode, YamlNode]]:
    """Every key with its value, at any depth."""
    for child in at.children():
        yield from _pairs(child)
    for key, value in at.pairs():
        yield key, value
        yield from _pairs(value)
