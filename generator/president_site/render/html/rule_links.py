"""Links to a rule as it stands under the rules in force."""

from president import Rules
from president.rules.options import OPTIONS
from president.rules.topics import Topic
from president.rules.wording import OPTION_OF, rule_sentence
from president.text.message import Message
from president_site.render.html.markup import OR_ELSE, Html, h, join, remembered

VERSION = 1

_OWN = ("powers", "suit_order", "points", "notes")
"""Each table has its own, which no heading can be counted on to state."""

_ESCAPES = {ord(mark): f"%{ord(mark):02X}" for mark in "\n%&+=#|"} | {ord(" "): "+"}
"""Titles and notes are free text, and an address drops its line breaks."""


@remembered
def rule_link(rules: Rules, topic: Topic | None) -> Html:
    if not topic:
        return Html()
    return h("a.rule", Message("rule-link"), href=_targets(rules, topic))


@remembered
def stated_rule(rules: Rules, topic: Topic) -> Html:
    return join(rule_sentence(rules, topic), " ", rule_link(rules, topic))


def _targets(rules: Rules, topic: Topic) -> str:
    """A heading for this very value, or the topic's own if it holds here, or else the rulebook."""
    heading, name = f"rule-{topic}", OPTION_OF.get(topic)
    spelled = "".join(
        f"&{key}={value.translate(_ESCAPES)}" for key, value in rules.spelling.items()
    )
    book = f"my-rulebook#rule={VERSION}.{topic}{spelled}"
    value = rules.texts[name] if name else ""
    exact = [f"{heading}--{value}"] if value.replace("-", "").replace("+", "").isalnum() else []
    others = [heading, book] if _heading_holds(rules, topic) else [book, heading]
    return "@" + OR_ELSE.join(exact + others)


def _heading_holds(rules: Rules, topic: Topic) -> bool:
    """A heading teaches the default game's rule or, if that game lacks it, its usual form."""
    default, name = Rules.preset(), OPTION_OF.get(topic)
    if name and not default.uses(name):
        usual = OPTIONS[name].rivals(getattr(default, name))
        bent_by = (other for other, option in OPTIONS.items() if topic in option.bends)
        others = (each for each in (*bent_by, *OPTIONS[name].mentions) if OPTIONS[each].house)
        is_plain = name not in _OWN and not any(map(rules.uses, others))
        return rules.uses(name) and getattr(rules, name) in usual and is_plain
    return rule_sentence(rules, topic) == rule_sentence(default, topic)
