"""The rules that a site's mkdocs.yml names: its own presets, and the table's opening rules."""

from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from president import Rules
from president.rules.presets import ALIASES, PRESETS
from president_site.content import reading
from president_site.content.mistakes import Mistake, Source
from president_site.content.schema import code
from president_site.content.stated_rules import Presets, rules_at
from president_site.content.validation import unknown_key
from president_site.content.yaml_node import Reported, YamlNode

KEYS = ["quizzes", "theme", "offline", "table", "presets"]
CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")


def _built_in() -> dict[str, Rules]:
    return {name: Rules.preset(name) for name in PRESETS}


@dataclass
class Settings:
    presets: dict[str, Rules] = field(default_factory=_built_in)
    """The author's own are included."""
    table: Rules = field(default_factory=Rules.preset)
    broken: set[str] = field(default_factory=set)
    """Presets with mistakes. They keep their names, so that using one is not a mistake too."""
    readable: bool = True

    @property
    def rules(self) -> Presets:
        return {key: None if key in self.broken else each for key, each in self.presets.items()}


def find_config(start: Path) -> Path | None:
    folders = (start, *start.parents)
    return next((f / name for f in folders for name in CONFIG_NAMES if (f / name).is_file()), None)


def read_settings(config: Path | None, mistakes: list[Mistake]) -> Settings:
    """Read from the file itself rather than through MkDocs, which forgets line numbers."""
    settings = Settings()
    try:
        sections = _sections(config, mistakes) if config else []
    except Reported:
        return Settings(readable=False)
    for at in sections:
        if not isinstance(stated := at.data() or {}, dict):
            at.report("The plugin's settings are keys with values, as in 'table: classic'.")
            continue
        for key in stated:
            if key not in KEYS:
                at.key(key).report(unknown_key(at, key, KEYS))
        if stated.get("presets"):
            _read_presets(settings, at["presets"])
        if stated.get("table"):
            with suppress(Reported):
                settings.table = rules_at(at["table"], settings.rules)
    return settings


def _sections(
    config: Path, mistakes: list[Mistake], heirs: tuple[Path, ...] = ()
) -> list[YamlNode]:
    """What stands under `president:`, in any file that this one inherits from and then in it."""
    top, inherited = reading.read(Source(config, mistakes), as_typed=True), []
    if not isinstance(top.node, yaml.MappingNode):
        raise top.fail("This should be keys with values, starting with 'site_name: My club'.")
    for number, line in enumerate(top.source.lines):
        if line.lstrip(" ").startswith("\xa0"):
            top.source.report(number, 0, "This is indented with no-break spaces. Retype them.")
    if (link := top["INHERIT"]) is not top:
        parent = (config.parent / str(link.node.value)).resolve()
        if not parent.is_file():
            raise link.fail("There is no such file to inherit from. Mend its path.")
        if parent in heirs:
            raise link.fail("These files inherit from each other. Remove this line.")
        inherited = _sections(parent, mistakes, (*heirs, parent))
    for key in "table", "presets":
        if top.key(key).node.value == key:
            top.key(key).report(f"Indent '{key}' under '- president:', in 'plugins:'.")
    plugins = top["plugins"]
    is_list = isinstance(plugins.node, yaml.SequenceNode)
    entries = [plugins[n] for n in range(len(plugins.node.value))] if is_list else [plugins]
    own = [entry["president"] for entry in entries if entry["president"] is not entry]
    for section in own:
        section.tidy()
    # MkDocs merges mappings, but replaces lists.
    return own if is_list else inherited + own


def _read_presets(settings: Settings, presets: YamlNode) -> None:
    if not isinstance(presets.node, yaml.MappingNode):
        presets.report("'presets' should be names with rules, as in 'friday: {preset: classic}'.")
        return
    for name in presets.data():
        at, key, title = presets[name], str(code(name)), ""
        if key in PRESETS or key in ALIASES:
            presets.key(name).report(f"'{name}' is a built-in preset. Choose another name.")
            continue
        if at["name"] is not at:
            if not isinstance(title := at["name"].data(), str):
                at["name"].report("'name' should be text. Put it in quotes.")
            at = YamlNode(at.source, copy(at.node))  # An alias may share this node.
            at.remove(at.key("name"))
        try:
            if at.data() == "":
                raise presets.key(name).fail(f"Give '{name}' rules, such as {{preset: classic}}.")
            rules = rules_at(at, settings.rules)
        except Reported:
            rules = Rules.preset()
            settings.broken.add(key)
        settings.presets[key] = replace(
            rules, name=title or name[:1].upper() + name[1:].replace("-", " ")
        )
