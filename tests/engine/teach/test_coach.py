"""The coach repeats itself, blames only what it can show, and tells mistakes from luck."""

from random import Random

import pytest

from president import PASS, Match, Move, Position, Rules
from president.cards.deck import JOKER, SLOT
from president.cards.moves import Gift
from president.teach.coach import advice, analysis, measuring, rating, training
from tests.engine.helpers import NAMES, at, random_rules, random_turns
from tests.engine.seating import create, later_round, next_action

CLASSIC = Rules.preset("classic")


def known(hands, *arguments, **keywords):
    """A position in which every card that is in no hand has already been played."""
    return at(hands, *arguments, **keywords)._replace(hidden=())


def test_a_hint_finds_a_sure_win():
    hint = advice.hint(known("3 2 | 10 | J").view(0), NAMES)
    assert str(hint.reason) == (
        "Lead a 2. After leading a 2 you keep the lead right to your last play, and finish first. "
        "East has one card left. After leading a three that could be enough to go out at once. "
        "After leading a 2 it can't."
    )


def test_a_hint_says_when_it_is_close_and_when_there_is_no_choice():
    def said(*arguments, **keywords):
        return str(advice.hint(known(*arguments, **keywords).view(0), NAMES).reason)

    assert "is about as good." in said("AS 2S | 10 | J")
    assert said("3 4 | 10 | J", table="K") == "Pass. Nothing in your hand goes on a king."
    assert said("3 | 10 | J") == "Lead a three. You have no other move."


def test_the_coach_repeats_itself_whatever_the_unseen_cards():
    for seed in range(6):
        rng = Random(seed)
        turns = list(random_turns(Position.deal(random_rules(rng), 3 + seed, seed), rng))
        for position, move in turns[::5]:
            view = position.view(position.turn)
            other = view.imagine(rng).view(position.turn)
            assert advice.hint(view, NAMES) == advice.hint(other, NAMES)
            assert advice.verdict(view, move, NAMES) == advice.verdict(other, move, NAMES)


def test_the_coach_never_faults_its_own_hint_in_any_suits():
    resuited = 0
    deals = [Position.deal(Rules.preset(name), 4, 1) for name in ("classic", "two-deck", "french")]
    for position, _ in (turn for deal in deals for turn in random_turns(deal, Random(1))):
        view = position.view(position.turn)
        move = Move.of(advice.hint(view, NAMES).cards)
        group = position.groups[position.turn][SLOT[move.rank or "JK"]]
        twin = Move.of(group[::-1][: move.size - move.jokers] + (JOKER,) * move.jokers)
        if move.rank and not position.refusal(twin):
            resuited += twin != move
            verdict = advice.verdict(view, twin, NAMES)
            assert (verdict.cost, len(verdict.options)) == (0, len(advice.options(view)))
    assert resuited > 3


def test_throwing_away_a_sure_win_is_a_mistake_and_another_sure_win_is_not():
    position = known("3 A A A A 2 | 10 | J")
    verdicts = [
        advice.verdict(position.view(0), position.read(m), NAMES) for m in ("3", "AAAA", "2")
    ]
    assert [each.grade for each in verdicts] == ["mistake", "best", "best"]
    assert (verdicts[0].lesson, verdicts[0].options[0].place) == ("endgame", 1)


def test_a_forced_move_still_gets_an_expected_place():
    verdict = advice.verdict(known("3 4 | 10 | J", table="K").view(0), PASS, NAMES)
    assert (verdict.grade, verdict.made.place > 2) == ("forced", True)


def analysed(match, players, seat=0):
    states, actions, own = [match], [], {}
    while not match.position.over:
        mover, action = next_action(match, players)
        if mover == seat:
            own[len(actions)] = action
        actions.append(action)
        states.append(match := match.act(action))
    return analysis.analyse(states, actions, own, seat, NAMES)


def test_the_deal_the_choices_and_luck_add_up_to_the_place():
    explained = large = 0
    for seed in range(80):
        rules = Rules.preset(("classic", "two-deck", "tycoon", "french")[seed % 4])
        match = (
            later_round(rules, 4, seed, seed // 8 % 4)
            if seed // 4 % 2
            else Match.start(rules, 4, seed)
        )
        players = [
            create(("steady", "rash", "hoarder")[(seed + n) % 3], str(seed)) for n in range(4)
        ]
        found = analysed(match, players)
        arrivals = [each.verdict.options[0].place for each in found.decisions[1:]] + [found.place]
        luck = [
            new - each.verdict.made.place
            for each, new in zip(found.decisions, arrivals, strict=True)
        ]
        assert found.dealt + found.lost + sum(luck) == pytest.approx(found.place)
        swings = [change for change in luck if abs(change) >= analysis.SWING]
        assert {each.change for each in found.swings} <= set(swings)
        explained, large = explained + len(found.swings), large + len(swings)
    assert explained > 0.85 * large > 50


def test_the_same_chance_missed_again_counts_once():
    class Stubborn:
        def choose(self, view):
            return view.legal_moves()[-1]

    position = known("3 2 | 4 5 6 7 | 8 9 10 J", turn=1)
    match = Match(position, (0, 1, 2), 0, 1)
    found = analysed(match, [Stubborn(), create("steady", ""), create("steady", "")])
    mistakes = [each for each in found.decisions if each.verdict.grade == "mistake"]
    [counted] = [each for each in mistakes if each.is_counted_mistake]
    assert len(mistakes) > 1
    assert found.cost(counted) == pytest.approx(sum(each.verdict.cost for each in mistakes))


def test_chance_alone_is_seldom_called_clear():
    rng = Random(1)
    noise = ([rng.randint(-2, 2) for _ in range(60)] for _ in range(500))
    assert sum(map(measuring.is_clear, noise)) <= 3
    assert not measuring.is_clear([1, 1])
    assert not measuring.is_clear([-1] * 50)
    assert measuring.is_clear([1, 0] * 25)


def test_a_measure_is_the_same_on_every_run():
    position = known("4 6 6 J | 9 | 5 8 10 K | 7 8 Q A")
    found = measuring.measure(position.view(0), [position.read("4"), position.read("6 6")], 400)
    assert found == ([3.54, 2.5], 100, 1, [], None)


def test_two_equal_moves_have_no_clear_best():
    position = known("AS 2S | 10 | J")
    assert measuring.measure(position.view(0), position.legal_moves(), 1600).best is None


@pytest.mark.parametrize("gift", [False, True])
@pytest.mark.parametrize("preset", ["classic", "daifugo", "college"])
@pytest.mark.slow
def test_a_fresh_question_is_one_that_the_coach_and_playouts_agree_on(preset, gift):
    tries = (training.random_exercise(Rules.preset(preset), 4, seed, gift) for seed in range(40))
    view, offered, measured = next(filter(None, tries))
    size = len(offered[0].choice.cards) * gift
    assert offered[0] == advice.options(view, size)[0]
    if measured.deals:
        assert min(measured.places[1:]) - measured.places[0] >= measuring.SMALLEST_LEAD - 1e-9
    else:
        assert measured.sure == [0]
    assert isinstance(offered[0].choice, Gift) == gift
    assert not view.history and not any(view.known)


def test_the_same_place_is_worth_more_from_a_worse_deal_or_against_better_rivals():
    plain = rating.performance(2, 2.0, 4, "steady")
    assert rating.performance(2, 3.0, 4, "steady") > plain < rating.performance(2, 2.0, 4, "expert")
