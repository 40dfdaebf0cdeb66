"""Runs, locks, covers, jump-ins and the other swaps, as quiz files state them."""

import pytest

from president.cards.moves import read_action
from president.text.message import say
from president_site.model.saved_game import Start
from president_site.render import scenes
from tests.generator.helpers import MORE, QUIZ, assert_mistakes, edited, load, run, write

pytestmark = pytest.mark.usefixtures("folder")


def proved(name, text=MORE):
    return load(text).entries[name].proved


def test_the_samples_hold_with_no_warning():
    assert load(MORE).warnings == []


@pytest.mark.parametrize(
    ("old", "new", "pointed", "words"),
    [
        ("beneath: [5H]", "beneath: [JH]", "[JH]", "only if the order is now reversed"),
        ("beneath: [5H]", "beneath: 4H 5H", "4H 5H", "List each play by itself"),
        ("beneath: [5H]", "beneath: 5H, 7H", "5H, 7H", "write 'beneath: [5H, 7H]'"),
        ("moves: [4H, 7H]", "moves: 4H,7H", "4H,7H", "write 'moves: [4H, 7H]'"),
        ("beneath: [5H]", "beneath: [8H]", "[8H]", "eight of hearts"),
        ("beneath: [5H]", "beneath: [5H, '']", "[5H, ''", "List only the plays"),
        (
            "rules: french\n    beneath: [9C, 9D]",
            "rules: college\n    beneath: [9D]",
            "[9D]",
            "who laid",
        ),
        (
            "suit_lock: true}\n    prompt: Go",
            "one_turn_each: yes}\n    prompt: Go",
            "[5H]",
            "who laid",
        ),
        ("beneath: [5H]", "beneath: [9H]", "9H]", "only once"),
        ("    table: 9H\n    answers", "    answers", "[5H]", "Nothing lies on these"),
        ("{play: KH, right: true}", "{play: 5H, right: false}", "5H", "only once"),
        ("JK=3 4H 5H\n", "JK=9 4H 5H\n", "JK=9", "a set or a run"),
        ("Cat: 9C 9D 9S]", "Cat: 9C 9D]", "Cat: 9C 9D]", "is no jump-in"),
        ("Cat: 9C 9D 9S]", "Kat: 9C 9D 9S]", "Kat", "Did you mean"),
        ("moves: [4H, 7H]", "moves: [4H, Cat: 9C]", "Cat: 9C]", "It is Ben's turn"),
        ("locked: spades", "locked: H", "H,", "'locked: S'"),
        ("locked: none", "locked: true", "true", "'locked: none'"),
        ("direction: clockwise", "direction: counter-clockwise", "counter", ": clockwise'"),
        ("direction: clockwise", "direction: left", "left", "'clockwise' or 'anticlockwise'"),
        ("asked: 2 A 10", "asked: 2 A", "2 A", "brings A, but Cat gives 10D AH"),
        ("asked: 2 A 10", "asked: K A", "K A", "brings K A"),
        ("asked: 2 A 10", "asked: A 10 2", "A 10 2", "before asking for 2"),
        ("asked: 2 A 10", "asked: 2 2 A 10", "2 2", "hold no 2s"),
        ("give: 4C 10D", "give: 4C 10D, asked: A", "A}", "in which Cat gives"),
        ("play: 4C}", "play: 4C, asked: A}", "A}", "belongs with 'give'"),
        ("give: KD AC,", "give: KD AC, asked: A K,", "A K", "Nobody asks"),
        ("give: 7D 8H", "give: 7D QD", "7D QD", "Write 'give: 7D 8H'"),
        ("beneath: [5H]", "beneath: [5]", "5]", "as they can lock"),
        ("{play: KH, right: true}", "{play: K, right: true}", "K,", "as they can lock"),
        ("6S 7S JK, right", "6 7 JK, right", "6 7", "a run must be of one suit"),
        ("table: 3H", "table: 3", "3", "as 3D has a power"),
        ("Ben: AS, Cat", "Ben: A, Cat", "A, Cat", "Give each card its suit"),
        (
            "    title: The last nine",
            "    direction: anticlockwise\n    title: A",
            "anti",
            "No card",
        ),
        ("title: Captain", "title: Captin", "Captin", "Captain"),
    ],
)
def test_a_mistake_is_pinned_with_its_reason(old, new, pointed, words):
    assert_mistakes(run("check", write("quiz.yaml", edited(MORE, old, new))), (pointed, words))


def test_suits_may_be_left_out_where_they_decide_nothing():
    load(edited(QUIZ, "9H 9S", "two nines").replace("JC JD", "J J") + "rules: daifugo\n")
    load(edited(MORE, "play: 9S 10S JS}", "play: 9 10 J}"))


