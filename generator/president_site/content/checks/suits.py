"""Refuse cards written without suits, where the suits chosen for them could decide an answer."""

from collections.abc import Sequence

from president import Rules
from president.cards.deck import JOKER, RANK_OF, RANKS, Cards
from president.cards.notation import read_cards
from president.cards.runs import SHORTEST
from president_site.content.yaml.node import YamlNode


def require_suits(
    at: YamlNode, rules: Rules, text: str, cards: Cards, may_lock: bool, held: Cards = ()
) -> None:
    """Fail if `text` omits a suit that matters.

    `cards` are the cards chosen for `text`, from the hand `held` or else from the deck.
    `may_lock` says whether they could take part in a suit lock.
    """
    if not rules.suited_cards:
        return
    ranks = (each for each in read_cards(text) if each in RANKS)
    bare = [rank for rank in ranks if _leaves_a_choice(rank, cards, held or rules.deck)]
    if why := bare and _why_they_matter(rules, bare, cards, may_lock):
        raise at.fail(f"Suits matter here, as {why}. Give each card its suit, as in {bare[0]}H.")


def _leaves_a_choice(rank: str, cards: Cards, held: Cards) -> bool:
    laid, own = ([card for card in pile if RANK_OF[card] == rank] for pile in (cards, held))
    return len(set(own)) > 1 and len(laid) < len(own)


def _why_they_matter(rules: Rules, bare: Sequence[str], cards: Cards, may_lock: bool) -> str | None:
    singled_out = [c for power in rules.powers for c in power.cards if RANK_OF.get(c) in bare]
    ranks = {RANK_OF[card] for card in cards} - {JOKER}
    if singled_out:
        return f"{singled_out[0]} has a power"
    if rules.suit_order:
        return "they have an order"
    if rules.runs == "one-suit" and len(ranks) > 1 and len(cards) >= SHORTEST:
        return "a run must be of one suit"
    return "they can lock" if rules.suit_lock and may_lock else None
