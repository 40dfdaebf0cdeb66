"""Catch a slip before it becomes a rule.

A rule that the nearest presets lack is read back in words before it is believed. Where two answers
then disagree, the question is put again, and the majority decides.
"""

from collections.abc import Collection, Iterator, Sequence

from president.cards.deck import SLOT
from president.teach.interview.findings import Findings
from president.teach.interview.lines import CONFIRM, FINISH, SPECIAL, TRAITS_OF, confirmation_key
from president.teach.interview.profile import TRAITS, changed, profile_of, special_ranks
from president.teach.interview.question import Key

MOST_CONFIRMATIONS = 2
MOST_TRIES = 3
"""At one question: the first, one after a clash, and one with other cards."""

_OFTEN_ADDED = ("jokers", SPECIAL, "revolution", FINISH)
"""One missed tick would lose these without a trace, so a confirmation mentions their absence."""


def unconfirmed(found: Findings) -> list[str]:
    """The lines that are rare, and that the table has not agreed to in words."""
    rules, own = found.rules, profile_of(found.rules)
    is_preset = any(changed(profile_of(each), found.mends) == own for each in found.presets)
    near = [] if is_preset else found.guesses.near_presets(found.best)
    rare = {
        line
        for line, traits in TRAITS_OF.items()
        if any(preset[TRAITS[name]] != own[TRAITS[name]] for name in traits for preset in near)
    }
    # So is a rank that was called special, if nothing that it does has come to light.
    rare |= set(found.ticked or ()) - special_ranks(rules)
    for key, probe, picked in found.evidence:
        if key.kind == CONFIRM:
            rare -= picked & probe.expected(own)
    needless = {*found.mends, *rules.moot, *SLOT.keys() - rules.order()}
    return [line for line in TRAITS_OF if line in rare - needless]


def to_confirm(found: Findings) -> Key | None:
    replies = [picked for key, picked in found.answers if key.kind == CONFIRM]
    if None in replies or len(replies) >= MOST_CONFIRMATIONS:
        return None
    rules = found.rules
    absent = [each for each in _OFTEN_ADDED if each == SPECIAL or not rules.uses(each)]
    return reading_back(found, also=() if replies else absent)


def reading_back(
    found: Findings, among: Collection[str] = TRAITS_OF, also: Sequence[str] = ()
) -> Key | None:
    """The question that confirms those lines `among` these that need it, if any do."""
    if lines := [line for line in unconfirmed(found) if line in among]:
        return confirmation_key(found.rules, dict.fromkeys([*lines, *also]), found.deck)
    return None


def to_repeat(found: Findings) -> Key | None:
    """A question whose answer is in doubt, or that was put with cards that the table lacks."""
    current = {key[:2]: key for key in (*found.openers, *found.askable)}
    for old in _in_doubt(found):
        if old[:2] in current and found.times_asked(old) == 1:
            return current[old[:2]]
    for old, picked in found.latest.values():
        key = current.get(old[:2])
        if key and picked is not None and found.times_asked(key) < MOST_TRIES:
            then, now = found.question(old), found.question(key)
            if (then.shown, then.choices) != (now.shown, now.choices):
                return key
    return None


def _in_doubt(found: Findings) -> Iterator[Key]:
    """The questions whose answers don't fit the best guess, and then those behind a denied line."""
    denied = set[str]()
    for key, probe, picked in found.evidence:
        clashes = probe.expected(found.best) != picked
        if key.kind != CONFIRM:
            yield from [key] * clashes
        # To fit a denial, a guess can always give a card some power that was never asked about.
        elif clashes or (not picked and probe.ids <= SLOT.keys()):
            denied.update(probe.reads)
    told = (key for key, picked in found.latest.values() if picked is not None)
    yield from (key for key in told if denied & found.question(key).reads)