def test_a_play_without_suits_must_not_choose_between_cards_in_hand():
    text = edited(MORE, "Ben: 9S 10S JS 4D", "Ben: 9S 10S JS 9D")
    result = run("check", write("quiz.yaml", edited(text, "play: 9S 10S JS}", "play: 9 10 J}")))
    assert_mistakes(result, ("9 10 J", "Suits matter here"))


def test_an_asked_swap_tells_each_rank_named():
    told = say(proved("asked").frames[1].say[0])
    assert told.count("Ann asks Cat for") == 3 and told.count("there is none") == 1


def test_an_asked_swap_may_leave_out_the_ranks():
    told = say(proved("asked", edited(MORE, "asked: 2 A 10, ", "")).frames[1].say[0])
    assert told.count("Ann asks Cat for") == 2 and "there is none" not in told


@pytest.mark.parametrize("name", ["run", "jump", "series", "asked", "crossing", "backwards"])
def test_playing_on_opens_the_position_that_is_shown(name):
    for frame in proved(name).frames:
        on, shown = frame.play_on, frame.scene.position
        match = Start.from_json(on.start.to_json()).match(seed=0)
        for move in on.moves:
            match = match.act(read_action(str(move)))
        # A table makes at once every gift that nobody has a say in.
        if frame.scene.gift is None or name == "asked":
            assert match.position.future_key == shown.future_key


def test_a_puzzle_takes_its_lock_to_the_browser():
    body = proved("locked-puzzle").body
    assert Start.from_json(body.start.to_json()).position().trick.lock == "H"


def test_a_picked_joker_stands_for_what_meets_the_goal():
    body = proved("pick-run").body
    right = [index for index, verdict in enumerate(body.verdicts) if verdict.true]
    assert (body.hand, right) == (("9H", "10H", "KD", "JK"), [0b1011])


def test_nobody_is_said_to_move_first_when_another_jumps_in():
    assert "moves first" in say(proved("jump").frames[0].say[0])
    assert "moves first" not in say(proved("series").frames[0].say[0])


def test_an_example_marks_whose_turn_it_is_except_during_the_swap():
    drawn = [scenes.render(frame.scene).count("data-turn") for frame in proved("asked").frames]
    assert drawn == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("lock", ["five of hearts", "Locked to hearts"]),
        ("said", ["a joker as a three, four of hearts, five of hearts"]),
        ("cover", ["queen of spades", "Counts as a queen"]),
        ("bound", ["Two nines in a row", "Match it, or miss a turn"]),
        ("cut-in", ["It is not your turn"]),
    ],
)
def test_the_felt_says_all_that_the_answer_turns_on(name, words):
    drawn = scenes.render(proved(name).scene)
    assert [each for each in words if each not in drawn] == []


def test_the_felt_does_not_give_away_what_the_last_move_does():
    drawn = scenes.render(proved("turned").scene)
    assert "Locked" not in drawn and "anticlockwise" not in drawn


def test_a_duty_to_match_is_not_shown_once_its_player_has_passed():
    text = """questions:
  - {id: q, ask: next, rules: french, prompt: Now, moves: [9H, 9S, pass],
     hands: {Ann: 9H 4C, Ben: 9S 5C, Cat: 6C, Dan: 7C}, answers: [{must_match: false, right: true}]}
"""
    assert "Match it" not in scenes.render(proved("q", text).scene)


def test_a_tables_own_title_comes_before_ours_of_the_same_name():
    text = """questions:
  - {id: q, ask: titles, prompt: Who, places: [Ann, Ben, Cat, Dan],
     rules: {titles: [King, President, Folk, Scum, Fool]},
     answers: [{player: Cat, title: Scum, right: true}, {player: Dan, title: Scum, right: false},
               {player: Ben, title: President, right: true}]}
"""
    said = [say(choice.text) for choice in proved("q", text).body.choices]
    assert said == ["Cat is Scum", "Dan is Scum", "Ben is President"]


@pytest.mark.parametrize(
    ("rules", "hand", "words"),
    [
        ("{preset: classic, spare_cards: set-aside}", "4C", "counts as set aside"),
        ("{preset: classic, decks: 2}", "3C", "Give one player both"),
    ],
)
def test_asking_who_leads_needs_every_starting_card_shown(rules, hand, words):
    text = f"""questions:
  - {{id: q, ask: seats, prompt: Who, players: [Ann, Ben, Cat], hands: {{Ann: {hand}}},
     rules: {rules}, answers: [{{leads: Ann, right: true}}]}}
"""
    assert_mistakes(run("check", write("quiz.yaml", text)), ("{Ann", words))


def test_asking_who_leads_is_fine_if_one_player_has_both_starting_cards():
    text = """questions:
  - {id: q, ask: seats, prompt: Who, players: [Ann, Ben, Cat], hands: {Ann: 7H 7H},
     rules: hearts-seven, answers: [{leads: Ann, right: true}]}
"""
    assert load(text).warnings == []
