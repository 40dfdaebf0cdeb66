"""Links to a rule as it stands under the rules in force."""

import zlib

from president import Rules
from president.rules.options import OPTIONS
from president.rules.topics import TOPICS, Topic
from president.rules.wording import OPTION_OF, rule_sentence
from president.text.message import Message
from president_site.render.markup import OR_ELSE, Html, h, join, remembered

VERSION = 1

LAST_RESORT = "~any"
"""Ends the name under which a heading with examples is listed for a site with no rulebook."""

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


def headings_for(rules: Rules) -> list[str]:
    """Every heading that a link under these rules would prefer to the rulebook."""
    return [heading for topic in TOPICS for heading in _headings(rules, topic)]


def proved_under(heading: str, rules: Rules) -> str:
    """What a heading with examples is listed as, for one set of rules that they are true for."""
    return f"{heading}~{zlib.crc32(_spelled(rules).encode()):x}"


def _targets(rules: Rules, topic: Topic) -> str:
    """A heading that holds here, or else the rulebook, or else any heading on the topic."""
    true = (name for each in _headings(rules, topic) for name in (each, proved_under(each, rules)))
    book = f"my-rulebook#rule={VERSION}.{topic}{_spelled(rules)}"
    at_worst = [each + LAST_RESORT for each in (*_value_heading(rules, topic), f"rule-{topic}")]
    return "@" + OR_ELSE.join([*true, book, *at_worst, f"rule-{topic}"])


def _spelled(rules: Rules) -> str:
    return "".join(f"&{key}={value.translate(_ESCAPES)}" for key, value in rules.spelling.items())


def _headings(rules: Rules, topic: Topic) -> list[str]:
    """The heading for this very value, and the topic's own if its words hold here."""
    return _value_heading(rules, topic) + [f"rule-{topic}"] * _heading_holds(rules, topic)


def _value_heading(rules: Rules, topic: Topic) -> list[str]:
    value = rules.texts[OPTION_OF[topic]] if topic in OPTION_OF else ""
    return [f"rule-{topic}--{value}"] if value.replace("-", "").replace("+", "").isalnum() else []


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
