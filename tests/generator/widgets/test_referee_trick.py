"""The referee follows a whole trick, move by move."""

import re
from random import Random

import pytest

from president import Rules
from president.cards.moves import Jump
from president.game.setup.what_if import dummy_position
from president.rules.presets import PRESETS
from president_site.model.links import Unreadable, pack
from president_site.widgets.referee import calls
from president_site.widgets.referee.stated_plays import StatedMove, follow
from tests.engine.helpers import random_rules
from tests.generator.widgets.html_text import text
from tests.generator.widgets.referee_helpers import naturals, random_round, spelt


@pytest.mark.parametrize("seed", [*list(PRESETS)[-8:], *range(30)])
def test_told_each_move_of_a_real_game_the_referee_follows_it(seed):
    rng = Random(seed)
    rules = Rules.preset(seed) if seed in PRESETS else random_rules(rng)
    real = list(random_round(rules, rng))
    start = real[0].before
    moves = [
        StatedMove(
            spelt(rules, move) if move.size else "",
            move.size,
            bool(move.jokers),
            bool(step.event("went-out", "fouled")),
            "".join(card[-1] for card in naturals(move)),
            step.before.turn if isinstance(step.action, Jump) else None,
        )
        for step in real
        for move in [step.move]
    ]
    told = dummy_position(rules, players=start.players)._replace(turn=start.turn)
    steps = follow(told, moves)
    assert len(steps) == len(real)
    for ours, theirs in zip(steps, real, strict=True):
        if theirs.before.opening is None:
            kinds = ([(kind, seat) for kind, seat, *_ in each.events] for each in (ours, theirs))
            assert next(kinds) == next(kinds), (rules, theirs.before, theirs.action)


def case(rules, *turns, players=4):
    whole = [[*turn[:2], False, False, *turn[2:]] for turn in turns]
    spelling = {"preset": rules} if isinstance(rules, str) else rules.spelling
    return {"name": "", "rules": spelling, "players": players, "turns": whole}


def said(rules, *turns, **more):
    return text(calls.rule_on_moves(case(rules, *turns, **more))["html"])


def test_the_referee_names_the_presets_that_would_rule_otherwise():
    ruled = calls.rule_on_moves(case("classic", ("9", 1), ("9", 1)))
    assert ruled["stopped"]
    assert "Not allowed. A nine only equals a nine" in text(ruled["html"])
    assert "It goes differently under Equal skips; Party; French" in text(ruled["html"])
    assert "Every preset with these cards agrees" in said("classic", ("9", 2), ("K", 2))


def test_the_referee_stops_at_the_play_that_the_deck_cannot_supply():
    ruled = calls.rule_on_moves(case("equal-skip", *[("9", 2)] * 2, ("9", 1), ("9", 1), ("9", 2)))
    assert (ruled["followed"], ruled["stopped"]) == (3, True)
    assert "That cannot happen. It takes more nines than this deck holds." in text(ruled["html"])
    assert "pr-right" not in ruled["html"]


def test_the_referee_stops_a_player_who_lays_more_than_was_dealt():
    ruled = said("revolution", *[(rank, 4) for rank in "3456"])
    assert "does not deal hands that large to 4 players" in ruled


def test_a_card_is_laid_only_once():
    ruled = said("daifugo", ("8", 1, "H", None), ("8", 1, "H", None))
    assert "That cannot happen. The eight of hearts is laid more often" in ruled


@pytest.mark.parametrize("preset", PRESETS)
def test_the_referee_follows_a_trick_to_its_end(preset):
    assert "Ann leads next" in said(preset, ("9", 2), ("", 0), ("", 0), ("", 0))


def test_suits_that_are_given_lock_and_those_that_are_not_are_owned_up_to():
    hearts = ("5", 1, "H", None), ("7", 1, "H", None)
    assert "This trick is locked to hearts" in said("daifugo", *hearts, ("9", 1, "S", None))
    assert "not all were given" not in said("daifugo", *hearts)
    assert re.search(
        "plays the nine of hearts.*not all were given", said("daifugo", *hearts, ("9", 1))
    )
    assert "now locked" not in said("daifugo", ("5", 1), ("7", 1), ("9", 1))
    assert "not all were given" not in said("tycoon-full", ("5", 1), ("JK", 1))
    assert "not all were given" in said("tycoon-full", ("JK", 1), ("3", 1))


def test_a_ruling_says_what_it_takes_for_granted_of_hands_and_titles():
    forced = Rules.preset("classic", must_play=True)
    assert "only if Ben has nothing that could be laid" in said(forced, ("9", 1), ("", 0))
    assert "holds only if" not in said(forced, ("2", 1), ("", 0))
    titled = case(Rules.preset("classic", clear_rank=8, lead_after_out="lowest-title"))
    assert (
        "That is so in round one"
        in calls.rule_on_moves(titled | {"turns": [["8", 1, 0, 1]]})["html"]
    )


def test_a_move_by_a_seat_that_has_gone_waits():
    turns = ("9", 1), ("9", 3, "", 4)
    assert "Eve leads next" in said("french", *turns, players=5)
    assert calls.rule_on_moves(case("french", *turns))["followed"] == 1


@pytest.mark.parametrize(
    "turn", [("9", 1, "X", None), ("9", 1, "", 8), ("5-5-6", 3), ("5-6-7", 4), ("5-6-JK", 3)]
)
def test_a_link_with_no_such_move_is_damaged(turn):
    with pytest.raises(Unreadable, match="damaged"):
        calls.open_link(pack(case("daifugo", turn)))
