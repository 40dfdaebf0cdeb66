"""What the referee says of a play, what that rests on, and how it asks for more."""

from president.cards.moves import Move
from president.cards.names import move_name, set_name
from president.game.players import STAND_INS
from president.game.setup.completions import Fact
from president.game.setup.what_if import Turn, take_turn
from president.game.steps import Step, attempt
from president.game.verdicts import verdict
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.teach.referee.single_play import Finding, Question
from president.text.message import Message, Words, listed, sentences

_RULE_OF: dict[Fact, Topic] = {
    "mover": "jump-in",
    "cards": "powers",
    "mixed": "runs",
    "beneath": "powers",
    "bound": "equal-rank",
    "lock": "suit-lock",
    "edge": "suit-order",
    "same": "suit-lock",
}


def ruled(rules: Rules, found: Finding, stated: tuple[Move, Move], **names: Words) -> Words:
    """It names no suit that nobody gave. `names` are those of `table`, `play` and `counted`."""
    (table, play), (facts, trick, form, ruling, deeds) = stated, found
    if "cards" in facts:
        names["play"] = move_name(form, True)
    if ruling.refusal == "mixed-ranks" and (play.rank or "mixed" in facts):
        names["play"] = Message("these-cards")
    if facts.get("beneath", table.rank) != table.rank:
        counted = set_name(facts["beneath"], table.size)
        names["table"] = Message("covering", play=names["table"], counted=counted)
    why = verdict(rules, ruling, trick, table, play, (), **names, suits=Message("other-suits"))
    return sentences(why, *(Message(f"effect-{kind}") for kind, _ in deeds))


def cited(found: Finding) -> list[Topic]:
    """The rule of each thing that the play does, and of its being allowed if that is unusual."""
    ruling = found.ruling
    unusual = not found.deeds or ruling.effects.overrides or ruling.rule != "too-weak"
    rules = [*(rule for _, rule in found.deeds), *[ruling.rule] * bool(unusual)]
    return list(dict.fromkeys(rules))


def rule_of(question: Question) -> Topic | None:
    """A series and a joker matter under several rules, which the rulings cite."""
    return _RULE_OF.get(question.fact)


def asking(question: Question) -> Message:
    return Message(f"fact-{question.fact}")


def answer(question: Question, value: str) -> tuple[Words, Words]:
    """An answer as it is offered, and as a clause in the ruling."""
    facts: dict[str, Words] = {"value": value or "no"}
    if question.fact == "cards":
        special = [value] if value else filter(None, question.answers)
        facts["cards"] = listed(map(_cards, special), last="list-or")
    if question.fact == "beneath":
        facts["rank"] = value
    said = (Message(f"fact-{question.fact}.{part}", **facts) for part in ("answer", "clause"))
    return next(said), next(said)


def _cards(value: str) -> Words:
    return move_name(Move.of(value.split("-")), True)


def provisos(step: Step) -> Words:
    """What a ruling on stand-in players takes for granted of their hands, and of the last round."""
    before, moved = step.before, STAND_INS[step.before.turn]
    if step.refusal:
        return ""
    able = not step.move.size and take_turn(before, Turn(step.move, could_answer=True)).refusal
    leads = attempt(before._replace(last_places=tuple(range(before.players))), step.move)
    by_title = any(event.rule == "lead-after-out" for event in leads.events)
    return sentences(
        Message("rests-on-no-answer", player=moved) if able else None,
        Message("rests-on-round-one") if by_title else None,
    )
