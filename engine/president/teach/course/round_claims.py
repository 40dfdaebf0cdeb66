"""Statements about scores, the deal and the swap, each with its truth and an explanation.

Throughout, `places` lists the players of a finished round, best first.
"""

from collections.abc import Mapping, Sequence

from president.cards.deck import RANK_OF, Cards, grouped, in_order, same_ranks, without
from president.cards.moves import Gift
from president.cards.names import move_name
from president.game import dealing, standings, swap
from president.game.narration import ask_line, gift_line
from president.game.players import Player
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.rules.titles import Title, title_name
from president.rules.topics import Topic
from president.rules.wording import option_sentence, rule_sentence
from president.teach.course.claims import Claim, Names
from president.text.message import Argument, Message, Words, listed, sentences, series

Hands = Mapping[Player, Cards]
GiftCheck = tuple[bool, Words, Topic]


def title(rules: Rules, places: Names, player: Player, stated: Title) -> Claim:
    place, players = places.index(player), len(places)
    actual = standings.title(rules, players, place)
    name = title_name(rules, actual, "one")
    reason: Words = Message(
        "came-and-is", player=player, place=place + 1, count=players, title=name
    )
    second_last = place == players - 2 > 1
    if second_last and not standings.has_vices(rules, players):
        reason = sentences(reason, rule_sentence(rules, "vices-from"))
    text = Message("claim-title", player=player, title=title_name(rules, stated, "one"))
    return Claim(text, stated == actual, reason, "vices-from" if second_last else "titles")


def total(rules: Rules, rounds: Sequence[Names], player: Player, stated: int) -> Claim:
    came = [places.index(player) for places in rounds]
    scores = [standings.score(rules, len(rounds[0]), place) for place in came]
    working = f"{' + '.join(map(str, scores))} = " * (len(scores) > 1) + str(sum(scores))
    ordinals = listed(Message("ordinal", place=place + 1) for place in came)
    numbers = listed(str(place + 1) for place in came)
    reason = Message(
        "came-and-scores",
        player=player,
        places=ordinals,
        numbers=numbers,
        count=len(came),
        score=working,
    )
    text = Message("claim-total", player=player, total=stated)
    return Claim(
        text, stated == sum(scores), reason, "points" if rules.uses("points") else "scoring"
    )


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
    return Claim(
        Message("claim-keeps", player=player), true, _swap_duty(rules, places, player), "swap"
    )


def gives(
    rules: Rules, places: Names, hands: Hands, giver: Player, taker: Player, what: Cards | int
) -> Claim:
    """The claim that `giver` gives `what`, cards or a number, to `taker`. `hands` are as dealt."""
    exchange = _exchange_of(rules, places, giver)
    back = places.index(giver) < places.index(taker)
    text = _gift_text(rules, giver, taker, what, back)
    size, duty = what if isinstance(what, int) else len(what), _swap_duty(rules, places, giver)
    if not exchange:
        return Claim(text, False, duty, "swap")
    if exchange.size != size or places.index(taker) not in (exchange.low, exchange.high):
        fault = Message("wrong-partner" if exchange.size == size else "wrong-number")
        return Claim(text, False, sentences(fault, duty), "swap")
    if isinstance(what, int):
        return Claim(text, True, duty, "swap")
    hand = hands.get(giver, ())
    if back:
        return Claim(text, *_check_gift_back(rules, giver, hand, hands.get(taker, ()), what))
    return Claim(text, *_check_gift_up(rules, giver, hand, what))


def asks(rules: Rules, places: Names, hands: Hands, asker: Player, rank: str) -> Claim:
    """The claim that asking for `rank` first gets a card of it. `hands` are as dealt."""
    text = Message("claim-asks", player=asker, rank=rank)
    exchange = _exchange_of(rules, places, asker)
    if not exchange:
        return Claim(text, False, _swap_duty(rules, places, asker), "swap")
    if exchange.high != places.index(asker):
        return Claim(text, False, Message("only-higher-asks"), "takes")
    if not rules.uses("takes"):
        return Claim(text, False, option_sentence(rules, "takes"), "takes")
    giver = places[exchange.low]
    held = any(RANK_OF[card] == rank for card in hands.get(giver, ()))
    return Claim(text, held, ask_line(asker, giver, rank, held), "takes")


def chooses(rules: Rules, player: Player, back: bool, stated: bool) -> Claim:
    """The claim that a swap's higher player picks the cards they get (with `back`: give back)."""
    name = "give_back" if back else "takes"
    text = Message("claim-picks-return" if back else "claim-picks-gift", player=player, so=stated)
    actual = rules.uses(name) != back
    return Claim(text, stated == actual, option_sentence(rules, name), OPTIONS[name].topic)


def next_table(rules: Rules, seats: Names, places: Names, dealer: Player) -> tuple[Names, Player]:
    """The seating and the dealer after a round, or as they are if `places` is empty."""
    if not places:
        return seats, dealer
    seating = standings.next_seating(rules, seats, places)
    return seating, standings.next_dealer(rules, seats, places, dealer)


def hand_sizes(rules: Rules, seats: Names, dealer: Player, places: Names) -> dict[Player, int]:
    last_places = [seats.index(each) for each in places]
    sizes = dealing.hand_sizes(rules, len(seats), seats.index(dealer), last_places)
    return dict(zip(seats, sizes, strict=True))


