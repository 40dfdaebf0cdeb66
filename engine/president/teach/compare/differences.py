"""List how two sets of rules differ, with a demonstration of each difference."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from president.rules.options import OPTIONS
from president.rules.powers import Power
from president.rules.ruleset import Rules
from president.rules.titles import Title, title_name
from president.rules.wording import option_brief, power_sentence
from president.teach.compare.best_demonstration import Demonstration
from president.teach.compare.demonstrations import of_option, of_powers
from president.text.message import Message, Words, series


class Difference(NamedTuple):
    option: str
    label: Words
    values: tuple[Sequence[Words], Sequence[Words]]
    """Each table's value for the option, as lines of text."""
    demonstration: Demonstration | None
    remark: Words = ""
    """Why the difference has no effect on play, if there is no demonstration."""


def differences(first: Rules, second: Rules) -> list[Difference]:
    """One entry for each option or special card that differs. Those that affect play come first."""
    found: list[Difference] = []
    for name in second.changes_from(first):
        found += (
            _in_powers(first, second) if name == "powers" else [_in_option(name, first, second)]
        )
    return sorted(found, key=lambda each: each.demonstration is None)


def _in_option(name: str, first: Rules, second: Rules) -> Difference:
    def value(rules: Rules) -> Sequence[Words]:
        if name == "notes" and rules.notes:
            return rules.notes
        if name == "titles" and isinstance(last := rules.titles, str):
            used = ("president", "citizen", last)
            return [series(title_name(rules, it) for it in get_args(Title) if it.endswith(used))]
        if why == "same-power" and not rules.uses(name):
            return [Message("written-otherwise")]
        # Say that a moot option doesn't apply. Its default value would look like a choice.
        is_moot = name in rules.moot and name not in rules.idle
        return [Message("facts-moot") if is_moot else option_brief(rules, name)]

    topic, both = OPTIONS[name].topic, (first, second)
    given = [power for rules in both for rule, power in rules.all_powers if rule == topic]
    why = "none"
    if name in ("titles", "notes"):
        why = name
    elif all(name in rules.moot for rules in both):
        why = "idle"
    elif given and _both_have(given, first, second):
        why = "same-power"
    demo = of_option(name, first, second) if why == "none" else None
    remark = "" if demo else Message("plays-alike", why=why)
    return Difference(name, OPTIONS[name].label, (value(first), value(second)), demo, remark)


def _in_powers(first: Rules, second: Rules) -> Iterator[Difference]:
    """One difference for each group of changed powers that name the same cards."""
    changed = sorted(set(first.powers) ^ set(second.powers))
    for cards in dict.fromkeys(power.cards for power in changed):
        own = [power for power in changed if power.cards == cards]
        ours, theirs = (
            [power_sentence(rules, p) for p in own if p in rules.powers]
            for rules in (first, second)
        )
        same = _both_have(own, first, second)
        demo = None if same else of_powers(own, first, second)
        remark = "" if demo else Message("plays-alike", why="same-power" if same else "none")
        label = Message("special-cards", cards=own[0].cards_name)
        lacking: list[Words] = [Message("written-otherwise" if same else "no-such-power")]
        values = ours or lacking, theirs or lacking
        yield Difference("powers", label, values, demo, remark)


def _both_have(powers: Sequence[Power], *tables: Rules) -> bool:
    return all({*powers} <= {power for _, power in rules.all_powers} for rules in tables)
