"""Questions that show a small position. They use plain ranks, unless a special one is the point."""

from collections.abc import Callable, Iterable, Sequence

from president.cards.deck import JOKER, RANK_OF, Cards
from president.cards.moves import Move
from president.cards.names import move_name, rank_name
from president.game.players import STAND_INS
from president.rules.list_options import STRONGEST
from president.teach.interview.question import NEVER, Choice, Deck, Probe, Question
from president.teach.interview.stories import Story, probe
from president.text.message import Message, Words

Try = tuple[Choice, Story, str]
"""A choice, the story that it stands for, and the options that bear on it."""

_NAMES = dict(zip(("first", "second", "third", "fourth"), STAND_INS, strict=False))
_DEEDS = ("cleared", "skipped", "flipped", "revolution", "turned")
_EQUAL = "equal_rank suit_order jump_in"
_SIZE = "answer_size four_beats_any"


def cards(rank: str, suits: str) -> Cards:
    """A star among the suits is a joker."""
    return tuple(JOKER if rank == JOKER or suit == "*" else rank + suit for suit in suits)


def _plain(deck: Deck) -> tuple[str, str, str]:
    """A low, a middling and a high rank, not the very top one if that can be helped."""
    ranks = sorted(deck.ranks, key=lambda rank: (rank in deck.special, rank == deck.ranks[-1]))
    count = max(3, sum(rank not in deck.special for rank in deck.ranks[:-1]))
    ranks = sorted(ranks[:count], key=deck.ranks.index)
    edge = int(count > 6)
    return ranks[edge], ranks[count // 2], ranks[-1 - edge]


def _row_of(deck: Deck, size: int, through: str = "") -> tuple[str, ...]:
    """Ranks in a row, as few of them special as can be."""
    rows = [deck.ranks[n : n + size] for n in range(len(deck.ranks) - size + 1)]
    rows = [row for row in rows[1:] + rows[:1] if not through or through in row]
    return min(rows, key=lambda row: len(set(row) & set(deck.special)), default=())


def _run(ranks: Iterable[str], suits: str = "HHHHH") -> Cards:
    return tuple(map(str.__add__, ranks, suits))


def _story(deck: Deck, *plays: Cards) -> Story:
    return Story(plays, cards(_plain(deck)[0], "C"))


def _laid(deck: Deck, reads: str, *plays: Cards) -> Try:
    """The last play, as a choice."""
    return Choice(" ".join(plays[-1]), cards=plays[-1]), _story(deck, *plays), reads


def _shown(plays: Sequence[Cards]) -> tuple[tuple[Words, Move], ...]:
    return tuple(zip(STAND_INS, map(Move.of, plays), strict=False))


def _prompt(kind: str, **more: Words) -> Message:
    return Message(f"find-ask-{kind}", **_NAMES, **more)


def _which(
    deck: Deck, prompt: Message, table: Sequence[Cards], tries: Sequence[Try], fact: str = "allowed"
) -> Question:
    probes = (probe(deck, story, reads, {fact: choice.id}) for choice, story, reads in tries)
    return Question(prompt, "plays", tuple(each[0] for each in tries), tuple(probes), _shown(table))


def _happens(
    deck: Deck, prompt: Message, story: Story, reads: str, facts: Sequence[str]
) -> Question:
    choices = tuple(Choice(fact, Message(f"find-fact-{fact}", **_NAMES)) for fact in facts)
    found = probe(deck, story, reads, {fact: fact for fact in (*facts, NEVER)})
    return Question(prompt, "happens", choices, (found,), _shown(story.plays))


def _after(deck: Deck, reads: str, facts: Sequence[str], *plays: Cards) -> Question:
    named = [move_name(Move.of(each)) for each in plays]
    prompt = _prompt("answer" if plays[1:] else "lead", table=named[0], play=named[-1])
    return _happens(deck, prompt, _story(deck, *plays), reads, facts)


def leads(deck: Deck, _: str) -> Question:
    row, pair = _row_of(deck, 3), cards(_plain(deck)[2], "S*")
    tries = [
        _laid(deck, "runs", _run(row)),
        _laid(deck, "runs", _run(row, "SDC")),
        *[_laid(deck, "", pair)] * bool(deck.jokers),
        (Choice("pass", Message("find-pass-lead")), _story(deck, ()), "leader_may_pass"),
    ]
    return _which(deck, _prompt("leads"), (), tries)


def on_a_pair(deck: Deck, _: str) -> Question:
    low, middle, high = _plain(deck)
    table, rest = cards(middle, "CD"), cards(middle, "HS")
    jump = Choice("jump", Message("find-jump", **_NAMES), rest)
    tries = [
        _laid(deck, _EQUAL, table, rest),
        _laid(deck, "answer_size", table, cards(high, "CHS")),
        _laid(deck, "answer_size", table, cards(low, "CHS")),
        _laid(deck, _SIZE, table, cards(low, "CDHS")),
        (jump, _story(deck, table, rest)._replace(seat=2), "jump_in"),
    ]
    return _which(deck, _prompt("on", table=move_name(Move.of(table))), [table], tries)


def on_one_suit(deck: Deck, _: str) -> Question:
    low, middle, high = _plain(deck)
    table = cards(low, "H"), cards(middle, "H")
    able = Story((*table, ()), cards(high, "H"))
    tries = [
        _laid(deck, "suit_lock", *table, cards(high, "H")),
        _laid(deck, "suit_lock", *table, cards(high, "S")),
        *(_laid(deck, f"{_EQUAL} suit_lock", *table, cards(middle, suit)) for suit in "CS"),
        (Choice("pass", Message("find-pass-able")), able, "must_play"),
    ]
    return _which(deck, _prompt("one-suit"), table, tries)


def on_its_rank(deck: Deck, suit: str) -> Question:
    table = cards(rank := _plain(deck)[1], suit)
    tries = [_laid(deck, _EQUAL, table, cards(rank, each)) for each in "CDHS" if each != suit]
    return _which(deck, _prompt("on", table=move_name(Move.of(table), True)), [table], tries)


def on_a_run(deck: Deck, _: str) -> Question:
    row = _row_of(deck, 6) or _row_of(deck, 4)
    table, reads = _run(row[:3]), "runs run_overlap"
    tries = [_laid(deck, reads, table, _run(row[n : n + 3], "SSS")) for n in (1, len(row) - 3)]
    tries = tries[: len(row) // 3]
    for rank in [each for each in _plain(deck) if each not in row[:3]][:1]:
        tries.append(_laid(deck, "runs four_beats_any", table, cards(rank, "CDHS")))
    return _which(deck, _prompt("on-run"), [table], tries)


def long_runs(deck: Deck, _: str) -> Question:
    rows = filter(None, (_row_of(deck, size) for size in (4, 5)))
    tries = [_laid(deck, "runs run_revolution", _run(row)) for row in rows]
    return _which(deck, _prompt("long-runs"), (), tries, "revolution")


def equal(deck: Deck, _: str) -> Question:
    plays = (cards(_plain(deck)[1], suit) for suit in ("HH" if deck.decks > 1 else "HS"))
    return _after(deck, _EQUAL, ("skipped", "bound", "cleared", "kept"), *plays)


def completing(deck: Deck, _: str) -> Question:
    """If the deck allows, with cards that could not jump in, as that would clear too."""
    suits = ("CDS", "CHS") if deck.decks > 1 else ("CD", "H*" if deck.jokers else "HS")
    plays = (cards(_plain(deck)[1], each) for each in suits)
    reads = f"{_EQUAL} completing_four_clears"
    return _after(deck, reads, ("cleared", "skipped", "bound"), *plays)


def of_a_kind(deck: Deck, suits: str) -> Question:
    play = cards(_plain(deck)[1], suits)
    return _after(deck, "four_clears revolution", ("cleared", "revolution"), play)


def another_turn(deck: Deck, _: str) -> Question:
    _, middle, high = _plain(deck)
    story = _story(deck, cards(middle, "D"), (), cards(high, "S"))._replace(played_out=True)
    ids = [f"turn-{seat}" for seat in range(3)]
    reads = "after_pass one_turn_each owner_may_answer"
    choices = tuple(Choice(each, Message(f"find-fact-{each}", **_NAMES)) for each in ids)
    found = probe(deck, story, reads, {each: each for each in ids})
    return Question(_prompt("another-turn"), "some", choices, (found,), _shown(story.plays))


def going_out(deck: Deck, _: str) -> Question:
    """Seat 3 came first, seat 4 second and seat 2 last."""
    story = _story(deck, cards(rank := _plain(deck)[1], "S"))
    story = story._replace(goes_out=True, played_out=True)
    facts = "cleared", "fell", "leads-2", "leads-3"
    reads = "going_out_clears president_falls lead_after_out"
    asked = _happens(deck, _prompt("going-out"), story, reads, facts)
    found = probe(
        deck, story, reads, {each: each for each in facts} | {"leads-4": "leads-3"}, [rank]
    )
    return asked._replace(probes=(found,))


def _finish(deck: Deck, rank: str, suit: str, reversed: bool = False) -> Try:
    story = _story(deck, cards(rank, suit))._replace(goes_out=True, reversed=reversed)
    return Choice(rank, cards=story.plays[0]), story, ""


def _finishes(deck: Deck, tries: Sequence[Try], prompt: Message) -> Question:
    bare, probes = deck._replace(special=()), list[Probe]()
    for choice, story, _ in tries:
        probes.append(probe(bare, story, "", {"fouled": choice.id}, [choice.id, STRONGEST]))
    return Question(prompt, "cards", tuple(each[0] for each in tries), tuple(probes))


def finishes(deck: Deck, _: str) -> Question:
    tries = [_finish(deck, rank, "SHCD"[n % 4]) for n, rank in enumerate(deck.order)]
    return _finishes(deck, tries, _prompt("finishes"))


def reversed_finishes(deck: Deck, _: str) -> Question:
    tries = [_finish(deck, deck.ranks[end], "H", True) for end in (0, -1)]
    return _finishes(deck, tries, _prompt("reversed-finishes", best=rank_name(deck.ranks[0], 2)))


def _around(deck: Deck, rank: str) -> tuple[list[str], list[str]]:
    """The plain ranks under a rank and those over it, nearest first."""
    at = deck.order.index(rank)
    sides = deck.ranks[:at][::-1], deck.ranks[at + 1 :]
    under, over = ([each for each in side if each not in deck.special] for side in sides)
    return under, over


def card_does(deck: Deck, written: str) -> Question:
    """On a weaker play, or as a lead if there is none."""
    play = tuple(written.split())
    if under := _around(deck, RANK_OF[play[0]])[0]:
        return _after(deck, "", (*_DEEDS, "covered"), cards(under[0], "CD"[: len(play)]), play)
    return _after(deck, "", _DEEDS, play)


def card_does_on_stronger(deck: Deck, written: str) -> Question | None:
    play = tuple(written.split())
    under, over = _around(deck, RANK_OF[play[0]])
    if under or not over:
        return None
    return _after(deck, "", (*_DEEDS, "covered"), cards(over[-1], "CD"[: len(play)]), play)


def card_does_on_joker(deck: Deck, card: str) -> Question:
    return _after(deck, "", _DEEDS, (JOKER,), (card,))


def card_does_in_run(deck: Deck, rank: str) -> Question:
    story = _story(deck, _run(_row_of(deck, 3, rank)))
    return _happens(deck, _prompt("in-run", special=rank_name(rank)), story, "runs", _DEEDS)


def card_goes_on(deck: Deck, written: str) -> Question:
    play = tuple(written.split())
    under, over = _around(deck, rank := RANK_OF[play[0]])
    other = (*over[::-1], *under, deck.ranks[0])[0]
    tables = [cards(other, "CDH"[:size]) for size in (1, 2, 3) if over or size != len(play)]
    if not over and rank != JOKER:
        free = [card for card in cards(rank, "CDHS") if card not in play]
        tables.insert(0, tuple(free[: len(play)]))
    tables += [(JOKER,)] * (len(play) == 1 and deck.jokers > play.count(JOKER))
    tries = []
    for table in tables:
        reads = _EQUAL if RANK_OF[table[0]] == rank else "answer_size" * (len(table) < len(play))
        tries.append((Choice(" ".join(table), cards=table), _story(deck, table, play), reads))
    asked = _which(deck, _prompt("goes-on", play=move_name(Move.of(play))), (), tries)
    return asked._replace(form="some", shown=((Message("find-you-hold"), Move.of(play)),))


POSITIONS: dict[str, Callable[[Deck, str], Question | None]] = {
    make.__name__: make
    for make in (
        *(leads, on_a_pair, on_one_suit, on_its_rank, on_a_run, long_runs, equal, completing),
        *(of_a_kind, another_turn, going_out, finishes, reversed_finishes, card_does),
        *(card_does_on_stronger, card_does_on_joker, card_does_in_run, card_goes_on),
    )
}
