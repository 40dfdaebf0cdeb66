"""Rules as an author states them: a preset's name, or `{preset: ..., option: value}`."""

from collections.abc import Mapping
from typing import Any

from president import Rules, RulesError
from president.rules.options import DEFAULTS, OPTIONS
from president.rules.powers import Power
from president.rules.presets import ALIASES, PRESETS
from president.text.errors import suggestion
from president_site.content.schema import code
from president_site.content.validation import cut_by_comma, unknown_key
from president_site.content.yaml.node import Reported, YamlNode, plain_key

Presets = Mapping[str, Rules | None]
"""An author's presets. None stands for one whose own mistake has been reported."""


DEFAULT = ""
"""Among `Presets`, the rules that are meant where no preset is named."""


def rules_at(at: YamlNode, presets: Presets) -> Rules:
    name, options = _split(at)
    if not isinstance(name, str):
        raise at["preset"].fail("Rules are a preset's name, or {preset: classic, option: value}.")
    problems = len(at.source.mistakes)
    if name not in (*presets, *PRESETS, *ALIASES, DEFAULT):
        at["preset"].report(unknown_preset(name, presets))
    for key, value in options.items():
        if key not in OPTIONS:
            at.key(key).report(unknown_key(at, key, ["preset", *OPTIONS]))
            continue
        try:
            OPTIONS[key].read(key, value)
        except RulesError as error:
            _report_unread(at[key], error)
    if len(at.source.mistakes) > problems or (name in presets and not presets[name]):
        raise Reported
    base = base_of(at, presets)
    try:
        return base.but(**options)
    except RulesError:
        _report_contradictions(at, base, options)
        raise Reported from None


def base_of(at: YamlNode, presets: Presets) -> Rules:
    """The preset that the stated rules start from. Its name has been checked."""
    name = _split(at)[0]
    return presets.get(name) or Rules.preset(name or "two-deck")


def _split(at: YamlNode) -> tuple[Any, dict[str, Any]]:
    """The preset's name, and the options."""
    stated = at.data()
    spelled = stated if isinstance(stated, dict) else {"preset": stated}
    options = {plain_key(key): value for key, value in spelled.items()}
    return code(options.pop("preset", "") or DEFAULT), options


def _report_unread(at: YamlNode, error: RulesError) -> None:
    """Point into a list, at the very item or key."""
    for step in error.where:
        if isinstance(step, str) and step not in Power._fields:
            at.key(step).report(cut_by_comma(at, step) or str(error))
            return
        at = at[step]
    at.report(str(error))


def _report_contradictions(at: YamlNode, base: Rules, written: Mapping[str, Any]) -> None:
    """Each at a line that takes part in it, as its other half may come from the preset."""
    reported: dict[str, Any] = {}

    def refusal(**changed: Any) -> RulesError | None:
        try:
            base.but(**{**written, **changed, **reported})
        except RulesError as error:
            return error
        return None

    while error := refusal():
        name, said = error.option, f"{error} ({error.option})"
        if name == "powers" and isinstance(powers := written.get(name), list):
            for index, power in enumerate(powers):
                if (own := refusal(powers=[power])) and own.option == name:
                    at[name][index].report(f"{own} ({name})")
        else:
            others = (k for k in written if str(refusal(**{k: getattr(base, k)})) != str(error))
            at[name if name in written else next(others, name)].report(said)
        if name == "ranks":
            return
        reported[name] = "lowest-club" if name == "first_lead" else DEFAULTS[name]


def unknown_preset(name: str, presets: Presets) -> str:
    known = [*PRESETS, *filter(None, presets)]
    return f"There is no preset called '{name[:40]}'. {suggestion(name, known)}"
