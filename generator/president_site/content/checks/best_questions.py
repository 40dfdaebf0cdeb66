"""Check `ask: best` questions, where rivals' hands are hidden, by proof or by playouts."""

import re

from president import Move, Position
from president.bots.judgement.choices import MoveOrGift
from president.bots.weighing import weigh
from president.game import swap
from president.game.players import Player
from president.teach.coach import advice, training
from president.teach.coach.measuring import Measure, measure
from president_site.content import schema
from president_site.content.checks.checking import OFFERED_TWICE, Check, answer_form
from president_site.content.checks.positions import read_position
from president_site.content.checks.trick_questions import position_key, steps_of
from president_site.model import judgement
from president_site.model.question import Question
from president_site.model.scenes import FromSeat

MOST_DEALS = 1600


def best(check: Check, item: schema.BestQuestion) -> Question:
    """Check that the answer marked right is the best one, and build the question."""
    answers, at = item.answers, check["answers"]
    forms = {answer_form(at[n], answer, "play", "give") for n, answer in enumerate(answers)}
    if len(forms) > 1:
        raise at.at.fail("These answers mix plays and gifts. Give all plays or all gifts.")
    if sum(answer.right for answer in answers) != 1:
        raise at.at.fail("One answer is the best. Mark just one of them as right.")
    for name, text in item.hands.items():
        if re.fullmatch(r"1|1[1-9]|\d+ cards?", text):  # A count of cards. 2 to 10 are ranks.
            message = f"List {name}'s cards. The learner sees only how many."
            raise check.at["hands"][name].fail(message)
    swapping = forms == {"give"}
    _, names, beneath, _ = stated = read_position(check, item, just_dealt=swapping)
    start = stated.start().position()  # Cards that are in no hand count as played.
    if swapping:
        steps, (position, seat, size) = [], _before_gift(check, item, start)
    else:
        steps = steps_of(check, item.moves, start, names)
        position = steps[-1].after if steps else start
        seat, size = position.turn, 0
    view = training.without_history(position.view(seat))
    order = item.best_first()
    offered: list[MoveOrGift] = []
    for index in order:
        if swapping:
            with at[index].at["give"].blame():
                choice: MoveOrGift = swap.read_gift(position, seat, size, str(answers[index].give))
        else:
            choice = _play(at[index]["play"], str(answers[index].play), position, names)
        if any(advice.are_equivalent(view, choice, other) for other in offered):
            raise at[index].at.fail(OFFERED_TWICE)
        offered.append(choice)
    if (measured := measure(view, offered, MOST_DEALS)).best != 0:
        raise at[order[0]].at["right"].fail(_why_not_best(offered, measured))
    weighed = sorted(weigh(view, offered), key=lambda each: offered.index(each.choice))
    explained = [at[index].prose("explain", answers[index].explain) for index in order]
    body = judgement.choices(view, weighed, measured, names, explained)
    actions = [step.action for step in steps]
    key = [position_key(start, beneath), actions, offered[0].cards, sorted(map(str, offered))]
    scene = FromSeat(position, tuple(names), seat, tuple(steps), swapping)
    return check.question(item, scene, body, key)


def _before_gift(
    check: Check, item: schema.BestQuestion, dealt: Position
) -> tuple[Position, int, int]:
    """The position in which the President must give cards back, their seat, and how many."""
    rules = check.rules
    if not item.last_round or item.moves or dealt.table:
        raise check.at.fail("A gift needs 'last_round' and hands as dealt: no 'moves' or 'table'.")
    if not training.offers_gifts(rules, dealt.players):
        raise check["answers"].at.fail("These rules leave no choice of gift. Change the rules.")
    match = training.swap_until_gift(dealt)
    assert match.pending
    return match.position, match.pending.high, match.pending.size


def _play(check: Check, text: str, position: Position, names: list[Player]) -> Move:
    step = check.attempt(position, text, position.turn)
    if step.refusal:
        raise check.at.fail(
            f"The learner is the player to move: {names[position.turn]}. {step.verdict} "
            "Change the answer, or name another player as the 'lead'."
        )
    return step.move


def _why_not_best(offered: list[MoveOrGift], measured: Measure) -> str:
    sure = " and ".join(str(offered[index]) for index in measured.sure)
    if measured.sure[1:]:
        return f"No answer is the best, as {sure} are each a sure way out. Keep just one of them."
    if not measured.deals:
        why = f"It is a sure way out, however the cards lie, and {offered[0]} can be stopped."
        return f"The best answer is {sure}. {why} Mark that one as right."
    places = "; ".join(
        f"{each}: {place:.2f}" for each, place in zip(offered, measured.places, strict=True)
    )
    found = f"Over {measured.deals} playouts, the average places are {places}."
    if measured.face_up_winner is not None:
        winner = offered[measured.face_up_winner]
        found += f" But with the cards face up, {winner} wins every deal tried."
    if measured.best is None:
        return f"No answer is clearly the best. {found} Drop a close one, or change the cards."
    return f"The best answer is {offered[measured.best]}. {found} Mark that one as right."
