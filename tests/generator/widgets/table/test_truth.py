"""What the table and puzzles say, held against the game itself."""

import re
from random import Random

import pytest

from president import Position, Rules
from president.bots import solver
from president.game.steps import attempt
from president_site.model import links
from president_site.model.example import Example
from president_site.model.saved_game import Start, play_on_link
from president_site.render import felt, seats
from president_site.widgets.puzzle import calls
from president_site.widgets.table.calls import TableSession
from tests.engine.helpers import NAMES, random_turns
from tests.generator.helpers import load
from tests.generator.widgets.html_text import text
from tests.generator.widgets.table.sessions import PLAYERS, finish, opened, review


def as_president(hands, preset="classic"):
    position = Position.setup(
        Rules.preset(preset), hands, len(hands) - 1, last_places=range(len(hands))
    )
    start, table = Start.of(position, PLAYERS[: len(hands)], swap=True), TableSession()
    return table, table.open(links.pack({"start": start.to_json(), "moves": [], "you": 0}))


@pytest.mark.parametrize(("preset", "seed"), [("classic", 4), ("classic", 2), ("two-deck", 3)])
def test_giving_back_the_best_cards_is_a_mistake_and_the_hinted_ones_are_not(preset, seed):
    hands = Position.deal(Rules.preset(preset), 4, seed).hands
    table, _ = as_president(hands, preset)
    table.play(list(table.game.match.position.hand(0)[-2:]))
    said = review(table)
    assert "The swap: giving" in said and "keeps for later" in said
    assert TableSession().open(re.findall('href="#try=(.*?)"', said)[-1])["phase"] == "give"
    table.undo()
    table.play(list(table.hint()["cards"]))
    assert "No move of yours" in review(table)


def test_the_review_numbers_moves_as_the_list_of_moves_does():
    table, state = as_president(Position.deal(Rules.preset("classic"), 4, 5).hands)
    finish(table, state)
    moves = re.findall("<li>(.*?)</li>", table.log())
    faulted = re.findall(
        r"Move (\d+): (?:(?:playing|leading) (.*?)|passing) was a mistake", review(table)
    )
    assert faulted
    for number, cards in faulted:
        assert re.match(f"You (play|lead) {cards}" if cards else "You pass", moves[int(number) - 1])


def test_the_header_gives_your_new_title_once_you_have_one():
    table, state = as_president(["3C 4C 9C", "5D", "6H 7H 8H"])
    assert "You are President" in state["title"]
    state = finish(table, table.play(["7H", "8H"]))
    assert table.game.match.position.places[-1] == 0
    assert "You are Scum" in state["title"]
    assert "Penalties: Round Total 1 Ben President 0 0" in text(state["felt"])


def test_a_link_to_a_later_round_says_which_if_it_knows():
    table, state = opened(["7C", "8C", "9C"])
    for number in (2, 3, 4):
        finish(table, state)
        table.advance()
        link, table = table.link().removeprefix("game="), TableSession()
        state = table.open(link)
        assert text(state["title"]).startswith(f"Round {number} ")
    finish(table, state)
    assert "Download round 4" in table.share() and "title: Round 4" in table.download(1)
    assert text(as_president(["3C 4C", "5D", "6H 7H"])[1]["title"]).startswith("A later round")


@pytest.mark.parametrize("after_pass", ["out", "may-return"])
def test_a_seat_says_skipped_only_until_somebody_else_moves(after_pass):
    rules, seen = Rules.preset("party", skip_rank=8, after_pass=after_pass), 0
    for seed in range(12):
        steps = []
        for position, move in random_turns(Position.deal(rules, 4, seed), Random(seed)):
            steps.append(step := attempt(position, move))
            assert "skipped" not in felt.undecided(steps, NAMES)
            for seat in range(4):
                if (
                    "skipped"
                    in seats.in_play(step.after, NAMES, seat, steps, True, waiting=True).tag
                ):
                    seen += 1
                    assert seat != step.after.turn
                    assert step.event("skipped").seat == seat
    assert seen > 20


def lost(preset, hands, *picks, **stated):
    start = Start.of(Position.setup(Rules.preset(preset), hands, **stated), PLAYERS[: len(hands)])
    reply = {"moves": []}
    for cards in picks:
        before, reply = reply["moves"], calls.play(start.to_json(), reply["moves"], cards.split())
    assert reply["result"] == "lost"
    position = start.position()
    for move in before:
        position = position.play(move)
    return reply, position


def test_a_lost_puzzle_names_who_went_out_or_else_the_forbidden_finish():
    assert (
        "Ben got there first"
        in lost("classic", ["7C 2S", "KD", "9H AH"], "7C")[0]["frames"][-1]["felt"]
    )
    reply, _ = lost("party", ["AC 2S", "KD 4D", "9H 5H"], "AC")
    assert "That is a forbidden finish" in reply["frames"][-1]["felt"]


def test_after_a_late_mistake_the_answer_is_the_move_that_was_missed():
    reply, position = lost("classic", ["7C AS 2S", "KD", "9H"], "2S", "7C")
    assert list(map(str, solver.winning_moves(position))) == ["AS"]
    assert re.findall('aria-label="(.*?)"', reply["answer"]) == ["ace of spades"]


def at_the_table(frame):
    table = TableSession()
    link = play_on_link(frame.play_on.start, frame.play_on.moves, frame.play_on.seat)
    state = table.open(link.removeprefix("game=").removesuffix("&anew"))
    return table.game, state


def test_play_on_from_a_swap_seats_whoever_chooses_with_the_cards_shown(course):
    frames = course.entries["strategy-return-weakest"].proved.frames
    games = [at_the_table(frame)[0] for frame in frames[:3]]
    assert [" ".join(game.match.position.hand(game.seat)) for game in games] == [
        "7C 8D KH KS AD 2H", "7C 8D KH KS AD 2H", "KH KS AD 2H",
    ]  # fmt: skip
    for entry in course.entries.values():
        if isinstance(entry.proved, Example):
            swapping = [frame for frame in entry.proved.frames if "give" in str(frame.label)]
            assert all(frame.play_on for frame in swapping)


SWAP = """\
examples:
  - id: swap
    title: A swap
    hands: {Ann: 7C 8D KH, Ben: 9S 10S, Cat: 9C QD, Dan: 9H AD AH 2H}
    last_round: [Ann, Ben, Cat, Dan]
    steps: [%s]
"""


@pytest.mark.parametrize(
    ("gifts", "hands"),
    [
        (
            "Dan AH 2H, Ann 8D KH, Cat QD, Ben 10S",
            ["7C 8D KH AH 2H", "9S 10S QD", "9S 10S QD", "7C AH 2H"],
        ),
        ("Cat QD, Ben 10S, Dan AH 2H, Ann 8D KH", ["7C 8D KH AH 2H", None, None, "7C AH 2H"]),
        ("Dan AD 2H, Ann 8D AD, Cat QD, Ben 10S", [None, None, None, "7C KH 2H"]),
    ],
    ids=["as a table swaps", "vices first", "another suit"],
)
def test_a_swap_is_offered_to_play_on_only_where_a_table_would_have_those_cards(
    folder, gifts, hands
):
    steps = ", ".join(
        "{{player: {}, give: {}}}".format(*each.split(" ", 1)) for each in gifts.split(", ")
    )
    _, *frames = load(SWAP % steps).entries["swap"].proved.frames
    games = [frame.play_on and at_the_table(frame)[0] for frame in frames]
    assert [game and " ".join(game.match.position.hand(game.seat)) for game in games] == hands
    assert "8D" in games[-1].match.position.hand(3)
