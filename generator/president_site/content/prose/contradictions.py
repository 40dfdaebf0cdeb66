"""Decide whether an item's cards contradict a mention in its prose. Anything ambiguous passes."""

from collections.abc import Iterable, Sequence

from president import Rules
from president.cards.deck import JOKER, RANK_OF, Cards
from president.game.players import MIN_PLAYERS
from president_site.content.prose.item_cards import ItemCards
from president_site.content.prose.mentions import Mention
from president_site.content.prose.vocabulary import READER
from president_site.content.yaml.node import plain_key


def without_backstory(found: Sequence[Mention], shown: ItemCards) -> Sequence[Mention]:
    """Drop plays told before the table's own, if the item shows a table but no players' moves."""
    only_a_table = bool(shown.plays) and not any(who for who, _ in shown.plays)
    laying = [each.place in ("playing", "played") for each in found]
    placed = (n for n, each in enumerate(found) if laying[n] or each.place in ("table", None))
    on_top = [n for n in placed if _was_laid(found[n], shown.tables)]
    story_end = max(on_top, default=0) if only_a_table else 0
    return [each for n, each in enumerate(found) if n >= story_end or not laying[n]]


def contradiction(mention: Mention, shown: ItemCards, rules: Rules, is_hint: bool) -> str | None:
    """What the item shows instead of the cards mentioned, or None if there is no conflict."""
    place, who = mention.place, plain_key(mention.who)
    if not (shown.hands or shown.plays or shown.offered):
        return None
    if len(mention.cards) == 1 and _rank(mention.cards[0]) in shown.asked:
        return None
    if place == "table" and not mention.asked:
        return _not_on_the_table(mention, shown)
    # "Kings beat queens" states a rule, as many hints do. "What beats queens?" is about this table.
    states_a_rule = (mention.vague and mention.general) or (
        is_hint and not (mention.aimed or mention.asked)
    )
    if is_hint and mention.vague:
        return None
    if place == "answered" and shown.tables and not states_a_rule:
        if _was_laid(mention, (cards for _, cards in shown.plays)) or _named_by_rules(
            mention, rules
        ):
            return None
        return _not_on_the_table(mention, shown)
    if is_hint and mention.asked:
        return None
    if place in ("playing", "played") and not mention.asked:
        return None if place == "played" and mention.general else _not_played(mention, who, shown)
    if place in ("held", "owned") and who in shown.hands and not mention.asked:
        return _not_held(mention, who, shown)
    if place in ("held", "owned") and len(shown.hands) < MIN_PLAYERS:  # The hand is not shown.
        return None
    if mention.vague or (mention.general and place != "owned"):
        return None
    if is_hint and len(mention.cards) == 1 and mention.counted:  # "The king comes next."
        return None
    if _among(mention.cards, shown.cards) or _named_by_rules(mention, rules):
        return None
    return "the item has no such cards"


def _not_on_the_table(mention: Mention, shown: ItemCards) -> str | None:
    if _was_laid(mention, shown.tables):
        return None
    # Equal plays add up, as in "four nines are on the table".
    if len(shown.tables) > 1 and _among(mention.cards, sum(shown.tables, ())):
        return None
    return f"the table has {_listed(shown.tables[-1:])}" if shown.tables else "the table is empty"


def _not_played(mention: Mention, who: str, shown: ItemCards) -> str | None:
    if not shown.plays:  # The item shows no plays, so the prose may tell of an earlier trick.
        return None
    if shown.now and mention.place == "playing" and who == shown.now[0]:
        piles = [shown.now[1]]
    else:
        anyone = who not in shown.hands
        piles = [cards for name, cards in shown.plays if anyone or name in (who, "")]
    if _was_laid(mention, [*piles, *shown.offered]):
        return None
    return f"the cards played are {_listed(piles)}" if any(piles) else "that player lays no cards"


def _not_held(mention: Mention, who: str, shown: ItemCards) -> str | None:
    hand = shown.hands[who]
    laid = [cards for name, cards in shown.plays if name in (who, "")]
    if _among(mention.cards, hand) or (mention.place == "owned" and _was_laid(mention, laid)):
        return None
    return f"{'the' if who == READER else 'that'} hand is {_listed([hand])}"


def _was_laid(mention: Mention, piles: Iterable[Cards]) -> bool:
    """Whether one of `piles` has the cards mentioned, and no more of them if they were counted."""
    rank, count = _rank(mention.cards[0]), len(mention.cards)
    return any(
        _among(mention.cards, pile)
        and not (mention.counted and list(map(_rank, pile)).count(rank) > count)
        for pile in piles
    )


def _among(wanted: Sequence[str], cards: Cards) -> bool:
    """Whether `cards` include those wanted. Jokers may fill out a set, but not be all of it."""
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


def _named_by_rules(mention: Mention, rules: Rules) -> bool:
    """Whether the mention is of one rank or card that the rules treat specially."""
    named = {rank for ranks in rules.named_ranks.values() for rank in ranks}
    named.update(card for power in rules.powers for card in power.cards)
    return mention.cards[0] in {*named, rules.starting_card} and len(mention.cards) == 1


def _listed(piles: Iterable[Cards]) -> str:
    return ", ".join(" ".join(pile) for pile in piles if pile) or "empty"
