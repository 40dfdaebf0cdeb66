"""Tell players with real cards what to do before a round. `names` is indexed by player number."""

from collections.abc import Iterator, Sequence

from president.cards.names import card_name
from president.game import dealing, standings, swap
from president.game.tally import Tally
from president.rules.titles import title_name
from president.rules.topics import Topic
from president.rules.wording import option_sentence
from president.text.message import Message, Words, listed, sentences, series


def steps(tally: Tally, names: Sequence[Words]) -> Iterator[tuple[Topic, Words]]:
    """Yield each instruction with its rule, in the order that they are carried out."""
    if tally.results and tally.playing != set(tally.last_places):
        yield "titles", _changed_table(tally, names)
    yield "reseat", _seats(tally, names)
    yield "dealer", _deal(tally, names)
    for words in _swaps(tally, names):
        yield "swap", words
    yield "next-lead" if tally.titled else "first-lead", _lead(tally, names)


def leader(tally: Tally) -> int | None:
    """Who leads the next round, or None if that depends on who holds the starting card."""
    if not dealing.uses_first_lead(tally.rules, tally.titled):
        return standings.later_leader(tally.rules, tally.titled)
    return None if tally.rules.starting_card else standings.left_of(tally.seating, tally.dealer)


def _spare_cards(tally: Tally) -> int:
    return len(tally.rules.deck) % len(tally.seating)


def _changed_table(tally: Tally, names: Sequence[Words]) -> Words:
    """Say who has joined or left since the last round, and what that does to the titles."""
    rules, titled = tally.rules, tally.titled
    away = [names[player] for player in tally.last_places if player not in tally.playing]
    new = [names[player] for player in tally.newcomers]
    gone = Message("pad-gone", players=listed(away), count=len(away)) if away else None
    if not titled:
        return sentences(gone, Message("pad-afresh"))
    titles = (title_name(rules, standings.title(rules, len(titled), n)) for n in range(len(titled)))
    holders = (
        Message("pad-holder", player=names[player], title=title)
        for player, title in zip(titled, titles, strict=True)
    )
    is_safe = rules.president_falls and not tally.president_may_fall
    return sentences(
        gone,
        Message("pad-come", players=listed(new), count=len(new)) if new else None,
        Message("pad-titles-now", holders=series(holders)),
        Message("pad-cannot-fall", player=names[titled[0]]) if is_safe else None,
    )


def _seats(tally: Tally, names: Sequence[Words]) -> Words:
    if not (tally.newcomers or tally.rules.reseat):
        return Message("pad-same-seats")
    return Message("pad-seats", players=series(names[player] for player in tally.seating))


def _deal(tally: Tally, names: Sequence[Words]) -> Words:
    rules, count = tally.rules, _spare_cards(tally)
    deals = Message("pad-deals", player=names[tally.dealer])
    if count and rules.spare_cards == "set-aside":
        return sentences(deals, Message("table-set-aside", count=count))
    if count and rules.spare_cards == "to-lowest" and tally.titled:
        return sentences(deals, option_sentence(rules, "spare_cards"))
    return deals


def _swaps(tally: Tally, names: Sequence[Words]) -> Iterator[Words]:
    rules = tally.rules
    exchanges = swap.exchanges(rules, tally.titled)
    for each in exchanges:
        who: dict[str, Words] = {"low": names[each.low], "high": names[each.high]}
        yield sentences(
            Message("pad-gives", how=rules.takes, count=each.size, **who),
            Message("pad-gives-back", how=rules.give_back, count=each.size, **who),
        )
    if tally.titled and not exchanges:
        yield Message("nobody-swaps")


def _lead(tally: Tally, names: Sequence[Words]) -> Words:
    rules, known = tally.rules, leader(tally)
    if known is not None:
        return Message("is-leader", player=names[known])
    card = card_name(rules.starting_card or "")
    swapped = swap.exchanges(rules, tally.titled)
    may_be_aside = rules.spare_cards == "set-aside" and _spare_cards(tally) >= rules.decks
    first_seat = standings.left_of(tally.seating, tally.dealer)
    fallback = Message("pad-no-holder", player=names[first_seat])
    return sentences(
        Message("holder-leads" if swapped else "pad-holder-leads", card=card),
        Message("pad-must-open") if rules.must_open_with_card else None,
        Message("pad-two-holders") if rules.decks > 1 else None,
        fallback if may_be_aside else None,
    )
