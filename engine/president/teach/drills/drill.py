"""What a drill is, and where its wrong answers come from."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from president.game.players import Player
from president.game.steps import Step
from president.rules.option_kinds import RulesError
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.rules.wording import option_sentence
from president.teach.claims import Claim, Names
from president.teach.round_claims import Hands
from president.text.message import Message, Words, sentences


class Tries(NamedTuple):
    """For "which are legal?": the move behind each claim."""

    steps: Sequence[Step]


class Moves(NamedTuple):
    """For "what happens next?": the moves so far."""

    steps: Sequence[Step]


class Seats(NamedTuple):
    """For what happens between rounds. Without a dealer, only `places` matter."""

    players: Names
    places: Names
    hands: Hands
    dealer: Player | None


class Drill(NamedTuple):
    prompt: Words
    situation: Tries | Moves | Seats
    claims: Sequence[Claim]
    """A false claim's reason ends with the misconception behind it."""


@lru_cache(maxsize=len(OPTIONS))  # So that each keeps the judge's precedents from try to try.
def beliefs(rules: Rules, name: str) -> Sequence[Rules]:
    """The same rules, but for one option as another table would have it."""
    found = []
    for value in OPTIONS[name].rivals(getattr(rules, name)):
        with suppress(RulesError):
            found.append(rules.but(**{name: value}))
    return found


def true_elsewhere(claim: Claim, belief: Rules, name: str) -> Claim:
    elsewhere = Message("true-elsewhere", rule=option_sentence(belief, name))
    return claim._replace(reason=sentences(claim.reason, elsewhere), topic=OPTIONS[name].topic)
