"""Questions with every hand in view: what happens next, and puzzles."""

from collections.abc import Callable, Sequence
from functools import partial

from president import Position, solver
from president.game.players import Player
from president.game.steps import Step, attempt
from president.teach import claims
from president.teach.claims import Claim
from president_site.content import schema
from president_site.content.checking import TITLES, Check, Fact, stated_keys
from president_site.content.yaml_node import plain_key
from president_site.model.question import Choices, Puzzle, Question
from president_site.model.record import Start
from president_site.model.scenes import MovesSoFar, OpenTable


def what_next(check: Check, item: schema.NextQuestion) -> Question:
    start, names = check.position(item)
    steps: list[Step] = []
    for index, text in enumerate(item.moves):
        steps.append(
            legal_step(check["moves"][index], steps[-1].after if steps else start, names, text)
        )
    body, facts = outcomes(check["answers"], item.answers, steps, names)
    key = [_key(start), [step.move for step in steps], facts]
    return check.question(item, MovesSoFar(tuple(steps), tuple(names)), body, key)


def puzzle(check: Check, item: schema.PuzzleQuestion) -> Question:
    start, names = check.position(item)
    try:
        found = solver.winning_moves(start)
    except solver.TooHard:
        raise check.at["hands"].fail("This is too big to prove. Use fewer cards.") from None
    check["solutions"].solutions(start, item.solutions, found)
    body = Puzzle(Start.of(start, names), start, tuple(found), item.grade)
    key = [_key(start), sorted((each.rank or "", each.size, each.jokers) for each in found)]
    return check.question(item, OpenTable(start, tuple(names), you=start.turn), body, key)


def legal_step(check: Check, position: Position, names: Sequence[Player], text: str) -> Step:
    with check.at.blame():
        step = attempt(position, position.read(text))
    if step.refusal:
        later = " If this is not round one, add 'last_round'." if position.opening else ""
        raise check.at.fail(
            f"The engine refuses {step.move} from {names[position.turn]} ({step.refusal}). "
            f"{step.verdict} Change the move; an example can show it with 'try'.{later}"
        )
    return step


def outcomes(
    check: Check,
    answers: Sequence[schema.NextAnswer],
    steps: Sequence[Step],
    names: Sequence[Player],
) -> tuple[Choices, list[Fact]]:
    return check.choices(answers, partial(_outcome, steps, names))


def _outcome(
    steps: Sequence[Step], names: Sequence[Player], check: Check, answer: schema.NextAnswer
) -> tuple[Fact, Claim, None]:
    step, turn = steps[-1], partial(claims.turn, earlier=steps[:-1])
    by_seat: dict[str, Callable[..., Claim]] = {
        "turn": turn,
        "leads": claims.leads,
        "skipped": claims.skipped,
    }
    by_truth = {"cleared": claims.cleared, "reversed": claims.reversed_order, "over": claims.over}
    form = stated_keys(check, answer, *by_seat, *by_truth, "player title")
    if form == "player title":
        seat = check["player"].seat(str(answer.player), names)
        title = check["title"].title(str(answer.title))
        return ("title", seat, title), claims.placed(step, names, seat, TITLES[title]), None
    stated = getattr(answer, form)
    if form in by_truth:
        return (form, stated), by_truth[form](step, names, stated), None
    if form == "skipped" and plain_key(stated) in ("nobody", "none"):
        return (form, None), claims.skipped(step, names, None), None
    seat = check[form].seat(stated, names)
    return (form, seat), by_seat[form](step, names, seat), None


def _key(start: Position) -> object:
    return [start.hands, start.turn, start.table, start.reversed, start.last_places]
