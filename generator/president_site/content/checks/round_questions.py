"""Check the questions about what happens between rounds: the swap, seats, titles and scores."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import chain, pairwise

from president import Move, Position, Rules
from president.cards.deck import NO_CARDS, RANK_OF, Cards
from president.cards.moves import read_rank
from president.cards.names import card_name
from president.game import dealing, standings
from president.game.players import Player
from president.game.setup.flaws import flaw
from president.game.setup.what_if import dummy_position
from president.game.swap import exchanges
from president.rules.titles import OWN_TITLES, Title, as_own
from president.teach.course import round_claims
from president.teach.course.claims import Claim
from president_site.content import schema
from president_site.content.checks import positions, stamps
from president_site.content.checks.checking import AnswerFact, Check, answer_form
from president_site.content.validation import one_of
from president_site.model.question import Question
from president_site.model.scenes import Results, Standings

Judged = tuple[AnswerFact, Claim, None]

TITLES: dict[str, Title] = {
    "President": "president",
    "Vice President": "vice-president",
    "Citizen": "citizen",
    "Vice Dishwasher": "vice-dishwasher",
    "Dishwasher": "dishwasher",
    "Vice-Scum": "vice-scum",
    "Scum": "scum",
}
"""Quiz files use these spellings in every language. Stamps include them, so they can't change."""


def swap(check: Check, item: schema.SwapQuestion) -> Question:
    places, rules = check["places"].names(item.places), check.rules
    hands = _hands(check["hands"], item.hands, places)

    def judged(here: Check, answer: schema.SwapAnswer) -> Judged:
        form = answer_form(here, answer, "from to cards", "from to count", "keeps", "player asks")
        if form == "player asks":
            return _asks(here, answer, places, hands)
        if form == "keeps":
            place = here["keeps"].seat(str(answer.keeps), places)
            return ("keeps", place), round_claims.keeps(rules, places, places[place]), None
        giver = here["from"].seat(str(answer.giver), places)
        taker = here["to"].seat(str(answer.to), places)
        if giver == taker:
            raise here.at["to"].fail("Nobody swaps with themselves. Name another player.")
        what: Cards | int = answer.count or 0
        if answer.cards:
            if places[giver] not in hands:
                raise here.at["cards"].fail(f"Show {places[giver]}'s cards under 'hands' first.")
            with here.at["cards"].blame():
                pool = hands[places[giver]] + hands.get(places[taker], ())[::-1]
                what = Move.parse(answer.cards, pool).cards
            if rules.suit_order:
                here["cards"].require_suits(answer.cards, what, False, pool)
        gives = partial(round_claims.gives, rules, places, giver=places[giver], taker=places[taker])
        claim = gives(hands, what=what)
        if not (claim.true or isinstance(what, int) or places[taker] in hands):
            unseen = Counter(rules.deck) - Counter(chain(*hands.values()))
            might_hold = tuple((Counter(what) & unseen).elements())
            if gives(hands | {places[taker]: might_hold}, what=what).true:
                raise here.at["cards"].fail(
                    f"These may have come from {places[taker]}. Show that hand under 'hands' too."
                )
        return ("gives", giver, taker, what), claim, None

    body, facts = check["answers"].choices(item.answers, judged)
    scene = Standings(tuple(places), tuple(map(hands.get, places)), tuple(range(len(places))))
    return check.question(item, scene, body, [scene.hands, facts])


def _asks(
    check: Check, answer: schema.SwapAnswer, places: Sequence[Player], hands: dict[Player, Cards]
) -> Judged:
    place = check["player"].seat(str(answer.player), places)
    with check.at["asks"].blame():
        rank = read_rank(str(answer.asks))
    for each in exchanges(check.rules, range(len(places))):
        if each.high == place and check.rules.uses("takes") and places[each.low] not in hands:
            raise check.at["asks"].fail(f"Show {places[each.low]}'s cards under 'hands' first.")
    claim = round_claims.asks(check.rules, places, hands, places[place], rank)
    return ("asks", place, rank), claim, None


def seats(check: Check, item: schema.SeatsQuestion) -> Question:
    players, rules = check["players"].names(item.players), check.rules
    hands = _hands(check["hands"], item.hands, players)
    finishers = check["places"].everyone(item.places, players) if item.places else []
    places = [players[seat] for seat in finishers]
    dealt_last = players[check["dealer"].seat(item.dealer, players) if item.dealer else -1]
    seating = standings.next_seating(rules, players, places) if places else players
    dealer = standings.next_dealer(rules, players, places, dealt_last) if places else dealt_last

    def leader() -> Player:
        if len(leaders := round_claims.leaders(rules, seating, hands, dealer, places)) != 1:
            card = card_name(str(rules.starting_card))
            raise check.at["hands"].fail(f"Under 'hands', give every {card} to one player.")
        if dealing.uses_first_lead(rules, range(len(places))):
            _require_starting_cards(check["hands"], hands)
        return leaders[0]

    def judged(here: Check, answer: schema.SeatsAnswer) -> Judged:
        form = answer_form(here, answer, "leads", "deals", "seating", "player dealt")
        if form in ("deals", "seating") and not places:
            raise here.at.fail(f"'{form}' is about the next round. Add this round's 'places'.")
        if form == "seating":
            order = here["seating"].everyone(answer.seating or [], players)
            claim = round_claims.seating(rules, [players[s] for s in order], seating)
            return (form, order), claim, None
        key = form.split()[0]
        seat = here[key].seat(getattr(answer, key), players)
        if form == "leads":
            claim = round_claims.leads(rules, players[seat], leader(), not places)
            return (form, seat), claim, None
        if form == "deals":
            return (form, seat), round_claims.deals(rules, players[seat], dealer), None
        claim = round_claims.dealt(rules, seating, dealer, players[seat], answer.dealt or 0, places)
        return ("dealt", seat, answer.dealt), claim, None

    body, facts = check["answers"].choices(item.answers, judged)
    order = [players.index(name) for name in (*places, dealt_last)]
    scene = Standings(tuple(players), tuple(map(hands.get, players)), tuple(order[:-1]), order[-1])
    return check.question(item, scene, body, [scene.hands, order, facts])


