"""Each rule in words, as it stands under the rules in force."""

from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.text.message import Message, Words, sentences

OPTION_OF = {option.topic: name for name, option in OPTIONS.items()}

_RETITLED = ("ranks", "equal-rank", "after-pass", "titles", "must-open-with-card", "swap")
"""Their labels in the editor would make poor headings."""


def topic_title(topic: Topic) -> Message:
    if topic in _RETITLED:
        return Message(f"rule-{topic}.title")
    title = Message(f"rule-{topic}")
    is_house = topic in OPTION_OF and OPTIONS[OPTION_OF[topic]].house
    return Message("house-rule", title=title) if is_house else title


def rule_sentence(rules: Rules, topic: Topic) -> Words:
    """The rule, and then any exceptions that these rules make to it."""
    exceptions = (
        option_sentence(rules, name)
        for name, option in OPTIONS.items()
        if topic in option.bends and rules.uses(name)
    )
    name = OPTION_OF.get(topic)
    return sentences(option_sentence(rules, name) if name else general(topic), *exceptions)


def general(topic: Topic) -> Message:
    """A rule without its exceptions, or the values of its option."""
    return Message(f"rule-{topic}.says")


def option_sentence(rules: Rules, name: str) -> Words:
    option = OPTIONS[name]
    if cause := rules.idle.get(name):
        return sentences(Message("idle-rule", option=option.label), option_sentence(rules, cause))
    others = {other: getattr(rules, other) for other in option.mentions}
    return general(option.topic).but(**option.arguments(getattr(rules, name)), **others)


def option_brief(rules: Rules, name: str) -> Message:
    return OPTIONS[name].brief(getattr(rules, name))
