"""Word the referee's ruling on one play, its assumptions, and its follow-up questions."""

from president.cards.moves import Move
from president.cards.names import move_name, set_name
from president.game.players import DEFAULT_NAMES
from president.game.setup.completions import TrickFact
from president.game.setup.what_if import Turn, take_turn
from president.game.steps import Step, attempt
from president.game.verdicts import verdict
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.teach.referee.single_play import FollowUp, PlayOutcome
from president.text.message import Message, Words, listed, sentences

RULE_OF_FACT: dict[TrickFact, Topic] = {
    "mover": "jump-in",
    "cards": "powers",
    "mixed": "runs",
    "beneath": "powers",
    "bound": "equal-rank",
    "lock": "suit-lock",
    "edge": "suit-order",
    "same": "suit-lock",
}
"""The rule that each follow-up cites. "series" and "joker" are absent, as several rules apply."""


def ruling_words(
    rules: Rules, found: PlayOutcome, stated: tuple[Move, Move], **names: Words
) -> Words:
    """Word a ruling without naming unstated suits. `names` gives `table`, `play` and `counted`."""
    (table, play), (facts, trick, form, ruling, does) = stated, found
    if "cards" in facts:
        names["play"] = move_name(form, True)
    if ruling.refusal == "mixed-ranks" and (play.rank or "mixed" in facts):
        names["play"] = Message("these-cards")
    if facts.get("beneath", table.rank) != table.rank:
        counted = set_name(facts["beneath"], table.size)
        names["table"] = Message("covering", play=names["table"], counted=counted)
    why = verdict(rules, ruling, trick, table, play, (), **names, suits=Message("other-suits"))
    return sentences(why, *(Message(f"effect-{kind}") for kind, _ in does))


def cited_rules(found: PlayOutcome) -> list[Topic]:
    """The rules to cite: one for each effect, and the one that decides legality unless obvious."""
    ruling = found.ruling
    unusual = not found.does or ruling.effects.overrides or ruling.rule != "too-weak"
    rules = [*(rule for _, rule in found.does), *[ruling.rule] * bool(unusual)]
    return list(dict.fromkeys(rules))


def answer_words(question: FollowUp, value: str) -> tuple[Words, Words]:
    """An answer to a follow-up question, as a label and as a clause for the ruling."""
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


def assumptions(step: Step) -> Words:
    """Say what a ruling assumes about the players' hands and about the previous round."""
    before, moved = step.before, DEFAULT_NAMES[step.before.turn]
    if step.refusal:
        return ""
    able = not step.move.size and take_turn(before, Turn(step.move, could_answer=True)).refusal
    leads = attempt(before._replace(last_places=tuple(range(before.players))), step.move)
    by_title = any(event.rule == "lead-after-out" for event in leads.events)
    return sentences(
        Message("rests-on-no-answer", player=moved) if able else None,
        Message("rests-on-round-one") if by_title else None,
    )
