"""The coach tells the truth, repeats itself, and blames only what it can show."""

import re
from random import Random
from typing import get_args

import pytest

from president import PASS, IllegalMove, Move, Position, Rules
from president.bots import expert
from president.cards import names
from president.cards.deck import JOKER, RANK_OF, SLOT, without
from president.rules.wording import play_name
from president.teach import coach, hints
from president.text.message import Message
from tests.engine.helpers import at, random_rules, random_turns


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(expert, "BUDGET", 500)
    monkeypatch.setattr(coach, "CONFIRMING_BUDGET", 500)
    monkeypatch.setattr(coach, "ESTIMATING_BUDGET", 100)


PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
GIFT_MOTIVES = sum(motive.startswith("give-") for motive in get_args(hints.Motive))


def cards_name(cards):
    return str(names.cards_name(cards))


def turns(seeds):
    for seed in seeds:
        rng = Random(seed)
        yield from random_turns(Position.deal(random_rules(rng), 3 + seed % 6, seed), rng)


def claims(position, move):
    """Each thing that the coach may say, and how to check it with every hand in sight."""
    seat, rules, after = position.turn, position.rules, position.play(move)
    order, banned = rules.order(position.reversed), rules.barred(position.reversed)
    hand = position.hand(seat)
    held = [RANK_OF[card] for card in hand]
    kept = [card for card in after.hand(seat) if RANK_OF[card] == move.rank]
    plays = [each for each in position.legal_moves() if each.size]
    free = [place for place, taker in enumerate(position.places) if taker is None]
    events = position.events(move)

    def none_weaker(ranks):
        return min(ranks, key=order.index) == move.rank

    def splits(play):
        return set(map(RANK_OF.get, play.cards)) & {*map(RANK_OF.get, without(hand, play.cards))}

    def leads_after_forced_passes():
        now = after
        while now.table and not now.jumps() and (now.turn == seat or now.legal_moves() == [PASS]):
            now = now.play(PASS)
        return not now.table and now.turn == seat

    def dooms(play):
        rest = [RANK_OF[card] for card in position.play(play).hand(seat)]
        return set(rest) <= set(banned) if rest else {*map(RANK_OF.get, play.cards)} & set(banned)

    return {
        "Nothing in your hand goes": lambda: not plays,
        "That ends the trick, and": lambda: not after.table and after.turn == seat,
        f"A run gets rid of {Message('number', count=move.size)} cards": lambda: not move.rank,
        "The lead moves on": lambda: not after.table and after.turn != seat,
        "sets you up to finish on a forbidden": lambda: all(map(dooms, plays)),
        "would split one of": lambda: all(map(splits, plays)),
        "You could answer": lambda: position.table and plays,
        f"you finish {PLACES[free[0]]}": lambda: after.places[free[0]] == seat,
        f"forbidden finish, so you come {PLACES[free[-1]]}": lambda: after.places[free[-1]] == seat,
        "that play is forbidden": lambda: {*map(RANK_OF.get, move.cards)} & set(banned),
        "That is a revolution": lambda: after.trick.revolution != position.trick.revolution,
        "ends the trick at once": lambda: not after.table and after.turn == seat,
        "Nobody can have an answer": leads_after_forced_passes,
        "too few cards left": lambda: any(0 < len(hand) < move.size for hand in position.hands),
        "round for this trick": lambda: any(each.kind == "flipped" for each in events),
        "miss a turn": lambda: any(each.kind == "skipped" and each.seat != seat for each in events),
        "spend a joker": lambda: JOKER in move.cards,
        f"leaves you {cards_name(kept)}.": lambda: kept,
        "hold nothing weaker": lambda: none_weaker(held),
        "no weaker answer": lambda: none_weaker([play.rank for play in plays]),
        "rid of a whole rank": lambda: not kept,
    }


def test_whatever_the_move_its_reason_is_true_and_its_idea_names_no_card():
    said = set()
    ranks = "|".join(str(names.rank_name(rank)) for rank in SLOT)
    names_a_rank = re.compile(rf"\b({ranks}|two|\d+)s?\b", re.IGNORECASE)
    for position, move in turns(range(70)):
        hint = hints.for_move(position.view(position.turn), move)
        idea, reason = str(hint.idea), str(hint.reason)
        checks = [check for phrase, check in claims(position, move).items() if phrase in reason]
        assert len(checks) == 1, reason
        assert checks[0](), (reason, position, position.rules)
        assert (str(play_name(position.rules, move)) if move.size else "Pass") in reason.split(
            ". ", maxsplit=1
        )[0]
        assert position.reversed or "reversed" not in reason
        assert not names_a_rank.search(idea)
        said.add(checks[0].__code__)
    in_turn = set(get_args(hints.Motive)) - {"let-go"}
    assert len(said) == len(in_turn) - GIFT_MOTIVES


