"""Write a generated drill as a quiz question, with every answer that the format could offer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations, permutations
from operator import or_
from typing import Any

from president import Rules
from president.cards.deck import RANK_OF, in_order, without
from president.game import standings
from president.game.players import DEFAULT_NAMES, Player
from president.game.stated import must_say_order
from president.game.steps import Step
from president.rules.topics import Topic
from president.teach.drills.drill import Drill, LegalitySituation, MovesSituation, SeatsSituation
from president.text.message import Message, say
from president_site.content.checks.round_questions import TITLES
from president_site.content.schema import DIRECTIONS

QuestionData = dict[str, Any]

_LARGEST_GIFT = 3


def question_for(rules: Rules, topic: Topic, drill: Drill) -> QuestionData:
    """The drill as the data of a quiz question. Its answers have no `right` yet."""
    match drill.situation:
        case LegalitySituation() as tries:
            return _legal(tries)
        case MovesSituation(steps):
            return _next(rules, steps)
        case SeatsSituation() as seats:
            return _between_rounds(rules, topic, seats)


def _legal(tries: LegalitySituation) -> QuestionData:
    position, hand = tries.steps[0].before, tries.hand
    if position.opening:  # In a quiz file, a hand with the starting card marks the first lead.
        held = (Counter(step.move.cards) for step in tries.steps)
        hand = in_order(reduce(or_, held, Counter([position.opening])).elements())
    table = position.table
    keys = _unless_blank(
        table=table and str(table),
        beneath=list(map(str, tries.beneath)),
        hand=" ".join(hand),
        out_of_turn=position.trick.mover == "out-of-turn",
    )
    if position.reversed or (table and must_say_order(position.rules, table)):
        keys["reversed"] = position.reversed
    return keys | {"answers": [{"play": str(step.move)} for step in tries.steps]}


def _next(rules: Rules, steps: Sequence[Step]) -> QuestionData:
    first, last = steps[0].before, steps[-1].after
    names = _names(DEFAULT_NAMES[: first.players])
    spare = list(without(rules.deck, tuple(c for step in steps for c in step.move.cards)) or ())
    spare.sort(key=lambda card: rules.order().index(RANK_OF[card]))
    hands = {}
    for seat, name in enumerate(names):
        own = [step for step in steps if step.before.turn == seat]
        kept = spare[seat : seat + 1] if not own or own[-1].just_played().hand(seat) else []
        hands[name] = " ".join(in_order([*(c for step in own for c in step.move.cards), *kept]))
    facts = "cleared", "reversed", "locked", "must_match"
    placed = [name for seat, name in enumerate(names) if seat in last.places]
    return {
        "prompt": say(Message("drill-next")),  # The drill's own prompt would repeat the hands.
        "ask": "next",
        "hands": hands,
        **_unless_blank(last_round=[names[seat] for seat in first.last_places]),
        "lead": names[first.turn],
        "moves": [{names[step.before.turn]: str(step.move)} for step in steps],
        "answers": [
            *({"turn": name} for name in names),
            *({fact: value} for fact in facts for value in (True, False)),
            *({"direction": way} for way in DIRECTIONS),
            *_titles(rules, placed),
        ],
    }


def _between_rounds(rules: Rules, topic: Topic, seats: SeatsSituation) -> QuestionData:
    players, places = _names(seats.players), _names(seats.places)
    hands = {say(player): " ".join(cards) for player, cards in seats.hands.items()}
    if topic == "titles":
        return {"ask": "titles", "places": places, "answers": [*_titles(rules, places)]}
    if topic in ("scoring", "points"):
        totals = range(-len(places), 2 * len(places))
        own = standings.total(rules, [places], players[0])
        answers = [{"player": players[0], "total": n} for n in sorted({*totals, own})]
        return {"ask": "scores", "rounds": [places], "answers": answers}
    if topic in ("swap", "vices-from", "takes", "give-back"):
        answers = [*_swaps(rules, places, hands)]
        return {"ask": "swap", "places": places, **_unless_blank(hands=hands), "answers": answers}
    if topic in ("first-lead", "next-lead"):
        answers = [{"leads": name} for name in players]
    elif topic in ("decks", "spare-cards"):
        share = len(rules.deck) / len(players)
        sizes = sorted(range(1, len(rules.deck) // 2), key=lambda size: abs(size - share))
        answers = [{"player": players[0], "dealt": size} for size in sizes]
    else:
        answers = [*({"deals": n} for n in players), *_seatings(players, places)] if places else []
    keys = _unless_blank(places=places, dealer=seats.dealer and say(seats.dealer), hands=hands)
    return {"ask": "seats", "players": players, **keys, "answers": answers}


def _unless_blank(**keys: object) -> QuestionData:
    return {key: value for key, value in keys.items() if value}


def _titles(rules: Rules, names: Sequence[str]) -> Iterator[QuestionData]:
    titles = TITLES if isinstance(rules.titles, str) else dict.fromkeys(rules.titles)
    return ({"player": name, "title": title} for name in names for title in titles)


def _swaps(rules: Rules, places: Sequence[str], hands: dict[str, str]) -> Iterator[QuestionData]:
    high, low, sizes = places[0], places[-1], range(1, _LARGEST_GIFT + 1)
    if hands:
        yield from ({"player": high, "asks": rank} for rank in rules.ranks)
        gifts = (gift for size in sizes for gift in combinations(hands[high].split(), size))
        yield from ({"from": high, "to": low, "cards": " ".join(gift)} for gift in gifts)
        return
    yield from ({"keeps": name} for name in places)
    for giver, taker in permutations(places, 2):
        yield from ({"from": giver, "to": taker, "count": size} for size in sizes)


def _seatings(players: list[str], places: list[str]) -> Iterator[QuestionData]:
    orders = players, places, [places[0], *places[:0:-1]]
    return ({"seating": list(order)} for order in dict.fromkeys(map(tuple, orders)))


def _names(players: Iterable[Player]) -> list[str]:
    return list(map(say, players))
