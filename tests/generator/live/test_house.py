import re
from random import Random

import pytest
from hypothesis import given

from president import Move, Position, Rules
from president.cards.deck import RANKS
from president.game.flaws import flaw
from president.game.what_if import Turn, glimpse, table_of, take_turn
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from president.teach.compare import differences
from president_site.live import editor, house, referee, verdict_grid
from tests.engine.helpers import any_rules, base_for, quick, random_turns


def text(html):
    return " ".join(re.sub("<[^>]+>", " ", html).split())


@pytest.mark.parametrize("name", OPTIONS)
def test_the_rulebook_changes_with_every_value_of_every_option(name):
    values = list(OPTIONS[name].values)[:4]
    base = base_for(name).but(ranks=Rules.preset("classic").ranks)
    books = {
        house.book(base.but(**{name: value}).spelling)["sheet"].partition("</h2>")[2]
        for value in values
    }
    assert len(books) == len(values)


@quick(5)
@given(any_rules, any_rules)
def test_any_two_rule_sets_compare_and_drill(first, second):
    html = house.compare(*({"name": "<b>", "rules": rules.spelling} for rules in (first, second)))
    assert html.count("<section") >= len(first.changes_from(second))
    assert "<small><b>" not in html
    assert "data-right" in house.drill(first.spelling, {}, 1)


def looked_up(verdicts, table, play, reversed=False):
    at = {"table": verdicts["plays"].index(table), "play": verdicts["plays"].index(play)}
    letter = verdicts["grids"][reversed][at["table"]][at["play"]]
    legal, parts, *_ = verdicts["rulings"][ord(letter) - verdict_grid.FIRST_LETTER]
    names = [names[at[which]] for which, names in verdicts["gaps"]]
    return legal, "".join(part if isinstance(part, str) else names[part] for part in parts)


@pytest.mark.parametrize(
    ("dispute", "ruling"),
    [
        (("two-deck", "9x2", "Jx2"), (True, "Two jacks beat two nines.")),
        (
            ("party", "9x2", "9x2"),
            (True, "Two nines equal two nines, and these rules allow that. It clears the table."),
        ),
        (
            ("tycoon", "8x1", "9x1"),
            (None, "An eight would have cleared the table at once."),
        ),
        (("classic", "9x3", "9x3"), (None, "It takes more nines than this deck holds.")),
        (("tycoon", "9x6", "JKx1"), (None, "It takes more jokers than this deck holds.")),
        (
            ("two-deck", "9x4", "Jx4"),
            (
                True,
                "Four jacks beat four nines. It clears the table. But under these rules, "
                "the first play would already have cleared the table.",
            ),
        ),
        (("two-low", "7x1", "2x1"), (False, "A 2 is weaker than a seven.")),
        (("tycoon", "5x1", "3x1", True), (True, "With the order reversed, a three beats a five.")),
    ],
)
def test_the_verdict_tables_hold_the_engines_rulings(dispute, ruling):
    preset, *plays = dispute
    assert looked_up(verdict_grid.verdicts(Rules.preset(preset)), *plays) == ruling


@quick(12)
@given(any_rules)
def test_any_cell_of_a_table_says_what_the_engine_would(rules):
    verdicts, rng = verdict_grid.verdicts(rules), Random(1)
    for _ in range(400):
        keys = rng.choices(verdicts["plays"], k=2)
        if rng.random() < 0.5:  # Most plays are too big to be of interest.
            keys = [f"{key.split('x')[0]}x1" for key in keys]
        top, play = (verdict_grid.play_of(rules, *sized(key)) for key in keys)
        reversed = bool(rng.randrange(len(verdicts["grids"])))
        legal, said = looked_up(verdicts, *keys, reversed)
        alone, beside = (glimpse(rules, top.cards, reversed, hand) for hand in ((), play.cards))
        found = flaw(alone) or flaw(beside)
        if legal is None:
            assert found and (said.startswith(str(found.words)) or top.rank == play.rank)
        else:
            assert not found or (top.rank == play.rank and rules.jokers)  # Jokers may stand in.
            step = take_turn(table_of(rules, top.cards, reversed), Turn(play))
            assert legal == step.ruling.legal and said.startswith(str(step.verdict))


def sized(key):
    rank, size = key.split("x")
    return rank, int(size)


def rule(preset, *turns):
    case = {
        "rules": {"preset": preset},
        "players": 4,
        "turns": [[*turn, False, False] for turn in turns],
    }
    return referee.rule(case)


