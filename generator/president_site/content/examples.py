"""Play an example through the engine, step by step, and keep a frame of each."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from president import Move, Position
from president.cards.deck import Cards, in_order
from president.cards.moves import Gift
from president.cards.names import cards_name
from president.cards.notation import choose_suits, read_cards
from president.game import swap
from president.game.narration import gift, headline, story, told
from president.game.players import YOU, Player, spell_player
from president.game.steps import Step, attempt
from president.text.message import Message, Words, sentences
from president_site.content import schema
from president_site.content.checking import Check, nothing_as_blank
from president_site.content.trick_questions import legal_step, outcomes
from president_site.content.yaml_node import Reported
from president_site.model.example import Example, Frame, PlayOn
from president_site.model.question import Question
from president_site.model.record import Start
from president_site.model.scenes import OpenTable, Undecided

Half = tuple[int, int, int, bool]
"""Half an exchange: the giver, the taker, how many cards, and whether it is the return."""


def example(check: Check, item: schema.Example) -> Example:
    position, names = check.position(item, just_dealt=bool(item.last_round and item.steps[0].give))
    gifts = _gifts(position) if item.steps[0].give else []
    start, played = Start.of(position, names, swap=bool(gifts)), list[Step]()
    given: dict[int, Cards] = {}
    players = tuple(names)

    def play_on() -> PlayOn | None:
        if gifts:
            return _into_swap(start, given)
        # Just after a swap its story is still the President's. Later it is the next player's.
        you = position.last_places[0] if given and not played else position.turn
        if YOU in names and position.hand(names.index(YOU)):
            you = names.index(YOU)
        return None if position.over else PlayOn(start, tuple(step.move for step in played), you)

    first = (
        Message("example-swap-first")
        if gifts
        else Message("example-moves-first", player=names[position.turn])
    )
    frames = [
        Frame(
            Message("example-start"),
            OpenTable(position, players, gift=() if gifts else None),
            check.prose("say", item.say) or (sentences(first, Message("example-step-through")),),
            play_on(),
        )
    ]
    for index, stated in enumerate(item.steps):
        here = check["steps"][index]
        seat = here["player"].seat(stated.player, names)
        _one_action(here, stated)
        if stated.give or gifts:
            position, cards, said = _give(here, stated, position, names, seat, gifts)
            given[seat] = cards
            start = start if gifts else Start.of(position, names)
            label: Words = Message("example-gives", player=names[seat], cards=cards_name(cards))
            scene = OpenTable(position, players, gift=cards)
        else:
            step = _move(here, stated, position, names, seat)
            if stated.pause:
                frames += _pause(here, stated.pause, [*played, step], names, f"{item.id}-{index}")
            played += [] if step.refusal else [step]
            position, label, said = step.after, headline(step, names), story(step, names)
            scene = OpenTable(
                position, players, tuple(played), refused=step if step.refusal else None
            )
        if stated.expect:
            _expect(here["expect"], stated.expect, position, names)
        say = here.prose("say", stated.say) or (said,)
        topic = step.ruling.rule if stated.attempt else None
        frames.append(Frame(label, scene, say, play_on(), topic))
    return Example(item.id, item.title, check.rules, tuple(frames), item.suppose)


def _into_swap(start: Start, given: Mapping[int, Cards]) -> PlayOn | None:
    """Seats the visitor where the next choice is. None if a table would have swapped otherwise."""
    match, moves = start.match(seed=0), []
    forced = {each.low: in_order(each.given) for each in match.exchanges}
    if not all(start.hands) or any(given[low] != forced[low] for low in given.keys() & forced):
        return None
    while (due := match.pending) and due.high in given:
        match = match.give_back(given[due.high])
        moves.append(Gift(given[due.high]))
    if not due or len(moves) < len(given.keys() - forced):
        return None
    return PlayOn(start, tuple(moves), start.names.index(YOU) if YOU in start.names else due.high)


def _one_action(check: Check, stated: schema.Step) -> None:
    if sum(action is not None for action in (stated.play, stated.attempt, stated.give)) != 1:
        raise check.at.fail("A step needs exactly one of 'play', 'try' and 'give'.")
    if stated.because and not stated.attempt:
        check.at["because"].report("'because' belongs with 'try'. Remove it, or write 'try'.")
    if stated.pause and not stated.play:
        raise check.at["pause"].fail("'pause' asks what a 'play' will do. Move it to one.")


def _move(
    check: Check, stated: schema.Step, position: Position, names: Sequence[Player], seat: int
) -> Step:
    if position.over:  # It is nobody's turn, so anybody may be shown trying.
        position = position._replace(turn=seat)
    if seat != position.turn and (position.rules.jump_in or stated.attempt):
        position = position.cutting_in(seat)
    if seat != position.turn:
        raise check.at["player"].fail(
            f"It is {names[position.turn]}'s turn here, not {names[seat]}'s. "
            "Change the player, or add the missing step."
        )
    if stated.play is not None:
        return legal_step(check["play"], position, names, stated.play)
    with check.at["try"].blame():
        step = attempt(position, position.read(str(stated.attempt)))
    if step.refusal:
        check.reason(step, stated.because)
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
    with suppress(Reported):
        body, _ = outcomes(check["pause"], answers, steps, names)
        laid = told(steps[-1], names, steps[-1].events[:1])
        asks = Message("example-what-now")
        question = Question(name, "", check.rules, (sentences(laid, asks),), None, body)
        return [Frame(asks, Undecided(tuple(steps), tuple(names)), question)]
    return []


def _gifts(position: Position) -> list[Half]:
    exchanges = swap.exchanges(position.rules, position.last_places)
    return [
        half
        for low, high, size, *_ in exchanges
        for half in ((low, high, size, False), (high, low, size, True))
    ]


def _give(
    check: Check,
    stated: schema.Step,
    position: Position,
    names: Sequence[Player],
    seat: int,
    gifts: list[Half],
) -> tuple[Position, Cards, Words]:
    """Make one of the gifts still due, and strike it off."""
    if not gifts:
        raise check.at["give"].fail(
            "No swap is due here. It needs 'last_round', rules with a swap, and to come first."
        )
    due = [g for g in gifts if not (g[3] and (g[1], g[0], g[2], False) in gifts)]
    mine = next((each for each in due if each[0] == seat), None)
    if not (mine and stated.give):
        giver, taker = (names[each] for each in due[0][:2])
        raise check.at.fail(f"The swap is not done: {giver} must first 'give' cards to {taker}.")
    _, taker_seat, size, back = mine
    with check.at["give"].blame():
        cards = swap.read_gift(position, seat, size, stated.give).cards
    if not back and not swap.is_strongest(position.rules, position.hand(seat), cards):
        strongest = swap.strongest(position.rules, position.hand(seat), size)
        raise check.at["give"].fail(
            f"{names[seat]} must give their strongest. Write 'give: {' '.join(strongest)}'."
        )
    gifts.remove(mine)
    said = gift(names[seat], names[taker_seat], cards, back)
    return swap.hand_over(position, seat, taker_seat, cards), cards, said


def _expect(
    check: Check, stated: schema.Expect, position: Position, names: Sequence[Player]
) -> None:
    def hold(key: str, agrees: bool, actual: object) -> None:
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
            hold("turn", seats("turn", [stated.turn]) == [position.turn], names[position.turn])
        if stated.table is not None:
            table = position.table.cards if position.table else ()
            with check.at["table"].blame():
                cards = choose_suits(read_cards(nothing_as_blank(stated.table)), table)
            hold("table", Move.of(cards).cards == table, position.table or "empty")
        if stated.reversed is not None:
            hold("reversed", stated.reversed == position.reversed, str(position.reversed).lower())
        if stated.passed is not None:
            agrees = set(seats("passed", stated.passed)) == set(position.passed)
            hold("passed", agrees, spelled(position.passed))
        if stated.places is not None and not position.over:
            check.at["places"].report(
                "The round is not over yet. Expect 'places' at its last step."
            )
        elif stated.places is not None:
            agrees = seats("places", stated.places) == list(position.places)
            hold("places", agrees, spelled(position.places))
