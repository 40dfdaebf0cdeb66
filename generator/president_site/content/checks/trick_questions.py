"""Check the questions that show every hand: `ask: next` and `ask: puzzle`."""

from collections.abc import Callable, Sequence
from functools import partial

from president import Move, Position
from president.bots import solver
from president.game import standings
from president.game.players import Player
from president.game.steps import Step
from president.teach.course import claims
from president.teach.course.claims import Claim
from president_site.content import schema
from president_site.content.checks import stamps
from president_site.content.checks.checking import AnswerFact, Check, answer_form
from president_site.content.checks.positions import read_position
from president_site.content.checks.round_questions import read_title
from president_site.content.yaml.node import plain_key
from president_site.model.question import Puzzle, Question
from president_site.model.scenes import MovesSoFar, OpenTable


def what_next(check: Check, item: schema.NextQuestion) -> Question:
    start, names, beneath, _ = read_position(check, item)
    steps = steps_of(check, item.moves, start, names)
    body, facts = check["answers"].choices(item.answers, partial(judge_outcome, steps, names))
    key = [position_key(start, beneath), [step.action for step in steps], facts]
    return check.question(item, MovesSoFar(tuple(steps), tuple(names), beneath=beneath), body, key)


def puzzle(check: Check, item: schema.PuzzleQuestion) -> Question:
    start, names, beneath, _ = stated = read_position(check, item)
    try:
        found = solver.winning_moves(start)
    except solver.TooHard:
        raise check.at["hands"].fail("This is too big to prove. Use fewer cards.") from None
    check["solutions"].verify_solutions(start, item.solutions, found)
    body = Puzzle(stated.start(), start, tuple(found), item.grade)
    key = [position_key(start, beneath), stamps.solutions(check.rules, found)]
    scene = OpenTable(start, tuple(names), you=start.turn, beneath=beneath)
    return check.question(item, scene, body, key)


def steps_of(
    check: Check, moves: Sequence[str], start: Position, names: Sequence[Player]
) -> list[Step]:
    """Play an item's `moves` from `start`. Fails at the first illegal one."""
    steps: list[Step] = []
    for index, text in enumerate(moves):
        here, position = check["moves"][index], steps[-1].after if steps else start
        player, _, cards = text.rpartition(":")
        seat = here.seat(player, names) if player else position.turn
        require_turn(here, position, names, seat)
        steps.append(legal_step(here, position, names, cards, seat))
    return steps


def require_turn(check: Check, position: Position, names: Sequence[Player], seat: int) -> None:
    """Fail if it is not `seat`'s turn, unless a jump-in is possible: the engine judges that."""
    if seat != position.turn and not position.open_to_jumps:
        raise check.at.fail(
            f"It is {names[position.turn]}'s turn here, not {names[seat]}'s. "
            "Change the player, or add the missing step."
        )


def legal_step(
    check: Check, position: Position, names: Sequence[Player], text: str, seat: int
) -> Step:
    step = check.attempt(position, text, seat)
    if step.refusal == "out-of-turn":
        raise check.at.fail(
            f"It is {names[position.turn]}'s turn here, and {step.move} from {names[seat]} is no "
            f"jump-in. {step.verdict} Change the move, or add the missing step."
        )
    if step.refusal:
        later = " If this is not round one, add 'last_round'." if position.opening else ""
        raise check.at.fail(
            f"The engine refuses {step.move} from {names[seat]} ({step.refusal}). "
            f"{step.verdict} Change the move; an example can show it with 'try'.{later}"
        )
    return step


def judge_outcome(
    steps: Sequence[Step], names: Sequence[Player], check: Check, answer: schema.NextAnswer
) -> tuple[AnswerFact, Claim, None]:
    """Judge an answer about what the last of the `steps` does, for `Check.choices`."""
    step, turn = steps[-1], partial(claims.turn, earlier=steps[:-1])
    by_seat: dict[str, Callable[..., Claim]] = {
        "turn": turn,
        "leads": claims.leads,
        "skipped": claims.skipped,
    }
    by_truth = {
        "cleared": claims.cleared,
        "reversed": claims.reversed_order,
        "locked": claims.locked,
        "direction": claims.backwards,
        "must_match": claims.bound,
        "over": claims.over,
    }
    form = answer_form(check, answer, *by_seat, *by_truth, "player title")
    if form == "player title":
        seat = check["player"].seat(str(answer.player), names)
        places = step.after.places
        actual = (
            standings.title(check.rules, len(names), places.index(seat)) if seat in places else None
        )
        spelt, title = read_title(check["title"], str(answer.title), actual)
        return ("title", seat, spelt), claims.placed(step, names, seat, title), None
    stated = getattr(answer, form)
    if form in by_truth:
        asserted = stated == "anticlockwise" if form == "direction" else stated
        return (form, asserted), by_truth[form](step, names, asserted), None
    if form == "skipped" and plain_key(stated) in ("nobody", "none"):
        return (form, None), claims.skipped(step, names, None), None
    seat = check[form].seat(stated, names)
    return (form, seat), by_seat[form](step, names, seat), None


def position_key(start: Position, beneath: Sequence[Move]) -> object:
    """The position as it goes into a stamp."""
    shown = [start.hands, start.turn, start.table, start.reversed, start.last_places]
    return [*shown, *stamps.optional_parts(start, beneath)]