def test_a_hint_speaks_of_no_sets_that_the_hand_lacks():
    position = at("4 9 K | 6 7 8 | 6 7 8")
    assert "set" not in str(hints.for_move(position.view(0), position.read("9")).reason)


def test_a_hint_follows_a_revolution():
    position = at("4 5 9 K K | 6 7 8 J Q | 6 7 8 J Q", revolution=True, reversed=True)
    reason = str(hints.for_move(position.view(0), position.read("K K")).reason)
    assert reason.startswith("Lead two kings. With the order reversed, you hold nothing weaker")


def test_a_hint_finds_a_sure_win():
    hint = coach.hint(at("3 2 | 10 | J").view(0))
    assert hint.move.rank == "2"
    assert str(hint.reason) == "Lead a 2. Nobody can have an answer, so you will lead next."


def test_the_coach_repeats_itself_whatever_the_unseen_cards(hasty):
    for position, move in list(turns(range(4)))[::5]:
        view = position.view(position.turn)
        other = view.imagine(Random(1)).view(position.turn)
        assert coach.hint(view) == coach.hint(other)
        assert coach.assess(view, move) == coach.assess(other, move)


def test_the_coach_never_faults_its_own_hint_in_any_suits(hasty):
    resuited = 0
    deals = [Position.deal(Rules.preset(name), 4, 1) for name in ("classic", "two-deck", "french")]
    for position, _ in (turn for deal in deals for turn in random_turns(deal, Random(1))):
        view = position.view(position.turn)
        move = coach.hint(view).move
        group = position.groups[position.turn][SLOT[move.rank or "JK"]]
        twin = Move.of(group[::-1][: move.size - move.jokers] + (JOKER,) * move.jokers)
        if move.rank and not position.refusal(twin):
            resuited += twin != move
            verdict = coach.assess(view, twin)
            assert (verdict.mistake, verdict.cost, verdict.best) == (False, 0, twin)
            assert 1 <= verdict.expected == verdict.best_expected <= position.players
    assert resuited > 3


def test_throwing_away_a_sure_win_is_a_mistake():
    position = at("3 2 | 10 | J")
    verdict = coach.assess(position.view(0), position.read("3"))
    assert (verdict.mistake, verdict.best.rank, verdict.best_expected) == (True, "2", 1)
    assert verdict.cost == verdict.expected - 1 > 0.5
    assert str(verdict.reason).startswith("Playing a three costs about")


def test_one_of_two_sure_wins_is_no_mistake():
    position = at("3 A A A A 2 | 10 | J")
    for move in "A A A A", "2":
        verdict = coach.assess(position.view(0), position.read(move))
        assert (verdict.mistake, verdict.expected) == (False, 1)


def test_a_forced_move_still_gets_an_expected_place():
    verdict = coach.assess(at("3 4 | 10 | J", table="K").view(0), PASS)
    assert str(verdict.reason) == "You had no other move."
    assert verdict.expected > 2


def test_an_illegal_move_is_not_assessed():
    with pytest.raises(IllegalMove):
        coach.assess(at("3 4 | 10 | J").view(0), PASS)


def test_chance_alone_is_seldom_called_a_mistake():
    rng = Random(1)
    noise = ([rng.randint(-2, 2) for _ in range(60)] for _ in range(500))
    assert sum(map(coach.is_clear, noise)) <= 3
    assert not coach.is_clear([1, 1])
    assert not coach.is_clear([-1] * 50)
    assert coach.is_clear([1, 0] * 25)


def test_the_reason_for_a_gift_is_true(hasty):
    said = set()
    for seed in range(40):
        position = Position.deal(Rules.preset("classic"), 4, seed)
        hint = coach.swap_hint(position._replace(last_places=(0, 1, 2, 3)).view(0), 2)
        move, reason = hint.move, str(hint.reason)
        hand = position.hand(0)
        kept = [RANK_OF[card] for card in without(hand, move.cards)]
        assert reason.startswith(f"Give back {cards_name(move.cards)}.")
        if "nothing weaker" in reason:
            assert cards_name(hand[:2]) == cards_name(move.cards)
        if "splits no set" in reason:
            assert not any(RANK_OF[card] in kept for card in move.cards)
        said.add(reason.split(". ")[1][:9])
    assert len(said) == GIFT_MOTIVES
