"""Statements about what happens between rounds. `places` lists the players best first."""

from collections.abc import Mapping, Sequence

from president.cards.deck import Cards, grouped, in_order, without
from president.cards.names import cards_name
from president.game import dealing, standings, swap
from president.game.narration import gift_line
from president.game.players import Player
from president.rules.ruleset import Rules
from president.rules.titles import Title
from president.rules.topics import Topic
from president.rules.wording import rule_sentence
from president.teach.claims import Claim, Names
from president.text.message import Message, Words, listed, sentences, series

Hands = Mapping[Player, Cards]


def title(rules: Rules, places: Names, player: Player, stated: Title) -> Claim:
    place, players = places.index(player), len(places)
    actual = standings.title(rules, players, place)
    reason: Words = Message(
        "came-and-is", player=player, place=place + 1, count=players, title=actual
    )
    second_last = place == players - 2 > 1
    if second_last and not standings.has_vices(rules, players):
        reason = sentences(reason, rule_sentence(rules, "vices-from"))
    text = Message("claim-title", player=player, title=stated)
    return Claim(text, stated == actual, reason, "vices-from" if second_last else "titles")


def total(rules: Rules, rounds: Sequence[Names], player: Player, stated: int) -> Claim:
    came = [places.index(player) for places in rounds]
    scores = [standings.score(rules, len(rounds[0]), place) for place in came]
    working = f"{' + '.join(map(str, scores))} = " * (len(scores) > 1) + str(sum(scores))
    ordinals = listed(Message("ordinal", place=place + 1) for place in came)
    reason = Message("came-and-scores", player=player, places=ordinals, score=working)
    text = Message("claim-total", player=player, total=stated)
    return Claim(text, stated == sum(scores), reason, "scoring")


def winner(rules: Rules, rounds: Sequence[Names], player: Player) -> Claim:
    best, reason = standings.best(rules, rounds), rule_sentence(rules, "scoring")
    if best:
        mine, top = (standings.total(rules, rounds, each) for each in (player, best[0]))
        lowest = standings.lowest_wins(rules)
        standing = (
            Message("has-best-total", player=player, total=mine, lowest=lowest)
            if mine == top
            else Message("has-worse-total", player=player, total=mine, winner=best[0], best=top)
        )
        reason = sentences(Message("total-wins", lowest=lowest, tied=len(best) > 1), standing)
    return Claim(Message("claim-winner", player=player), player in best, reason, "scoring")


def keeps(rules: Rules, places: Names, player: Player) -> Claim:
    true = _exchange_of(rules, places, player) is None
    return Claim(Message("claim-keeps", player=player), true, _duty(rules, places, player), "swap")


def gives(
    rules: Rules, places: Names, hands: Hands, giver: Player, taker: Player, what: Cards | int
) -> Claim:
    """`hands` are as dealt."""
    exchange = _exchange_of(rules, places, giver)
    back = places.index(giver) < places.index(taker)
    text = gift_line(giver, taker, what, back)
    if back and not isinstance(what, int):
        text = Message("claim-may-return", player=giver, taker=taker, cards=cards_name(what))
    size, duty = what if isinstance(what, int) else len(what), _duty(rules, places, giver)
    if not exchange:
        return Claim(text, False, duty, "swap")
    if exchange.size != size or places.index(taker) not in (exchange.low, exchange.high):
        fault = Message("wrong-partner" if exchange.size == size else "wrong-number")
        return Claim(text, False, sentences(fault, duty), "swap")
    if isinstance(what, int):
        return Claim(text, True, duty, "swap")
    lower_hand = hands.get(taker if back else giver, ())
    if back:
        held = swap.may_return(rules, hands.get(giver, ()), lower_hand, what)
        reason = Message("may-return-any" if held else "must-hold-gift", player=giver, count=size)
        return Claim(text, held, reason, "swap")
    true = swap.is_strongest(rules, lower_hand, what)
    due = swap.strongest(rules, lower_hand, size)
    held = without(lower_hand, what) is not None
    why_not = Message("holds-stronger" if held else "must-hold-gift", player=giver)
    forced = Message("strongest-must-go", cards=cards_name(in_order(due)))
    return Claim(text, true, sentences(None if true else why_not, forced), "swap")


def first_leaders(rules: Rules, seats: Names, hands: Hands, dealer: Player) -> list[Player]:
    """Who may lead round one, as far as `hands` show."""
    groups = [grouped(hands.get(player, ())) for player in seats]
    return [seats[seat] for seat in dealing.first_leaders(rules, groups, seats.index(dealer))]


def leads(rules: Rules, player: Player, leader: Player, round_one: bool) -> Claim:
    topic: Topic = "first-lead" if round_one else "next-lead"
    that_is = Message(
        "that-is" if player == leader else "that-is-not", actual=leader, stated=player, moved=False
    )
    reason = sentences(rule_sentence(rules, topic), that_is)
    return Claim(Message("claim-leads", player=player), player == leader, reason, topic)


def deals(rules: Rules, player: Player, dealer: Player) -> Claim:
    that_is = Message(
        "that-is" if player == dealer else "that-is-not",
        actual=dealer,
        stated=player,
        moved=rules.reseat and rules.dealer != "last",
    )
    reason = sentences(rule_sentence(rules, "dealer"), that_is)
    return Claim(Message("claim-deals", player=player), player == dealer, reason, "dealer")


def seating(rules: Rules, stated: Names, actual: Names) -> Claim:
    start = actual.index(stated[0])
    true = [*actual[start:], *actual[:start]] == list(stated)
    reason = sentences(
        rule_sentence(rules, "reseat"), Message("so-they-sit", players=series(actual))
    )
    return Claim(Message("claim-seating", players=series(stated)), true, reason, "reseat")


def dealt(rules: Rules, seats: Names, dealer: Player, player: Player, stated: int) -> Claim:
    count = dealing.recipients(rules, len(seats), seats.index(dealer)).count(seats.index(player))
    reason = Message("dealt-so", deck=len(rules.deck), dealer=dealer, player=player, count=count)
    return Claim(
        Message("claim-dealt", player=player, count=stated), stated == count, reason, "deal"
    )


def _exchange_of(rules: Rules, places: Names, player: Player) -> swap.Exchange | None:
    exchanges = swap.exchanges(rules, range(len(places)))
    return next((each for each in exchanges if places.index(player) in each[:2]), None)


def _duty(rules: Rules, places: Names, player: Player) -> Message:
    place = places.index(player)
    title = standings.title(rules, len(places), place)
    if not (exchange := _exchange_of(rules, places, player)):
        return Message("swaps-nothing", player=player, title=title)
    partner = places[exchange.low + exchange.high - place]
    return Message("swaps-with", player=player, title=title, count=exchange.size, partner=partner)
