"""Rules as an author states them: a preset's name, or `{preset: ..., option: value}`."""

from collections.abc import Mapping

from president import Rules, RulesError
from president.rules.options import OPTIONS
from president.rules.presets import ALIASES, PRESETS
from president.text.errors import suggestion
from president_site.content.schema import code
from president_site.content.validation import unknown_key
from president_site.content.yaml_node import Reported, YamlNode, plain_key

Presets = Mapping[str, Rules | None]
"""An author's presets. None stands for one whose own mistake has been reported."""


def rules_at(at: YamlNode, presets: Presets) -> Rules:
    stated = at.data()
    spelled = stated if isinstance(stated, dict) else {"preset": stated}
    options = {plain_key(key): value for key, value in spelled.items()}
    name = code(options.pop("preset", "") or "two-deck")
    if not isinstance(name, str):
        raise at["preset"].fail("Rules are a preset's name, or {preset: classic, option: value}.")
    problems = len(at.source.mistakes)
    if name not in (*presets, *PRESETS, *ALIASES):
        at["preset"].report(unknown_preset(name, presets))
    for key, value in options.items():
        if key not in OPTIONS:
            at.key(key).report(unknown_key(at, key, ["preset", *OPTIONS]))
            continue
        try:
            OPTIONS[key].read(key, value)
        except RulesError as error:
            at[key].report(str(error))
    if len(at.source.mistakes) > problems or (name in presets and not presets[name]):
        raise Reported
    try:
        return (presets.get(name) or Rules.preset(name)).but(**options)
    except RulesError as error:
        raise at[error.option].fail(f"{error} ({error.option})") from None


def unknown_preset(name: str, presets: Presets) -> str:
    return f"There is no preset called '{name[:40]}'. {suggestion(name, [*PRESETS, *presets])}"
