"""Whether an item contradicts what its prose says of some cards. In doubt, it doesn't."""

from collections.abc import Iterable, Sequence

from president import Rules
from president.cards.deck import JOKER, RANK_OF, Cards
from president.game.players import MIN_PLAYERS
from president_site.content.prose.item_cards import Evidence
from president_site.content.prose.mentions import Mention
from president_site.content.prose.vocabulary import READER
from president_site.content.yaml.node import plain_key


def about_the_item(said: Sequence[Mention], known: Evidence) -> Sequence[Mention]:
    """Less the story of how a stated table got there: "Ann led a nine. Ben played a queen."."""
    is_stated = bool(known.plays) and not any(who for who, _ in known.plays)
    laying = [each.place in ("playing", "played") for each in said]
    placed = (n for n, each in enumerate(said) if laying[n] or each.place in ("table", None))
    on_top = [n for n in placed if _was_laid(said[n], known.tables)]
    told = max(on_top, default=0) if is_stated else 0
    return [each for n, each in enumerate(said) if n >= told or not laying[n]]


def contradiction(said: Mention, known: Evidence, rules: Rules, advice: bool) -> str | None:
    """What the item shows instead. A hint is `advice`, which speaks more of rules than of cards."""
    place, who = said.place, plain_key(said.who)
    if not (known.hands or known.plays or known.offered):
        return None
    if len(said.cards) == 1 and _rank(said.cards[0]) in known.asked:
        return None
    if place == "table" and not said.asked:
        return _not_on_the_table(said, known)
    # "Two kings beat two queens" is a rule, but "What beats two queens?" is about this table.
    illustrates = (said.vague and said.general) or (advice and not (said.aimed or said.asked))
    if advice and said.vague:
        return None
    if place == "answered" and known.tables and not illustrates:
        if _was_laid(said, (cards for _, cards in known.plays)) or _by_the_rules(said, rules):
            return None
        return _not_on_the_table(said, known)
    if advice and said.asked:
        return None
    if place in ("playing", "played") and not said.asked:
        return None if place == "played" and said.general else _not_played(said, who, known)
    if place in ("held", "owned") and who in known.hands and not said.asked:
        return _not_held(said, who, known)
    if place in ("held", "owned") and len(known.hands) < MIN_PLAYERS:  # The hand is not shown.
        return None
    if said.vague or (said.general and place != "owned"):
        return None
    if advice and len(said.cards) == 1 and said.counted:  # "The king comes next."
        return None
    piles = [*known.hands.values(), *(cards for _, cards in known.plays), *known.offered]
    if _among(said.cards, sum(piles, ())) or _by_the_rules(said, rules):
        return None
    return "the item has no such cards"


def _not_on_the_table(said: Mention, known: Evidence) -> str | None:
    if _was_laid(said, known.tables):
        return None
    # Equal plays add up, as in "four nines are on the table".
    if len(known.tables) > 1 and _among(said.cards, sum(known.tables, ())):
        return None
    return f"the table has {_listed(known.tables[-1:])}" if known.tables else "the table is empty"


def _not_played(said: Mention, who: str, known: Evidence) -> str | None:
    if not known.plays:  # What came before a lead is not shown.
        return None
    if known.now and said.place == "playing" and who == known.now[0]:
        piles = [known.now[1]]
    else:
        anyone = who not in known.hands
        piles = [cards for name, cards in known.plays if anyone or name in (who, "")]
    if _was_laid(said, [*piles, *known.offered]):
        return None
    return f"the cards played are {_listed(piles)}" if any(piles) else "that player lays no cards"


def _not_held(said: Mention, who: str, known: Evidence) -> str | None:
    hand = known.hands[who]
    laid = [cards for name, cards in known.plays if name in (who, "")]
    if _among(said.cards, hand) or (said.place == "owned" and _was_laid(said, laid)):
        return None
    return f"{'the' if who == READER else 'that'} hand is {_listed([hand])}"


def _was_laid(said: Mention, piles: Iterable[Cards]) -> bool:
    """One of `piles` is these cards, and not more of them."""
    rank, count = _rank(said.cards[0]), len(said.cards)
    return any(
        _among(said.cards, pile)
        and not (said.counted and list(map(_rank, pile)).count(rank) > count)
        for pile in piles
    )


def _among(wanted: Sequence[str], cards: Cards) -> bool:
    """Jokers may make up a set, but can't be all of it. One in a run is the card it stands for."""
    ranks = list(map(_rank, cards))
    for each in set(wanted):
        if each == JOKER:
            found = sum(card.startswith(JOKER) for card in cards)
        elif each in RANK_OF:
            found = cards.count(each) + cards.count(f"{JOKER}={RANK_OF[each]}")
        elif found := ranks.count(each):
            found += cards.count(JOKER)
        if found < wanted.count(each):
            return False
    return True


def _rank(written: str) -> str:
    return RANK_OF.get(written) or written.removeprefix(f"{JOKER}=")


def _by_the_rules(said: Mention, rules: Rules) -> bool:
    """The rules single out this rank or card, so prose has cause to name it."""
    named = {rank for ranks in rules.named_ranks.values() for rank in ranks}
    named.update(card for power in rules.powers for card in power.cards)
    return said.cards[0] in {*named, rules.starting_card} and len(said.cards) == 1


def _listed(piles: Iterable[Cards]) -> str:
    return ", ".join(" ".join(pile) for pile in piles if pile) or "empty"