def test_the_referee_names_the_presets_that_would_rule_otherwise():
    ruled = rule("classic", ("9", 1), ("9", 1))
    assert ruled["stopped"]
    assert "Not allowed. A nine only equals a nine" in text(ruled["html"])
    assert "It goes differently under Equal skips; Party Equal" in text(ruled["html"])


def test_the_referee_stops_at_the_play_that_the_deck_cannot_supply():
    ruled = rule("equal-skip", *[("9", 2)] * 2, ("9", 1), ("9", 1), ("9", 2))
    assert (ruled["followed"], ruled["stopped"]) == (3, True)
    assert "That cannot happen. It takes more nines than this deck holds." in text(ruled["html"])
    assert "pr-right" not in ruled["html"]


def test_the_referee_stops_a_player_who_lays_more_than_was_dealt():
    ruled = rule("revolution", *[(rank, 4) for rank in "3456"])
    assert "does not deal hands that large to 4 players" in text(ruled["html"])


@pytest.mark.parametrize("preset", PRESETS)
def test_the_referee_follows_a_trick_to_its_end(preset):
    assert "Ann leads next" in text(rule(preset, ("9", 2), ("", 0), ("", 0), ("", 0))["html"])


def sheet(preset, **options):
    return text(house.book(Rules.preset(preset, **options).spelling)["sheet"])


@quick(40)
@given(any_rules)
def test_following_a_sheet_makes_its_deck(rules):
    said = text(house.book(rules.spelling)["sheet"])
    out = re.search(r"Take out the (.*?)\.", said)
    ranks = 13 - len(set(re.split(", | and ", out[1])) - {"jokers"}) if out else 13
    jokers = re.search(r"The deck has (\w+) joker", said)
    assert bool(jokers) != bool(out and "jokers" in out[1])
    count = (52 + 52 * ("two decks" in said)) * ranks // 13 + (
        ["no", "one", "two", "three", "four"].index(jokers[1]) if jokers else 0
    )
    assert f"That makes {count} cards" in said and count == len(rules.deck)


def test_a_sheet_says_what_to_take_out_and_never_contradicts_itself():
    assert "Take out the 3s, 4s, 5s, 6s and jokers. That makes 72 cards" in sheet("two-deck")
    both = sheet("classic", clear_rank=2, trump_rank=2)
    assert "alone or in a set, clears" in both and "ordinary" not in both


@pytest.mark.parametrize(
    ("base", "idle"),
    [({}, {"completing_four_clears": True}), ({"clear_rank": "J"}, {"reverse_rank": "J"})],
)
def test_a_rule_that_can_never_act_is_left_off_the_sheet_and_the_editor_says_so(base, idle):
    plain, rules = Rules.preset(**base), Rules.preset(**base, **idle)
    assert list(rules.idle) == list(idle)
    for seed in range(10):
        for position, move in random_turns(Position.deal(rules, 4, seed), Random(seed)):
            assert position._replace(rules=plain).play(move)[1:] == position.play(move)[1:]
    assert (
        sheet("two-deck", **base, **idle).partition("Print")[2]
        == sheet("two-deck", **base).partition("Print")[2]
    )
    assert "does nothing" in str(
        editor.edit(editor.values(rules.spelling), "", "classic")["options"][next(iter(idle))][
            "sentence"
        ]
    )


@pytest.mark.parametrize("preset", ["classic", "two-deck", "tycoon"])
def test_any_one_change_compares_with_a_deck_of_another_size(preset):
    for name in (
        "four_clears",
        "four_beats_any",
        "revolution",
        "completing_four_clears",
        "equal_rank",
    ):
        for value in OPTIONS[name].values:
            changed = Rules.preset(preset, **{name: value})
            for other in ("classic", "two-deck"):
                found = {each.option for each in differences(changed, Rules.preset(other))}
                assert found == changed.changes_from(Rules.preset(other)).keys()


@quick(40)
@given(any_rules)
def test_an_imagined_play_is_refused_as_not_in_hand_just_when_the_deck_lacks_it(rules):
    for rank in RANKS:
        for copies in (1, 2, 3):
            for suits in ("S", "CDHS"):
                move = Move.of([rank + suit for suit in suits] * copies)
                exists = rank in rules.ranks and copies <= rules.decks
                assert take_turn(table_of(rules), Turn(move)).refusal == (
                    None if exists else "not-in-hand"
                )