def leaders(
    rules: Rules, seats: Names, hands: Hands, dealer: Player, places: Names
) -> list[Player]:
    """Who may lead the next round (round one if `places` is empty). `hands` are after the swap."""
    if not dealing.uses_first_lead(rules, range(len(places))):
        return [standings.later_leader(rules, places)]
    groups = [grouped(hands.get(player, ())) for player in seats]
    return [seats[seat] for seat in dealing.first_leaders(rules, groups, seats.index(dealer))]


def leads(rules: Rules, player: Player, leader: Player, round_one: bool) -> Claim:
    topic: Topic = "first-lead" if round_one else "next-lead"
    as_first = not round_one and rules.next_lead == "first-lead"
    reason = sentences(
        rule_sentence(rules, topic),
        rule_sentence(rules, "first-lead") if as_first else None,
        _that_is(leader, player, moved=False),
    )
    return Claim(Message("claim-leads", player=player), player == leader, reason, topic)


def deals(rules: Rules, player: Player, dealer: Player) -> Claim:
    that_is = _that_is(dealer, player, moved=rules.reseat and rules.dealer != "last")
    reason = sentences(rule_sentence(rules, "dealer"), that_is)
    return Claim(Message("claim-deals", player=player), player == dealer, reason, "dealer")


def seating(rules: Rules, stated: Names, actual: Names) -> Claim:
    start = actual.index(stated[0])
    true = [*actual[start:], *actual[:start]] == list(stated)
    reason = sentences(
        rule_sentence(rules, "reseat"), Message("so-they-sit", players=series(actual))
    )
    return Claim(Message("claim-seating", players=series(stated)), true, reason, "reseat")


def dealt(
    rules: Rules, seats: Names, dealer: Player, player: Player, stated: int, places: Names = ()
) -> Claim:
    """The claim that `player` is dealt `stated` cards. `places` is empty in round one."""
    count = hand_sizes(rules, seats, dealer, places)[player]
    each, spare = divmod(len(rules.deck), len(seats))
    text = Message("claim-dealt", player=player, count=stated)
    facts: dict[str, Argument] = {"deck": len(rules.deck), "player": player, "count": count}
    if not (spare and (rules.spare_cards == "set-aside" or (rules.uses("spare_cards") and places))):
        return Claim(text, stated == count, Message("dealt-so", dealer=dealer, **facts), "deal")
    reason = Message("dealt-with-spare", each=each, spare=spare, how=rules.spare_cards, **facts)
    return Claim(text, stated == count, reason, "spare-cards")


def _that_is(actual: Player, stated: Player, moved: bool) -> Message:
    id = "that-is" if stated == actual else "that-is-not"
    return Message(id, actual=actual, stated=stated, moved=moved)


def _gift_text(
    rules: Rules, giver: Player, taker: Player, what: Cards | int, back: bool
) -> Message:
    """Word a claim about a gift: "may give" if a player chooses the cards, or else "gives"."""
    if isinstance(what, int):
        return gift_line(giver, taker, what, back)
    if back:
        id = "gives-back" if rules.uses("give_back") else "claim-may-return"
    else:
        id = "claim-may-be-asked" if rules.uses("takes") else "gives"
    return Message(id, player=giver, taker=taker, cards=_gift_name(rules, what))


def _gift_name(rules: Rules, cards: Cards) -> Words:
    return move_name(Gift(in_order(cards)), bool(rules.suit_order))


def _check_gift_up(rules: Rules, giver: Player, hand: Cards, cards: Cards) -> GiftCheck:
    held, lacks = without(hand, cards) is not None, Message("must-hold-gift", player=giver)
    if rules.uses("takes"):
        return held, sentences(None if held else lacks, option_sentence(rules, "takes")), "takes"
    due, true = swap.strongest(rules, hand, len(cards)), swap.is_strongest(rules, hand, cards)
    forced = Message("strongest-must-go", cards=_gift_name(rules, due))
    if true:
        return True, forced, "swap"
    if held and same_ranks(cards, due):
        return False, sentences(Message("suit-breaks-tie"), forced), "suit-order"
    fault = Message("holds-stronger", player=giver) if held else lacks
    return False, sentences(fault, forced), "swap"


def _check_gift_back(
    rules: Rules, giver: Player, hand: Cards, lower_hand: Cards, cards: Cards
) -> GiftCheck:
    if rules.uses("give_back"):
        due, true = swap.weakest(rules, hand, len(cards)), swap.is_weakest(rules, hand, cards)
        tie = not true and without(hand, cards) is not None and same_ranks(cards, due)
        forced = Message("weakest-must-go", cards=_gift_name(rules, due))
        return true, sentences(Message("suit-breaks-tie") if tie else None, forced), "give-back"
    held = (
        without(hand + lower_hand, cards) is not None
        if rules.uses("takes")
        else swap.may_return(rules, hand, lower_hand, cards)
    )
    reason = Message("may-return-any" if held else "must-hold-gift", player=giver, count=len(cards))
    return held, reason, "swap"


def _exchange_of(rules: Rules, places: Names, player: Player) -> swap.Exchange | None:
    exchanges = swap.exchanges(rules, range(len(places)))
    return next((each for each in exchanges if places.index(player) in each[:2]), None)


def _swap_duty(rules: Rules, places: Names, player: Player) -> Message:
    place = places.index(player)
    code = standings.title(rules, len(places), place)
    title = title_name(rules, code, "one")
    if rules.swap == "3+2+1":  # Only some Citizens swap, so name the place too.
        title = Message("placed-as", title=code, name=title, place=place + 1)
    if not (exchange := _exchange_of(rules, places, player)):
        return Message("swaps-nothing", player=player, title=title)
    partner = places[exchange.low + exchange.high - place]
    return Message("swaps-with", player=player, title=title, count=exchange.size, partner=partner)
