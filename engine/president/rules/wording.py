"""Each rule in words, as it stands under the rules in force."""

from president.cards.moves import Gift, Move
from president.cards.names import move_name
from president.rules.idle_powers import as_played, idle_parts
from president.rules.options import DEFAULTS, OPTIONS
from president.rules.powers import Power
from president.rules.ruleset import Rules
from president.rules.titles import bare_title, title_name
from president.rules.topics import Topic
from president.text.message import Message, Words, sentences

OPTION_OF = {option.topic: name for name, option in OPTIONS.items()}

_RETITLED = ("ranks", "equal-rank", "after-pass", "titles", "must-open-with-card", "swap", "notes")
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
        if topic in option.bends and bends(rules, name)
    )
    name = OPTION_OF.get(topic)
    return sentences(
        option_sentence(rules, name) if name else general(topic).but(spare_cards=rules.spare_cards),
        *exceptions,
    )


def bends(rules: Rules, name: str) -> bool:
    """Whether an option makes its exceptions here. Of powers, only one that overrides does."""
    return any(each.overrides for each in rules.powers) if name == "powers" else rules.uses(name)


def general(topic: Topic) -> Message:
    """A rule without its exceptions, or the values of its option."""
    return Message(f"rule-{topic}.says")


def option_sentence(rules: Rules, name: str) -> Words:
    option = OPTIONS[name]
    if cause := rules.idle.get(name):
        return sentences(Message("idle-rule", option=option.label), option_sentence(rules, cause))
    others = {
        other: OPTIONS[other].arguments(_acting(rules, other))["value"] for other in option.mentions
    }
    arguments = option.arguments(getattr(rules, name))
    if name == "powers":  # Their wording turns on the deck, which the option's value doesn't hold.
        arguments["powers"] = sentences(*(power_sentence(rules, power) for power in rules.powers))
    return general(option.topic).but(
        **arguments,
        **others,
        president=bare_title(rules, "president"),
        vice=title_name(rules, "vice-scum"),
        own_titles=not isinstance(rules.titles, str),
        any_jokers=bool(rules.jokers),
    )


def power_sentence(rules: Rules, power: Power) -> Words:
    """A special card as it really plays: without what a clear undoes, and with any other caveat."""
    played = as_played(rules, power)
    left_out = set(power.does) - set(played.does)
    caveats = (each.words for each in idle_parts(rules, power) if each.part not in left_out)
    return sentences(played.words(rules.jokers), *caveats)


def _acting(rules: Rules, name: str) -> object:
    return DEFAULTS[name] if name in rules.idle else getattr(rules, name)


def play_name(rules: Rules, move: Move | Gift) -> Words:
    """With its suits where these rules care about them."""
    return move_name(move, any(card in rules.suited_cards for card in move.cards))


def option_brief(rules: Rules, name: str) -> Message:
    return OPTIONS[name].brief(getattr(rules, name))
