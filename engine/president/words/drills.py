"""The misconceptions that drills lay traps for."""

from president.rules.options import OPTIONS
from president.rules.ruleset import Rules

MISCONCEPTIONS = {
    "leader-passes": ("must-lead", "You can pass on a play, but not on an empty table."),
    "run-is-a-set": ("mixed-ranks", "Neighbouring ranks don't make a set."),
    "high-beats-many": ("wrong-count", "A higher rank doesn't make up for fewer cards."),
    "more-beats-fewer": ("wrong-count", "More cards don't beat fewer."),
    "two-beats-all": ("trump-rank", "A lone 2 doesn't beat everything here."),
    "four-is-a-bomb": ("four-beats-any", "Four of a kind is no bomb here."),
    "equal-is-enough": ("equal-rank", "Some tables let you match, but not like this."),
    "count-is-enough": ("too-weak", "The right number isn't enough on its own."),
    "place-of-two": ("ranks", "Check where the 2 sits in this game."),
    "joker-lifts": ("jokers", "A joker takes the rank of the cards beside it."),
    "forgot-revolution": ("revolution", "It would work if there had been no revolution."),
    "forgot-flip": ("reverse-rank", "It would work if this trick had not been reversed."),
    "always-the-neighbour": ("trick-end", "The turn doesn't always go to the very next seat."),
}
"""Each belief's topic, and the sentence that corrects it."""


def elsewhere(belief: Rules, option: str) -> str:
    rule = OPTIONS[option].wording(getattr(belief, option)).sentence
    return f"It would be so under another rule, which some tables use: “{rule}”"
