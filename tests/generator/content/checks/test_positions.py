"""The check takes the positions that can come up, and says what is wrong with the rest."""

import pytest

from president import Position, Rules
from president_site.model.saved_game import Start
from president_site.render import question
from president_site.render.quiz_yaml import start_yaml
from president_site.widgets.example import html
from tests.generator.helpers import assert_mistakes, edited, load, run, write

pytestmark = pytest.mark.usefixtures("folder")

JACK_BACK = "rules: {preset: classic, reverse_rank: J}"
MUST_OPEN = "rules: {preset: classic, must_open_with_card: true}"
PASSES = "answers: [{play: pass, right: true}]"
GOES_ON = "ask: next; answers: [{over: false, right: true}]"
HANDS = "hands: {Ann: 9C KD, Ben: 10H QS, Cat: 9D AC}"
SWAP = (
    f"{HANDS}; last_round: [Ann, Ben, Cat]; "
    "steps: [{player: Cat, give: 9D AC}, {player: Ann, give: 9C 9D}]"
)
GIFT = "ask: swap; places: [Ann, Ben, Cat]; answers:; - {keeps: Ben, right: true}"


def quiz(keys):
    start = "examples:\n- title: T" if "steps" in keys else "questions:\n- prompt: P"
    return "\n  ".join([start, "id: it", *keys.split("; ")]) + "\n"


IMPOSSIBLE = [
    (f"rules: tycoon; table: 8H; {PASSES}", "8H", "would have cleared"),
    (f"table: five nines; {PASSES}", "five", "would have cleared"),
    ("rules: party; ask: why; table: 2H; play: 3C; because: too-weak", "2H", "would have cleared"),
    ("rules: tycoon; ask: move; table: 8H; hand: 9C; solutions: [9C]", "8H", "would have cleared"),
    (f"{JACK_BACK}; table: JH; {PASSES}", "JH", "Add 'reversed: true'."),
    (f"{JACK_BACK}; table: JH; reversed: false; {PASSES}", "false", "would have reversed"),
    (f"{JACK_BACK}; table: QH; reversed: true; {PASSES}", "true", "No earlier play"),
    (f"rules: revolution; table: 5C 5D 5H 5S; {PASSES}", "5C", "or 'reversed: false'"),
    (f"rules: eight-skips; {HANDS}; table: 8H; moves: [9C]; {GOES_ON}", "8H", "skipped Ann"),
    (
        "rules: tycoon; ask: puzzle; hands: {You: 9C, Ben: 4H, Cat: 5D}; table: 8H; solutions: 9C",
        "8H",
        "would have cleared",
    ),
    (
        "rules: tycoon; hands: {Ann: 9C KD, Ben: none, Cat: 9D, Dan: 4C}; "
        f"last_round: [Ann, Ben, Cat, Dan]; lead: Ann; moves: [9C]; {GOES_ON}",
        "{Ann",
        "Ann, would have fallen when Ben",
    ),
    (
        f"rules: classic; {HANDS}; last_round: [Ben, Ann, Cat]; moves: [9D]; {GOES_ON}",
        "[Ben",
        "sit clockwise",
    ),
    (f"{SWAP}; lead: Ben", "Ben", "belongs to Cat"),
    (f"{SWAP}; table: 7H", "7H", "only just been dealt"),
    (
        "rules: tycoon; ask: scores; rounds: [[Ann, Ben, Cat], [Ben, Ann, Cat]]; "
        "answers: [{player: Cat, total: 4, right: true}]",
        "[Ben",
        "would have fallen",
    ),
]


@pytest.mark.parametrize(("keys", "pointed", "words"), IMPOSSIBLE)
def test_a_position_that_cannot_come_up_is_refused_at_the_key_at_fault(keys, pointed, words):
    assert_mistakes(run("check", write("a.yaml", quiz(keys))), (pointed, words))


