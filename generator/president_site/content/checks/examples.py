"""Play an example through the engine, and keep a frame to show for each step."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from president import Move, Position
from president.cards.names import cards_name
from president.cards.notation import choose_suits, read_cards, read_suits
from president.game import swap
from president.game.narration import describe_events, headline, story
from president.game.players import YOU, Player, spell_player
from president.game.steps import Step
from president.text.message import Message, Words, sentences
from president_site.content import schema
from president_site.content.checks.checking import Check, nothing_as_blank
from president_site.content.checks.example_swap import ExampleSwap
from president_site.content.checks.positions import read_position
from president_site.content.checks.trick_questions import judge_outcome, legal_step, require_turn
from president_site.content.yaml.node import Reported, plain_key
from president_site.model.example import Example, Frame, PlayOn
from president_site.model.question import Question
from president_site.model.saved_game import Start
from president_site.model.scenes import OpenTable, Undecided


def example(check: Check, item: schema.ExampleItem) -> Example:
    opens_with_swap = bool(item.last_round and item.steps[0].give)
    opening = read_position(check, item, just_dealt=opens_with_swap)
    position, names, beneath, _ = opening
    exchanges = swap.exchanges(check.rules, position.last_places) if opens_with_swap else []
    start = opening.start(swap=bool(exchanges))
    swapping, played, players = ExampleSwap(start, position, exchanges), list[Step](), tuple(names)

    def play_on() -> PlayOn | None:
        if swapping.due:
            return swapping.play_on()
        # The visitor plays on as the President just after a swap, and otherwise as the next mover.
        you = position.last_places[0] if exchanges and not played else position.turn
        if YOU in names and position.hand(names.index(YOU)):
            you = names.index(YOU)
        return None if position.over else PlayOn(start, tuple(step.action for step in played), you)

    first = Message("example-swap-first") if exchanges else None
    in_turn = plain_key(item.steps[0].player) == plain_key(spell_player(names[position.turn]))
    if in_turn and not exchanges:
        first = Message("example-moves-first", player=names[position.turn])
    frames = [
        Frame(
            Message("example-start"),
            OpenTable(position, players, gift=() if exchanges else None, beneath=beneath),
            check.prose("say", item.say) or (sentences(first, Message("example-step-through")),),
            play_on(),
        )
    ]
    for index, stated in enumerate(item.steps):
        here = check["steps"][index]
        seat = here["player"].seat(stated.player, names)
        _verify_step_keys(here, stated)
        if stated.give or swapping.due:
            position, narration = swapping.give(here, stated, position, seat)
            start = start if swapping.due else Start.of(position, names)
            cards = swapping.given[seat]
            label: Words = Message("example-gives", player=names[seat], cards=cards_name(cards))
            scene = OpenTable(position, players, gift=cards)
        else:
            step = _move(here, stated, position, names, seat)
            if stated.pause:
                frames += _pause(here, stated.pause, [*played, step], names, f"{item.id}-{index}")
            played += [] if step.refusal else [step]
            position, label, narration = step.after, headline(step, names), story(step, names)
            refused = step if step.refusal else None
            scene = OpenTable(position, players, tuple(played), refused=refused, beneath=beneath)
        if stated.expect:
            _expect(here["expect"], stated.expect, position, names)
        say = here.prose("say", stated.say) or (narration,)
        topic = step.ruling.rule if stated.attempt else None
        frames.append(Frame(label, scene, say, play_on(), topic))
    return Example(item.id, item.title, check.rules, tuple(frames), item.suppose)


def _verify_step_keys(check: Check, stated: schema.ExampleStep) -> None:
    if sum(action is not None for action in (stated.play, stated.attempt, stated.give)) != 1:
        raise check.at.fail("A step needs exactly one of 'play', 'try' and 'give'.")
    if stated.because and not stated.attempt:
        check.at["because"].report("'because' belongs with 'try'. Remove it, or write 'try'.")
    if stated.asked and not stated.give:
        check.at["asked"].report("'asked' belongs with 'give', in the swap. Move it there.")
    if stated.pause and not stated.play:
        raise check.at["pause"].fail("'pause' asks what a 'play' will do. Move it to one.")


def _move(
    check: Check, stated: schema.ExampleStep, position: Position, names: Sequence[Player], seat: int
) -> Step:
    if position.over:  # It is nobody's turn, so anybody may be shown trying.
        position = position._replace(turn=seat)
    if stated.play is not None:
        require_turn(check["player"], position, names, seat)
        return legal_step(check["play"], position, names, stated.play, seat)
    step = check["try"].attempt(position, str(stated.attempt), seat)
    if step.refusal:
        check.verify_because(step, stated.because)
        return step
    raise check.at["try"].fail(
        f"{step.move} is legal here. {step.verdict} Write 'play', or try a move that is refused."
    )


def _pause(
    check: Check,
    answers: Sequence[schema.NextAnswer],
    steps: Sequence[Step],
    names: Sequence[Player],
    name: str,
) -> list[Frame]:
    """The frame that asks what the last step will do, or no frame if its answers have mistakes."""
    with suppress(Reported):
        body, _ = check["pause"].choices(answers, partial(judge_outcome, steps, names))
        laid = describe_events(steps[-1], names, steps[-1].events[:1])
        asks = Message("example-what-now")
        question = Question(name, "", check.rules, (sentences(laid, asks),), None, body)
        return [Frame(asks, Undecided(tuple(steps), tuple(names)), question)]
    return []


def _expect(
    check: Check, stated: schema.Expect, position: Position, names: Sequence[Player]
) -> None:
    """Report each part of a step's `expect` that the position contradicts."""

    def verify(key: str, agrees: bool, actual: object) -> None:
        if not agrees:
            check.at[key].report(
                f"The engine finds '{key}: {actual}' here. Write that, or change the steps."
            )

    def seats(key: str, listed: Sequence[str]) -> list[int]:
        return [check[key].seat(name, names) for name in listed]

    def spelled(found: Sequence[int | None]) -> str:
        return f"[{', '.join(spell_player(names[seat]) for seat in found if seat is not None)}]"

    with suppress(Reported):
        if stated.turn is not None and position.over:
            check.at["turn"].report("The round is over, so it is nobody's turn. Expect 'places'.")
        elif stated.turn is not None:
            verify("turn", seats("turn", [stated.turn]) == [position.turn], names[position.turn])
        if stated.table is not None:
            table = position.table.cards if position.table else ()
            with check.at["table"].blame():
                cards = choose_suits(read_cards(nothing_as_blank(stated.table)), table)
            verify("table", Move.of(cards).cards == table, position.table or "empty")
        if stated.reversed is not None:
            verify("reversed", stated.reversed == position.reversed, str(position.reversed).lower())
        if stated.locked is not None:
            lock = position.trick.lock
            agrees = _is_lock(nothing_as_blank(stated.locked), lock)
            verify("locked", agrees, " ".join(dict.fromkeys(lock)) or "none")
        if stated.direction is not None:
            direction = schema.DIRECTIONS[position.backwards]
            verify("direction", stated.direction == direction, direction)
        if stated.passed is not None:
            agrees = set(seats("passed", stated.passed)) == set(position.passed)
            verify("passed", agrees, spelled(position.passed))
        if stated.places is not None and not position.over:
            check.at["places"].report(
                "The round is not over yet. Expect 'places' at its last step."
            )
        elif stated.places is not None:
            agrees = seats("places", stated.places) == list(position.places)
            verify("places", agrees, spelled(position.places))


def _is_lock(stated: str, lock: str) -> bool:
    """Whether `stated`, which is suits or else true or false, describes the suit lock."""
    if (word := stated.lower()) in ("true", "yes", "false", "no"):
        return (word in ("true", "yes")) == bool(lock)
    return set(read_suits(stated)) == set(lock)
