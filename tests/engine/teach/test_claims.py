"""Statements about tricks and swaps, held against the game under any mix of rules."""

from itertools import combinations, islice
from random import Random

from hypothesis import given

from president import Match, Move, Position, Rules
from president.cards.deck import RANK_OF, without
from president.cards.moves import PASS
from president.game.steps import attempt
from president.teach.course import claims, round_claims
from tests.engine.helpers import NAMES, any_rules, any_seed, at, play, quick, random_turns

FOUR = NAMES[:4]


def step(position, moves):
    *earlier, last = moves.split(",")
    position = play(position, ",".join(earlier)) if earlier else position
    return attempt(position, position.read(last))


def reasons(position, moves):
    return {str(claim.text): claim.true for claim in claims.reasons(step(position, moves))}


@quick(30)
@given(any_rules, any_seed)
def test_every_refusal_has_one_true_reason_and_every_move_one_next_player(rules, seed):
    rng = Random(seed)
    for position, move in islice(random_turns(Position.deal(rules, 4, seed), rng), 25):
        hand = position.hand(position.turn)
        for tried in PASS, Move.of(rng.sample(hand, min(len(hand), rng.randint(1, 3)))):
            if (refused := attempt(position, tried)).refusal:
                offered = claims.reasons(refused)
                assert [each.true for each in offered].count(True) == 1
                assert all(str(each.text) and str(each.reason) for each in offered)
        made = attempt(position, move)
        turns = [claims.turn(made, FOUR, seat) for seat in range(4)]
        assert sum(each.true for each in turns) == (not made.after.over)
        assert all(str(each.reason) for each in turns)
        for claim in claims.cleared, claims.locked, claims.backwards, claims.bound:
            assert str(claim(made, FOUR, True).reason)


def test_where_you_must_play_that_is_never_offered_as_a_false_reason():
    position = at("9 K | J 4 | 8", must_play=True)
    assert reasons(position, "9, pass") == {
        "The hand can answer, so it has to": True,
        "The leader has to lay something": False,
    }
    assert "Nobody may pass while they have a legal play" not in reasons(position, "pass")


def test_a_run_that_is_too_weak_is_still_a_run():
    offered = reasons(at("7H 8H 9H 3D | 4C 5C 6C | K", runs="one-suit"), "7H 8H 9H, 4C 5C 6C")
    assert offered["It is too weak"]
    assert offered["It is neither a set nor a run"] is False


def test_the_reason_for_a_turn_names_the_rule_behind_it():
    def why(position, moves, seat):
        return str(claims.turn(step(position, moves), NAMES, seat).reason)

    hands = "5 9 | 6 J | 7 Q | 8 K"
    assert why(at(hands, one_turn_each=True), "5, 6", 0) == (
        "North has had their one turn in this trick."
    )
    assert why(at(hands, powers="5 turns"), "5", 3).startswith("Play now goes anticlockwise.")
    assert "may play on" in why(at(hands, owner_may_answer=True), "5, pass, pass, pass", 0)
    titled = at("5 | 6 | 7", lead_after_out="lowest-title", last_places=(0, 1, 2))
    assert "did worst last round" in why(titled, "5, pass, pass", 2)


def test_a_tables_own_titles_are_said():
    rules = Rules.preset("daifugo")
    claim = round_claims.title(rules, FOUR, "West", "president")
    assert (str(claim.text), claim.true) == ("West is Daifugō", False)
    assert str(claim.reason) == "West came fourth of four, and so is Daihinmin."
    assert str(round_claims.keeps(rules, FOUR, "North").reason).startswith("As Daifugō, North")


def test_the_order_of_suits_leaves_no_choice_between_equal_ranks():
    rules, hands = Rules.preset("classic", swap="1"), {"West": ("4C", "KC", "KS")}
    assert round_claims.gives(rules, FOUR, hands, "West", "North", ("KC",)).true
    ordered = rules.but(suit_order="C D H S")
    claim = round_claims.gives(ordered, FOUR, hands, "West", "North", ("KC",))
    assert (str(claim.text), claim.true) == ("West gives the king of clubs to North", False)
    assert str(claim.reason).endswith("which is the king of spades.")


def test_in_an_asked_swap_any_card_held_can_be_had():
    rules, hands = Rules.preset("college"), {"West": ("4C", "5D", "KC", "KS")}
    assert round_claims.gives(rules, FOUR, hands, "West", "North", ("4C", "5D")).true
    assert not round_claims.gives(rules, FOUR, hands, "West", "North", ("4C", "AD")).true
    asked = [round_claims.asks(rules, FOUR, hands, "North", rank).true for rank in "4A"]
    assert asked == [True, False]


@quick(25)
@given(any_rules, any_seed)
def test_claims_about_the_next_round_agree_with_a_match(rules, seed):
    match, rng = Match.start(rules, 3 + seed % 6, seed), Random(seed)
    while not match.position.over:
        match = match.play(rng.choice(match.position.legal_moves()))
    places, match = [NAMES[each] for each in match.results[0]], match.next_round()
    while exchange := match.pending:
        high, low = map(match.position.hand, (exchange.high, exchange.low))
        asking = match.asking
        match = match.ask(RANK_OF[low[0]]) if asking else match.give_back(high[: exchange.size])
    seats, dealer = [NAMES[each] for each in match.seating], NAMES[match.dealer]
    hands = dict(zip(seats, match.position.hands, strict=True))
    assert seats[match.position.turn] in round_claims.leaders(rules, seats, hands, dealer, places)
    for player in seats:
        assert round_claims.dealt(rules, seats, dealer, player, len(hands[player]), places).true
    for each in match.exchanges:
        low, high = seats[each.low], seats[each.high]
        dealt = {
            low: without(hands[low] + each.given, each.returned),
            high: without(hands[high] + each.returned, each.given),
        }
        assert round_claims.gives(rules, places, dealt, low, high, each.given).true
        assert round_claims.gives(rules, places, dealt, high, low, each.returned).true
        if rules.uses("give_back") and rules.suit_order:
            gifts = set(combinations(dealt[high], each.size))
            claimed = (round_claims.gives(rules, places, dealt, high, low, g) for g in gifts)
            assert len({str(claim.text) for claim in claimed if claim.true}) == 1
