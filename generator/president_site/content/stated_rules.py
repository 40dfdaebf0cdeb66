"""Read rules as an author writes them: a preset's name, or `{preset: ..., option: value}`."""

from collections.abc import Iterator, Mapping
from typing import Any

from president import Rules, RulesError
from president.rules.idle_powers import IdlePart, Why, idle_parts
from president.rules.options import DEFAULTS, OPTIONS
from president.rules.powers import Power
from president.rules.presets import ALIASES, PRESETS
from president.rules.wording import OPTION_OF
from president.text.errors import suggestion
from president_site.content.mistakes import Mistake
from president_site.content.schema import code
from president_site.content.validation import cut_by_comma, unknown_key
from president_site.content.yaml.node import Reported, YamlNode, plain_key

Presets = Mapping[str, Rules | None]
"""A site's presets by key. None marks one that has a mistake, already reported."""

DEFAULT = ""
"""The key in `Presets` of the rules that apply where no preset is named."""

_IDLE_ADVICE: dict[Why, str] = {
    "cleared": "Remove one of the two.",
    "too-weak": "To let it cover any set of its size, write 'goes_on: same-size'.",
    "needless": "Change its 'goes_on', add a 'does', or remove it.",
    "no-joker": "Change the jokers, or remove this power.",
}


def rules_at(at: YamlNode, presets: Presets, warnings: list[Mistake]) -> Rules:
    """Read the rules written at a node, and add to `warnings`. Raises `Reported` if invalid."""
    stated = at.data()
    spelled = stated if isinstance(stated, dict) else {"preset": stated}
    options = {plain_key(key): value for key, value in spelled.items()}
    name = code(options.pop("preset", "") or DEFAULT)
    if not isinstance(name, str):
        raise at["preset"].fail("Rules are a preset's name, or {preset: classic, option: value}.")
    earlier = len(at.source.mistakes)
    if name not in (*presets, *PRESETS, *ALIASES, DEFAULT):
        at["preset"].report(unknown_preset(name, presets))
    for key, value in options.items():
        if key not in OPTIONS:
            at.key(key).report(unknown_key(at, key, ["preset", *OPTIONS]))
            continue
        try:
            OPTIONS[key].read(key, value)
        except RulesError as error:
            _report_bad_value(at[key], error)
    if len(at.source.mistakes) > earlier or (name in presets and not presets[name]):
        raise Reported
    base = presets.get(name) or Rules.preset(name or "two-deck")
    try:
        rules = base.but(**options)
    except RulesError:
        _report_contradictions(at, base, options)
        raise Reported from None
    warnings += _idle_power_warnings(at, rules, base)
    return rules


def _report_bad_value(at: YamlNode, error: RulesError) -> None:
    """Report an option's invalid value, at the list item or key that `error.where` names."""
    for step in error.where:
        if isinstance(step, str) and step not in Power._fields:
            at.key(step).report(cut_by_comma(at, step) or str(error))
            return
        at = at[step]
    at.report(str(error))


def _report_contradictions(at: YamlNode, base: Rules, written: Mapping[str, Any]) -> None:
    """Report each conflict between options, at an option in `written` rather than in `base`."""
    switched_off: dict[str, Any] = {}

    def refusal(**changed: Any) -> RulesError | None:
        try:
            base.but(**{**written, **changed, **switched_off})
        except RulesError as error:
            return error
        return None

    while error := refusal():
        name, message = error.option, f"{error} ({error.option})"
        if name == "powers" and isinstance(powers := written.get(name), list):
            for index, power in enumerate(powers):
                if (own := refusal(powers=[power])) and own.option == name:
                    at[name][index].report(f"{own} ({name})")
        else:
            others = (k for k in written if str(refusal(**{k: getattr(base, k)})) != str(error))
            at[name if name in written else next(others, name)].report(message)
        if name == "ranks":
            return
        switched_off[name] = "lowest-club" if name == "first_lead" else DEFAULTS[name]


def _idle_power_warnings(at: YamlNode, rules: Rules, base: Rules) -> Iterator[Mistake]:
    """Warn of powers that can hardly ever take effect, except those inherited from `base`."""
    inherited = {idle for _, power in base.all_powers for idle in idle_parts(base, power)}
    topics = {idle: topic for topic, power in rules.all_powers for idle in idle_parts(rules, power)}
    for idle, topic in topics.items():
        if idle not in inherited:
            message = f"{idle.words} {_IDLE_ADVICE[idle.why]}"
            yield _node_of_power(at, OPTION_OF[topic], idle, rules).warning(message)


def _node_of_power(at: YamlNode, option: str, idle: IdlePart, rules: Rules) -> YamlNode:
    """The power's entry in the `powers` list, or else the nearest node in the file."""
    stated = at[option].data()
    for index, each in enumerate(stated if option == "powers" and isinstance(stated, list) else ()):
        for power in rules.but(powers=[each]).powers:
            if idle in idle_parts(rules, power):
                return at[option][index]
    return at[option]


def unknown_preset(name: str, presets: Presets) -> str:
    known = [*PRESETS, *filter(None, presets)]
    return f"There is no preset called '{name[:40]}'. {suggestion(name, known)}"
