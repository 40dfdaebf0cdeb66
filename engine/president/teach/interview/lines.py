"""Split rules into lines: sentences that the visitor can confirm or change one at a time.

A line is named for its option, or for its rank if it is about a special card.
"""

import json
from collections.abc import Collection, Iterable

from president.cards.deck import SLOT
from president.cards.names import rank_name
from president.rules.ruleset import Rules
from president.rules.wording import OPTION_OF, option_sentence, power_sentence
from president.teach.interview.profile import (
    FINISH_TRAITS,
    OPTION_TRAITS,
    Profile,
    card_traits,
    profile_of,
    special_ranks,
)
from president.teach.interview.question import (
    Alternative,
    Deck,
    InterviewQuestion,
    Key,
    Picked,
    Probe,
)
from president.text.message import Message, Words, listed, sentences

CONFIRM = "confirm"
"""The kind of question that shows lines in words, to be confirmed."""

SPECIAL, FINISH = "powers", "forbidden_finish"

TRAITS_OF: dict[str, list[str]] = {
    **{name: [name] for name in OPTION_TRAITS},
    FINISH: [*FINISH_TRAITS],
    **{rank: card_traits(rank) for rank in SLOT},
}
"""The traits that each line states."""

LINES = (*TRAITS_OF, SPECIAL)
"""Every line's name. `SPECIAL` lists the special ranks, and so says that the rest are ordinary."""


def line_words(rules: Rules, line: str) -> Words:
    if line == SPECIAL:
        ranks = [rank_name(rank, 2) for rank in rules.order() if rank in special_ranks(rules)]
        return Message("find-special", count=len(ranks), ranks=listed(ranks))
    if line not in SLOT:
        return option_sentence(rules, line)
    said = [
        power_sentence(rules, power)
        if topic == "powers"
        else option_sentence(rules, OPTION_OF[topic])
        for topic, power in rules.all_powers
        if line in power.ranks
    ]
    return sentences(*said) if said else Message("find-not-special", ranks=rank_name(line, 2))


class LineProbe(Probe):
    """A probe that ticks `line` if a table has the same values for it as `rules`."""

    def __init__(self, deck: Deck, rules: Rules, line: str) -> None:
        plain = (rank for rank in SLOT if rank not in special_ranks(rules))
        traits = TRAITS_OF.get(line) or [name for rank in plain for name in card_traits(rank)]
        super().__init__(deck, traits, lambda _: (), {line: line})
        self._claimed = self._values(profile_of(rules))

    def under(self, rules: Rules) -> Picked:
        return self.expected(profile_of(rules))

    def expected(self, profile: Profile) -> Picked:
        return self.ids if self._values(profile) == self._claimed else Picked()


def confirmation_key(rules: Rules, lines: Iterable[str], deck: Deck) -> Key:
    return Key(CONFIRM, json.dumps([rules.changes_from(Rules()), [*lines]]), deck)


def without_lines(key: Key, lines: Collection[str]) -> Key:
    """The key of a confirmation, with `lines` taken out of what it asks."""
    options, asked = json.loads(key.subject)
    return key._replace(
        subject=json.dumps([options, [each for each in asked if each not in lines]])
    )


def confirmation(deck: Deck, subject: str) -> InterviewQuestion:
    """Ask which lines are true. Using words catches answers that came from misreading the cards."""
    options, lines = json.loads(subject)
    rules = Rules(**options)
    choices = tuple(Alternative(line, line_words(rules, line)) for line in lines)
    probes = tuple(LineProbe(deck, rules, line) for line in lines)
    return InterviewQuestion(Message("find-ask-confirm"), "some", choices, probes)
