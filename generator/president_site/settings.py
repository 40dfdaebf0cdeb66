"""The rules that a site's mkdocs.yml names: its own presets, and the table's opening rules."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from president import Rules
from president.options import ALIASES, PRESETS
from president.words.cards import capital
from president_site.content import reading
from president_site.content.schema import code
from president_site.content.spot import Reported, Spot
from president_site.content.validation import rules_at
from president_site.mistakes import Mistake, Source

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")


def _built_in() -> dict[str, tuple[str, Rules]]:
    return {name: (title, Rules.preset(name)) for name, (title, _) in PRESETS.items()}


@dataclass
class Settings:
    presets: dict[str, tuple[str, Rules]] = field(default_factory=_built_in)
    """Each preset's title and rules, the author's own included."""
    table: Rules = field(default_factory=Rules.preset)

    @property
    def rules(self) -> dict[str, Rules]:
        return {name: rules for name, (_, rules) in self.presets.items()}


def find_config(start: Path) -> Path | None:
    folders = (start, *start.parents)
    return next((f / name for f in folders for name in CONFIG_NAMES if (f / name).is_file()), None)


def read_settings(config: Path | None, mistakes: list[Mistake]) -> Settings:
    """Read from the file itself rather than through MkDocs, which forgets line numbers."""
    settings = Settings()
    if not config or not (node := reading.read(source := Source(config, mistakes))):
        return settings
    plugins = Spot(source, node)["plugins"]
    listed = range(len(plugins.node.value)) if isinstance(plugins.node, yaml.SequenceNode) else ()
    for at in (
        entry["president"]
        for entry in (plugins, *(plugins[n] for n in listed))
        if entry["president"] is not entry
    ):
        if isinstance(options := at.data(), dict):
            _read_presets(settings, at["presets"], options.get("presets") or {})
            with suppress(Reported):
                settings.table = rules_at(
                    at["table"], options.get("table") or "two-deck", settings.rules
                )
    return settings


def _read_presets(settings: Settings, at: Spot, presets: object) -> None:
    if not isinstance(presets, dict):
        at.report("'presets' should be names with rules, as in 'friday: {preset: classic}'.")
        return
    for name, stated in presets.items():
        key = str(code(name))
        if key in PRESETS or key in ALIASES:
            at.key(name).report(f"'{name}' is a built-in preset. Choose another name.")
            continue
        title = stated.pop("name", None) if isinstance(stated, dict) else None
        with suppress(Reported):
            rules = rules_at(at[name], stated, settings.rules)
            settings.presets[key] = str(title or capital(name.replace("-", " "))), rules
