"""Rules at every limit, with text that is awkward to quote and won't compress."""

from random import Random

from president import Rules
from president.cards.deck import RANKS
from president.rules import list_options as limits
from president.rules.powers import VALUES

AWKWARD = "<img src=x> &a=1 #b %3D + |@ \"c\" 'd' \\ {e}: [f], - *"
_rng = Random(1)


def _text(length, start=""):
    letters = _rng.choices(range(0x20000, 0x2A000), k=length - len(start))
    return start + "".join(map(chr, letters))


def _power():
    cards = [rank + suit for rank in RANKS for suit in _rng.sample("CDHS", 3)]
    return {"cards": cards, "laid": "alone", "goes_on": "same-size", "does": VALUES["does"]}


LARGEST = Rules.preset(
    "daifugo",
    decks=2,
    jokers=4,
    skip_rank=5,
    trump_rank=2,
    reverse_rank="J",
    suit_order="S C D H",
    forbidden_finish="2 JK strongest",
    swap="3+2+1",
    powers=[_power() for _ in range(limits.MAX_POWERS)],
    titles=[_text(limits.MAX_TITLE, start) for start in ("<img src=x>", "a, b", "&c=", "- ", "#")],
    points=[limits.MAX_POINTS - place for place in range(limits.MAX_PLACES)],
    notes=[_text(limits.MAX_NOTE, "" if n else AWKWARD) for n in range(limits.MAX_NOTES)],
)