@pytest.mark.parametrize("keys", [keys for keys, *_ in IMPOSSIBLE])
def test_suppose_allows_a_what_if_and_tells_the_learner(keys):
    proved = load(quiz(f"{keys}; suppose: true")).entries["it"].proved
    assert "Just suppose" in (html if "steps" in keys else question).render(proved)


@pytest.mark.parametrize(
    "keys",
    [
        f"table: 9C 9D 9H 9S; {PASSES}",
        f"table: 9H; hand: none; {PASSES}",
        f"{JACK_BACK}; table: JH; reversed: true; answers: [{{play: 9S, right: true}}]",
        f"rules: revolution; table: 5C 5D 5H 5S; reversed: false; {PASSES}",
        f"rules: eight-skips; table: 8H; {PASSES}",
        f"{MUST_OPEN}; hand: 3C 9H; mid_match: true; answers: [{{play: 9H, right: true}}]",
        f"{MUST_OPEN}; ask: move; hand: 3C 9H; mid_match: true; solutions: [3C, 9H]",
        f"{MUST_OPEN}; hands: {{Ann: 4C, Ben: 5C, Cat: 3C 9H}}; last_round: [Ann, Ben, Cat]; "
        f"moves: [9H]; {GOES_ON}",
        f"{GIFT}; - {{from: Ann, to: Cat, cards: 7C AD, right: true}}; "
        "- {from: Ann, to: Cat, cards: AD AH, right: true}; "
        "- {from: Cat, to: Ann, cards: AC AD, right: false}; hands: {Ann: 7C, Cat: AS AH AD}",
        f"{GIFT}; - {{from: Ann, to: Cat, cards: AD AH, right: false}}; "
        "hands: {Ann: 7C, Cat: 2S AH AD}",
    ],
)
def test_true_content_passes_as_no_what_if(keys):
    assert "Just suppose" not in question.render(load(quiz(keys)).entries["it"].proved)


@pytest.mark.parametrize(
    ("keys", "pointed", "words"),
    [
        (f"{MUST_OPEN}; hand: 3C 9H; answers: [{{play: 9H, right: true}}]", "true", "mid_match"),
        (
            f"{GIFT}; - {{from: Ann, to: Cat, cards: 7C AD, right: false}}; hands: {{Ann: 7C 8C}}",
            "7C AD",
            "may have come from Cat",
        ),
    ],
)
def test_an_answer_that_turns_on_something_unstated_asks_for_it(keys, pointed, words):
    assert_mistakes(run("check", write("a.yaml", quiz(keys))), (pointed, words))


def test_a_downloaded_position_states_all_that_the_check_will_ask_for():
    def lines(table):
        position = Position.setup(Rules.preset("tycoon"), ["3", "4", "5"], table=table)
        return start_yaml(Start.of(position, ["Ann", "Ben", "Cat"]))

    assert lines("8H")[-1] == "suppose: true"
    assert lines("9 9 9 9")[-1] == "reversed: false"


_PASS = "answers: [{play: pass, right: true}]"
_LEAD = "ask: next, hands: {A: 3 9H, B: 4, C: 5}, moves: [3], answers: [{turn: C, right: true}]"


@pytest.mark.parametrize(
    ("rules", "stated", "pointed", "said"),
    [
        ("reverse_rank: J", "table: KD, beneath: [JS], " + _PASS, "[JS]", "left the order"),
        ("powers: 9H turns", "direction: anticlockwise, " + _LEAD, "anti", "this way round"),
    ],
)
def test_a_past_that_no_game_has_is_refused_unless_supposed(rules, stated, pointed, said):
    quiz = f"rules: {{preset: classic, {rules}}}\nquestions:\n- {{id: a, prompt: Well, {stated}}}"
    assert_mistakes(run("check", write("quiz.yaml", quiz)), (pointed, said))
    assert run("check", write("quiz.yaml", edited(quiz, "id: a", "id: a, suppose: true"))).code == 0
