"""Catch a wrong answer before it becomes a rule.

A rule that the nearest presets lack is shown in words for the players to confirm. Where two answers
disagree, the question is asked again, and the majority decides.
"""

from collections.abc import Collection, Iterator, Sequence

from president.cards.deck import SLOT
from president.teach.interview.findings import Findings
from president.teach.interview.lines import CONFIRM, FINISH, SPECIAL, TRAITS_OF, confirmation_key
from president.teach.interview.profile import TRAITS, changed, profile_of, special_ranks
from president.teach.interview.question import Key

MOST_CONFIRMATIONS = 2
MOST_TRIES = 3
"""How often a question may be asked: once, again after a clash, and again with other cards."""

_OFTEN_ADDED = ("jokers", SPECIAL, "revolution", FINISH)
"""One missed tick would lose these rules unnoticed, so a confirmation states their absence."""


def unconfirmed(found: Findings) -> list[str]:
    """The lines that differ from the nearest presets, and that the players have not confirmed."""
    rules, own = found.rules, profile_of(found.rules)
    is_preset = any(changed(profile_of(each), found.corrections) == own for each in found.presets)
    near = [] if is_preset else found.guesses.near_presets(found.best)
    unusual = {
        line
        for line, traits in TRAITS_OF.items()
        if any(preset[TRAITS[name]] != own[TRAITS[name]] for name in traits for preset in near)
    }
    # A rank that was ticked as special is unusual too, if no power was found for it.
    unusual |= set(found.ticked or ()) - special_ranks(rules)
    for key, probe, picked in found.observations:
        if key.kind == CONFIRM:
            unusual -= picked & probe.expected(own)
    needless = {*found.corrections, *rules.moot, *SLOT.keys() - rules.order()}
    return [line for line in TRAITS_OF if line in unusual - needless]


def to_confirm(found: Findings) -> Key | None:
    replies = [picked for key, picked in found.answers if key.kind == CONFIRM]
    if None in replies or len(replies) >= MOST_CONFIRMATIONS:
        return None
    rules = found.rules
    absent = [each for each in _OFTEN_ADDED if each == SPECIAL or not rules.uses(each)]
    return confirmation_for(found, also=() if replies else absent)


def confirmation_for(
    found: Findings, among: Collection[str] = TRAITS_OF, also: Sequence[str] = ()
) -> Key | None:
    """A question on the unconfirmed lines in `among`, plus `also`. None if there are no such."""
    if lines := [line for line in unconfirmed(found) if line in among]:
        return confirmation_key(found.rules, dict.fromkeys([*lines, *also]), found.deck)
    return None


def to_repeat(found: Findings) -> Key | None:
    """A question to ask again: its answer was contradicted, or it showed the wrong cards."""
    current = {key[:2]: key for key in (*found.opening_keys, *found.askable_keys)}
    for old in _contradicted(found):
        if old[:2] in current and found.times_asked(old) == 1:
            return current[old[:2]]
    for old, picked in found.latest.values():
        key = current.get(old[:2])
        if key and picked is not None and found.times_asked(key) < MOST_TRIES:
            then, now = found.question(old), found.question(key)
            if (then.shown, then.choices) != (now.shown, now.choices):
                return key
    return None


def _contradicted(found: Findings) -> Iterator[Key]:
    """The questions whose answers don't fit the best guess, then those behind a denied line."""
    denied = set[str]()
    for key, probe, picked in found.observations:
        clashes = probe.expected(found.best) != picked
        if key.kind != CONFIRM:
            yield from [key] * clashes
        # A denied card needn't clash: a guess can give it some power that was never asked about.
        elif clashes or (not picked and probe.ids <= SLOT.keys()):
            denied.update(probe.reads)
    answered = (key for key, picked in found.latest.values() if picked is not None)
    yield from (key for key in answered if denied & found.question(key).reads)