def _require_starting_cards(check: Check, hands: dict[Player, Cards]) -> None:
    """Fail unless the hands show every copy of the card that decides who leads."""
    card = check.rules.starting_card
    if card and (shown := sum(hands.values(), ()).count(card)) < check.rules.deck.count(card):
        raise check.at.fail(
            f"Someone else may hold the other {card}, and win the draw. Give one player both."
            if shown
            else f"Nobody is shown with {card}, so it counts as set aside. Show who holds it."
        )


def titles(check: Check, item: schema.TitlesQuestion) -> Question:
    places = check["places"].names(item.places)

    def judged(here: Check, answer: schema.TitleAnswer) -> Judged:
        place = here["player"].seat(answer.player, places)
        actual = standings.title(check.rules, len(places), place)
        spelt, title = read_title(here["title"], answer.title, actual)
        claim = round_claims.title(check.rules, places, places[place], title)
        return ("title", place, spelt), claim, None

    body, facts = check["answers"].choices(item.answers, judged)
    return check.question(item, Results((tuple(places),)), body, [len(places), facts])


def read_title(check: Check, stated: str, actual: Title | None) -> tuple[str, Title]:
    """Return a title's spelling for stamps, and its code.

    Any built-in title is accepted, since one from other rules makes a fair wrong answer. Custom
    titles take precedence. One that several places share is read as `actual`, if that is one.
    """
    own = () if isinstance(check.rules.titles, str) else check.rules.titles
    word = one_of(check.at, stated, [*TITLES, *own], "title")
    if word not in own:
        return word, as_own(TITLES[word]) if own else TITLES[word]
    codes = [code for code, name in zip(OWN_TITLES, own, strict=True) if name == word]
    code = next((each for each in codes if each == actual), codes[0])
    spellings = [word for word, each in TITLES.items() if as_own(each) == code]
    return spellings[-1 if stamps.usual_titles(check.rules) == "scum" else 0], code


def scores(check: Check, item: schema.ScoresQuestion) -> Question:
    players, rules = check["rounds"][0].names(item.rounds[0]), check.rules
    orders = [check["rounds"][n].everyone(places, players) for n, places in enumerate(item.rounds)]
    results = [[players[seat] for seat in order] for order in orders]
    for number, (before, after) in enumerate(pairwise(results), 1):
        if not item.suppose and (found := flaw(_finished(rules, before, after), before)):
            message = positions.cannot_arise(found.words, "Change the places")
            raise check.at["rounds"][number].fail(message)

    def judged(here: Check, answer: schema.ScoreAnswer) -> Judged:
        if answer_form(here, answer, "player total", "winner") == "winner":
            seat = here["winner"].seat(str(answer.winner), players)
            return ("winner", seat), round_claims.winner(rules, results, players[seat]), None
        seat, total = here["player"].seat(str(answer.player), players), answer.total or 0
        claim = round_claims.total(rules, results, players[seat], total)
        return ("total", seat, total), claim, None

    body, facts = check["answers"].choices(item.answers, judged)
    return check.question(item, Results(tuple(map(tuple, results))), body, [orders, facts])


def _finished(rules: Rules, before: Sequence[Player], after: Sequence[Player]) -> Position:
    """The end of a round with the places `after`, seated by the previous places, `before`."""
    return dummy_position(rules, players=len(before))._replace(
        groups=(NO_CARDS,) * len(before),
        places=tuple(map(before.index, after)),
        last_places=tuple(range(len(before))),
    )


def _hands(check: Check, stated: dict[str, str], names: Sequence[Player]) -> dict[Player, Cards]:
    positions.refuse_blank_hands(check, stated)
    owners = [names[check[name].seat(name, names)] for name in stated]
    written = [(check.at[name], text) for name, text in stated.items()]
    # Between rounds, suits only break ties.
    piles = positions.read_piles(check, written, need_suits=bool(check.rules.suit_order))
    strength = check.rules.order().index
    return {
        owner: tuple(sorted(pile, key=lambda card: (strength(RANK_OF[card]), card)))
        for owner, pile in zip(owners, piles, strict=True)
    }
