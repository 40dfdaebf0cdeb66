"""Statements about what happens between rounds. `places` lists names, best first."""

from collections.abc import Sequence

from president.cards.deck import Cards, in_order, same_ranks, without
from president.cards.names import COUNTS, PLACES, cards_name, counted, does, listed, whom
from president.game import dealing, standings, swap
from president.game.narration import gift
from president.rules import topics
from president.rules.ruleset import Rules
from president.teach.claims import Claim


def title(rules: Rules, places: Sequence[str], player: str, stated: str) -> Claim:
    place = places.index(player)
    actual = standings.title(rules, len(places), place)
    reason = f"{player} came {PLACES[place]} of {COUNTS[len(places)]}, and so is {_a(actual)}."
    second_last = place == len(places) - 2 > 1
    if second_last and not standings.has_vices(rules, len(places)):
        reason += f" {topics.sentence(rules, 'vices-from')}"
    topic = "vices-from" if second_last else "titles"
    return Claim(does(player, f"are {_a(stated)}"), stated == actual, reason, topic)


def total(rules: Rules, rounds: Sequence[Sequence[str]], player: str, stated: int) -> Claim:
    scores = [standings.score(rules, len(places), places.index(player)) for places in rounds]
    came = listed(PLACES[places.index(player)] for places in rounds)
    working = f"{' + '.join(map(str, scores))} = " if len(scores) > 1 else ""
    reason = f"{player} came {came}, which scores {working}{sum(scores)}."
    return Claim(
        does(player, f"have a total of {stated}"), stated == sum(scores), reason, "scoring"
    )


def winner(rules: Rules, rounds: Sequence[Sequence[str]], player: str) -> Claim:
    best = standings.best(rules, rounds)
    reason = topics.sentence(rules, "scoring")
    if best:
        mine, top = (standings.total(rules, rounds, each) for each in (player, best[0]))
        which = "lowest" if rules.scoring == "penalties" else "highest"
        shared = ", and ties share the win" if len(best) > 1 else ""
        reason = f"The {which} total wins{shared}. {does(player, 'have')} {mine}"
        reason += (
            f", and nobody has {'less' if which == 'lowest' else 'more'}."
            if mine == top
            else f", but {does(best[0], 'have')} {top}."
        )
    return Claim(does(player, "have the best total"), player in best, reason, "scoring")


def keeps(rules: Rules, places: Sequence[str], player: str) -> Claim:
    exchange = _exchange_of(rules, places, player)
    reason = _duty(rules, places, player)
    return Claim(does(player, "swap nothing"), exchange is None, reason, "swap")


def gives(
    rules: Rules,
    places: Sequence[str],
    hands: dict[str, Cards],
    giver: str,
    taker: str,
    what: Cards | int,
) -> Claim:
    """`hands` are as dealt, weakest first."""
    exchange = _exchange_of(rules, places, giver)
    back = places.index(giver) < places.index(taker)
    text = gift(giver, taker, what, back).rstrip(".")
    if back and not isinstance(what, int):
        text = f"{giver} may give {cards_name(what)} back to {whom(taker)}"
    size = what if isinstance(what, int) else len(what)
    true = exchange is not None and exchange.size == size
    true &= exchange is not None and taker in (places[exchange.low], places[exchange.high])
    reason = _duty(rules, places, giver)
    if exchange and not true:
        reason = f"That is the wrong {'partner' if exchange.size == size else 'number'}. {reason}"
    if true and not isinstance(what, int):
        due = hands.get(taker if back else giver, ())[-size:]
        if back:
            true = without(hands.get(giver, ()) + due, what) is not None
            reason = (
                f"{giver} may return any {counted(size, 'card')}, even from those just received."
                if true
                else f"{giver} can only give cards that they hold."
            )
        else:
            true = same_ranks(what, due)
            reason = (
                f"There is no choice: the strongest must go, which is {cards_name(in_order(due))}."
            )
            if not true:
                reason = f"{giver} holds something stronger. {reason}"
    return Claim(text, true, reason, "swap")


def leads(rules: Rules, player: str, leader: str, round_one: bool) -> Claim:
    topic = "first-lead" if round_one else "next-lead"
    reason = f"{topics.sentence(rules, topic)} That is {whom(leader)}{_not(player, leader)}."
    return Claim(does(player, "lead"), player == leader, reason, topic)


def deals(rules: Rules, player: str, dealer: str) -> Claim:
    moved = ", once everyone has changed seats" if rules.reseat and rules.dealer != "last" else ""
    reason = (
        f"{topics.sentence(rules, 'dealer')} That is {whom(dealer)}{_not(player, dealer)}{moved}."
    )
    return Claim(does(player, "deal"), player == dealer, reason, "dealer")


def seating(rules: Rules, stated: Sequence[str], actual: Sequence[str]) -> Claim:
    start = actual.index(stated[0])
    true = [*actual[start:], *actual[:start]] == list(stated)
    reason = f"{topics.sentence(rules, 'reseat')} So they sit {', '.join(actual)}."
    return Claim(f"Clockwise, they sit {', '.join(stated)}", true, reason, "reseat")


def dealt(rules: Rules, seats: Sequence[str], dealer: str, player: str, stated: int) -> Claim:
    count = dealing.recipients(rules, len(seats), seats.index(dealer)).count(seats.index(player))
    reason = (
        f"The {len(rules.deck)} cards go out one at a time, starting left of {whom(dealer)}, "
        f"so {whom(player)} will hold {count}."
    )
    return Claim(does(player, f"are dealt {stated} cards"), stated == count, reason, "decks")


def _not(stated: str, actual: str) -> str:
    return "" if stated == actual else f", not {whom(stated)}"


def _a(name: str) -> str:
    return "a Citizen" if name == "Citizen" else name


def _exchange_of(rules: Rules, places: Sequence[str], player: str) -> swap.Exchange | None:
    exchanges = swap.exchanges(rules, range(len(places)))
    return next((each for each in exchanges if places.index(player) in each[:2]), None)


def _duty(rules: Rules, places: Sequence[str], player: str) -> str:
    role = _a(standings.title(rules, len(places), places.index(player)))
    if not (exchange := _exchange_of(rules, places, player)):
        return f"As {role} at this table, {does(player, 'swap')} nothing."
    partner = places[exchange.low + exchange.high - places.index(player)]
    return f"As {role}, {does(player, 'swap')} {counted(exchange.size, 'card')} with {partner}."
