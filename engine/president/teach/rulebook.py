"""A complete written rulebook for exactly one set of rules."""

from president.cards.deck import RANKS
from president.cards.names import listed, rank_name
from president.game.position import MAX_PLAYERS, MIN_PLAYERS
from president.rules import options, topics
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules

AIM = (
    f"President is for {MIN_PLAYERS} to {MAX_PLAYERS} players. Be the first to get rid of your "
    "cards, and above all don't be the last."
)


def sections(rules: Rules) -> dict[str, list[str]]:
    """Headings and their rules, in the order that a table needs them."""

    said: dict[str, list[str]] = {section: [] for section in options.SECTIONS}
    for name, option in OPTIONS.items():
        if _worth_saying(rules, name):
            said[option.section].append(topics.option_sentence(rules, name))
    (ranks, decks, *jokers), trick, special, finish, start, following, score = said.values()
    unused = [
        f"{rank}s" if rank.isdigit() else rank_name(rank, 2)
        for rank in RANKS
        if rank not in rules.ranks
    ]
    unused += [] if jokers else ["jokers"]
    if rules.skip_rank != "none" or "skips" in rules.equal_rank:
        special.append(
            "Being skipped is not a pass: you may play if the turn reaches you again. "
            "The player who is winning the trick is never skipped."
        )
    rank = "stronger" if rules.equal_rank == "forbidden" else "equal or stronger"
    if rules.starting_card and rules.decks > 1:
        start.append("If two players hold it, draw lots.")
    return {
        options.CARDS: [
            f"{decks} Take out the {listed(unused)}." if unused else decks,
            *jokers,
            f"That makes {len(rules.deck)} cards.",
            f"{ranks} Suits don't matter.",
            "Deal them all, one at a time, starting left of the dealer. Keep your hand secret.",
        ],
        options.START: start,
        options.TRICK: [
            "The leader lays one card, or several of one rank. You may split a set.",
            f"Going clockwise, each player lays the same number of cards of one {rank} rank, or "
            "passes. You may pass even when you could play.",
            *trick,
            topics.sentence(rules, "trick-end"),
        ],
        options.SPECIAL: special,
        options.FINISH: [
            topics.sentence(rules, "going-out"),
            topics.sentence(rules, "round-over"),
            *finish,
        ],
        options.NEXT: following,
        options.SCORE: score
        + ["Agree on a number of rounds or a target. Ties share the win."]
        * (rules.scoring != "none"),
    }


def _worth_saying(rules: Rules, name: str) -> bool:
    """A power that nothing has goes unsaid, unless newcomers tend to assume it."""
    if name in rules.idle:
        return False
    if name in ("four_beats_any", "leader_may_pass", "reseat"):
        return True
    if name == "must_open_with_card":
        return rules.starting_card is not None
    return getattr(rules, name) not in ("none", (), False) or name in ("swap", "scoring")
