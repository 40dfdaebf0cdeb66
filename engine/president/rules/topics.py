"""The rules as a learner meets them. Links, hints, mastery and drills all hang on these ids."""

from president.cards.deck import JOKER
from president.game.what_if import Step
from president.rules.judge import FOUR
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules

REASONS = {
    "round-over": ("The end of a round", "The round stops when everyone but one player is out."),
    "must-lead": ("Leading", "Somebody has to start each trick by laying cards."),
    "not-in-hand": ("Your own cards", "You can only lay cards that you hold."),
    "mixed-ranks": ("One rank at a time", "All the cards in a play are of one rank."),
    "must-open-with-card": ("The opening card", "The first play must include the starting card."),
    "wrong-count": ("Matching the number", "Answer with as many cards as are on the table."),
    "too-weak": ("Going higher", "An answer cannot be weaker than the cards on the table."),
    "equal-rank": ("Equal cards", ""),
}
"""Each reason code in the order it is tried, with a title and its rule."""

_OTHERS = {
    "trick-end": (
        "Who leads next",
        "A trick ends when the turn comes back to the seat of the player who is winning it. "
        "They lead next, or the next player with cards if they have gone out.",
    ),
    "going-out": ("Going out", "Lay your last card and you take the best place still free."),
}
_SAME_AS = {"equal_rank": "equal-rank", "must_open_with_card": "must-open-with-card"}
_OPTION_TITLES = {
    "ranks": "Rank order",
    "after_pass": "Passing",
    "swap": "The swap",
    "titles": "Titles",
}


def of_option(name: str) -> str:
    return _SAME_AS.get(name, name.replace("_", "-"))


_OPTION_OF = {of_option(name): name for name in OPTIONS}

_TITLES = {
    of_option(name): "House rule: " * option.house + _OPTION_TITLES.get(name, option.label)
    for name, option in sorted(OPTIONS.items(), key=lambda item: item[1].house)
} | {topic: title for topic, (title, _) in (REASONS | _OTHERS).items()}
_BASICS = ("ranks", "must-lead", "mixed-ranks", "not-in-hand", "wrong-count", "too-weak",
           "equal-rank", "after-pass", "trick-end", "four-clears", "going-out", "round-over",
           "titles", "swap")  # fmt: skip

TITLES = {topic: _TITLES[topic] for topic in (*_BASICS, *_TITLES)}
"""Every topic, in the order that a learner meets them."""


def sentence(rules: Rules, topic: str) -> str:
    """A topic's rule, as it stands under `rules`."""
    if text := (REASONS | _OTHERS).get(topic, ("", ""))[1]:
        return text
    return option_sentence(rules, _OPTION_OF[topic])


def option_sentence(rules: Rules, name: str) -> str:
    if cause := rules.idle.get(name):
        return (
            f"The rule “{OPTIONS[name].label}” does nothing here. {option_sentence(rules, cause)}"
        )
    return OPTIONS[name].wording(getattr(rules, name)).sentence


def of_step(step: Step) -> str:
    """The rule that does most to decide whether a move is legal."""
    position, move, table = step.before, step.move, step.before.table
    trumps = move.size == 1 and move.rank == position.rules.trump_rank
    if table and trumps and not step.refusal:
        return "trump-rank"
    by_rank = table and move.rank != table.rank and JOKER not in (move.rank, table.rank)
    same_size = table and move.size == table.size
    if by_rank and same_size and position.reversed and step.refusal in (None, "too-weak"):
        return "revolution" if position.revolution else "reverse-rank"
    if step.refusal:
        return step.refusal
    if not move.size:
        return "after-pass" if table else "leader-may-pass"
    if table and move.size >= FOUR > table.size:
        return "four-beats-any"
    if move.jokers:
        return "jokers"
    if not table:
        return "must-lead"
    return "equal-rank" if move.rank == table.rank else "too-weak"


def of_outcome(step: Step) -> str:
    """The rule that does most to decide what follows a move."""
    if step.refusal:
        return of_step(step)
    kinds = {event.kind: event for event in step.events}
    rules, table = step.before.rules, step.before.table
    equal = table is not None and table.shape == step.move.shape
    candidates = {
        "president-falls": "fell" in kinds,
        "forbidden-finish": "fouled" in kinds,
        "round-over": "round-over" in kinds,
        "revolution": "revolution" in kinds,
        "reverse-rank": "flipped" in kinds or "flipped-back" in kinds,
        of_option(str(kinds["cleared"].detail)) if "cleared" in kinds else "": "cleared" in kinds,
        "equal-rank": equal,
        "skip-rank": step.move.size > 0 and step.move.rank == rules.skip_rank,
        "going-out": "went-out" in kinds,
        "trick-end": "trick-won" in kinds,
        "leader-may-pass": not table and not step.move.size,
        "after-pass": bool(step.before.passed) or not step.move.size,
    }
    return next((topic for topic, applies in candidates.items() if applies), "trick-end")
