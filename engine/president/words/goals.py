"""Sentences for "make the move" questions."""

from president.cards.names import capital, counted, rank_name
from president.game.narration import event_sentence, move_name, verdict
from president.game.what_if import Step, attempt
from president.rules import topics
from president.teach import goals
from president.teach.claims import Claim

TASKS = {
    "play": "Make a legal play if you can.",
    "lowest": "Make the weakest legal play.",
    "most": "Lay as many cards as you can.",
    "keep-sets": "Play without splitting a set.",
    "clear": "Clear the table.",
    "skip": "Make the next player miss a turn.",
    "reverse": "Turn the rank order upside down.",
    "go-out": "Go out with this play.",
}

_NAMES = ("You", "The next player", "The next player", "The next player")


def judge(goal: str, step: Step) -> Claim:
    """One pick from the hand: whether it meets the goal, and why."""
    move, met = step.move, goals.meets(goal, step)
    reason, topic = verdict(step.before, move), topics.of_step(step)
    if met and not move.size:
        reason = "Nothing in this hand can go on the table, so you pass."
    elif met:
        told = [event for event in step.events if event.kind not in ("played", "leads")]
        reason = " ".join([reason, *(event_sentence(step, event, _NAMES) for event in told)])
        topic = topics.of_outcome(step) if told else topic
    elif not step.refusal:
        # No rule was broken, so point at the one that the solution uses, if any.
        solution = attempt(step.before, goals.solutions(goal, step.before)[0])
        topic = topics.of_outcome(solution) if goal in goals.BY_EVENT else "strategy"
        reason = f"{'That' if move.size else 'Passing'} is legal, but {_shortfall(goal, step)}."
    return Claim(capital(f"play {move_name(move)}" if move.size else "pass"), met, reason, topic)


def _shortfall(goal: str, step: Step) -> str:
    name = move_name(step.move)
    if not step.move.rank:
        return "you have cards that will do it"
    return {
        "lowest": f"you can play something weaker than {name}",
        "most": f"you can lay more than {counted(step.move.size, 'card')}",
        "keep-sets": f"it splits your {rank_name(step.move.rank, 2)}",
        "clear": f"{name} would not clear the table",
        "skip": f"nobody misses a turn after {name}",
        "reverse": f"{name} would leave the order as it is",
        "go-out": f"{name} would leave you holding cards"
        if step.after.hand(step.before.turn)
        else f"finishing on {name} puts you in the worst free place",
    }[goal]
