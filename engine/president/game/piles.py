"""Judge a pile: plays stated to lie on one another, without saying who made them."""

from collections.abc import Sequence

from president.cards.moves import Move
from president.game.errors import SetupError
from president.game.verdicts import verdict
from president.rules.ruleset import Rules
from president.rules.ruling_cache import reversal_rule, rulings_on
from president.rules.trick import Ruling, Trick
from president.rules.wording import play_name
from president.text.message import Message


def last_ruling(rules: Rules, plays: Sequence[Move], reversed: bool) -> Ruling:
    """Judge the last of `plays`, which must leave the ranks as `reversed` says, or SetupError."""
    starts = [Trick()]
    if reversal_rule(rules, after_a_play=False):
        starts.append(Trick(reversed=True, revolution=True))
    if reversal_rule(rules):
        starts.append(Trick(reversed=True))
    starts.sort(key=lambda start: start.reversed != reversed)
    ends = [judge_pile(rules, start, plays) for start in starts]
    rulings = [each[-1] for each in ends if isinstance(each, list)]
    for ruling in rulings:
        if ruling.after.reversed == reversed:
            return ruling
    if not rulings and isinstance(why := ends[0], Message):
        raise SetupError(why, "beneath")
    raise SetupError(Message("pile-in-other-order", reversed=not reversed), "beneath")


def needs_players(top: Ruling) -> bool:
    """Whether the state of the trick depends on who made the earlier plays."""
    return bool(top.effects.sits_out or (top.effects.matches and top.effects.skips))


def judge_pile(rules: Rules, start: Trick, plays: Sequence[Move]) -> list[Ruling] | Message:
    """Judge `plays` one after another from `start`. Return the rulings, or why they are illegal."""
    trick, rulings = start, []
    for count, (table, play) in enumerate(zip([None, *plays], plays, strict=False), 1):
        if not play.size:
            return Message("pile-with-pass")
        trick = trick._replace(must_match=False)  # Whoever had to match may have passed instead.
        ruling = rulings_on(rules, trick).ruling(play)
        if ruling.refusal:
            why = verdict(rules, ruling, trick, table, play, play.cards)
            return Message("impossible-pile", cards=str(play), why=why)
        # Allow a last play that clears even as a lead, as it is allowed with no plays beneath it.
        may_clear = count == len(plays) and rulings_on(rules, start).ruling(play).effects.clears
        if ruling.effects.clears and not may_clear:
            return Message("flaw-cleared", table=play_name(rules, play))
        trick = ruling.after
        rulings.append(ruling)
    return rulings
