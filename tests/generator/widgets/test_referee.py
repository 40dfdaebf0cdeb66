import re
from random import Random

import pytest

from president import Position, Rules
from president.cards.deck import JOKER, RANK_OF, without
from president.cards.moves import Jump
from president.game.setup.what_if import table_of
from president.game.steps import attempt
from president.rules.presets import PRESETS
from president.teach.referee.single_play import Hearing
from president_site.model.links import Unreadable, pack
from president_site.widgets.referee import calls, data
from president_site.widgets.referee.stated_plays import Stated, follow
from tests.engine.helpers import random_rules
from tests.sweeps import one_in

DOES = ("covered", "locked", "unlocked", "revolution", "flipped", "turned", "cleared")


def text(html):
    return " ".join(re.sub("<[^>]+>", " ", html).split())


def sized(key):
    ranks, size = key.split("x")
    return ranks, int(size)


def tree(heard, number, named=None):
    """An entry with those that it leads to, its gaps filled and its rules in words."""
    entry = heard["entries"][number]
    entry = entry | {"rules": [heard["rules"][topic] for topic in entry["rules"]]}
    if "fact" in entry:
        answers = {key: (*said, tree(heard, n, named)) for key, *said, n in entry["answers"]}
        return entry | {"answers": answers}
    said = (part if isinstance(part, str) else named[part] for part in entry["said"])
    return entry | {"said": "".join(said)}


def looked_up(verdicts, table, play, reversed=False):
    at = {"table": verdicts["plays"].index(table), "play": verdicts["plays"].index(play)}
    letter = verdicts["grids"][reversed][at["table"]][at["play"]]
    if letter == data.NOT_HELD:
        return None
    named = [names[at[which]] for which, names in verdicts["gaps"]]
    return tree(verdicts, ord(letter) - data.FIRST_LETTER, named)


def heard(rules, table, play, reversed=False):
    return tree(calls.hear(rules.spelling, sized(table), sized(play), reversed), -1)


def answered(entry, facts):
    """The questions that are asked, and the ruling. An unanswered question takes its first."""
    asked = []
    while "fact" in entry:
        asked.append(entry["fact"])
        value = facts.get(entry["fact"]) or next(iter(entry["answers"]))
        entry = entry["answers"][value][-1]
    return asked, entry


DISPUTES = """
two-deck 9x2 Jx2 |
    yes Two jacks beat two nines.
party 9x2 9x2 |
    yes Two nines equal two nines, and these rules allow that. It clears the table.
tycoon 8x1 9x1 |
    never An eight would have cleared the table at once.
classic 9x3 9x3 |
    never It takes more nines than this deck holds.
tycoon 9x6 JKx1 |
    never It takes more jokers than this deck holds.
two-deck 9x4 Jx4 |
    yes Four jacks beat four nines. It clears the table. But under these rules, the first play
    would already have cleared the table.
two-low 7x1 2x1 |
    no A 2 is weaker than a seven.
tycoon 5x1 3x1 reversed=yes |
    yes With the order reversed, a three beats a five.
daifugo 9x2 Jx2 | lock same
    yes Two jacks beat two nines.
daifugo 9x2 Jx2 same=yes | lock same
    yes Two jacks beat two nines. It locks the trick to its suits.
daifugo 9x2 Jx2 lock=other | lock
    no This trick is locked to other suits, so two jacks will not do.
daifugo 9x2 5x2 |
    no Two fives are weaker than two nines.
daifugo 9x1 JKx1 |
    yes A joker beats a nine.
daifugo JKx1 3x1 | cards
    no A three is weaker than a joker.
tycoon-full JKx1 3x1 cards=3S | cards
    yes The three of spades is special here, so it goes on a joker. It clears the table.
tycoon-full 9x2 Jx2 |
    yes Two jacks beat two nines.
daifugo 3-4-5x3 5-6-7x3 |
    no A five, a six and a seven share a rank with a three, a four and a five. Here a run must
    start beyond the end of the one that it answers.
daifugo 3-4-5x3 6-7-j8x3 | mixed lock
    yes A six, a seven and a joker as an eight make a stronger run than a three, a four and a
    five. It clears the table.
daifugo 3-4-6x3 9x3 |
    never The cards on the table do not make a play under these rules.
classic 9x3 J-Q-Kx3 |
    no A jack, a queen and a king are not of the same rank.
french 9x1 Jx1 bound=yes | mover bound
    no After an equal play, the next player must match a nine or miss a turn.
french 9x1 9x1 | mover series
    yes A nine equals a nine, and these rules allow that. The next player must match it, or miss
    a turn.
college 9x1 9x2 mover=other series=2 | mover series
    yes With two nines there are four of a kind in a row, so that may be laid at any moment. It
    clears the table.
party 9x1 9x1 series=3 | series
    yes A nine equals a nine, and these rules allow that. It clears the table.
dutch 9x1 9x2 |
    yes An answer may have more cards here, so two nines go on a nine.
"""
"""Each with any answers given, the questions asked, and the ruling."""


@pytest.mark.parametrize(
    ("dispute", "asked", "ruling"), re.findall(r"(.+) \| ?(.*)\n((?: .+\n)+)", DISPUTES)
)
def test_a_dispute_is_ruled_on_with_only_the_questions_that_matter(dispute, asked, ruling):
    preset, table, play, *given = dispute.split()
    facts = dict(each.split("=") for each in given)
    questions, found = answered(
        heard(Rules.preset(preset), table, play, "reversed" in facts), facts
    )
    mark = {True: "yes", False: "no", None: "never"}[found["legal"]]
    assert (" ".join(questions), f"{mark} {found['said']}") == (asked, text(ruling))


def test_a_cover_is_answered_by_the_rank_beneath_it():
    rules = red_threes()
    assert looked_up(data.verdicts(rules), "3x1", "9x1") is None
    asked, found = answered(heard(rules, "3x1", "9x1"), {"beneath": "K"})
    assert (asked, found["said"]) == (["beneath"], "A nine is weaker than a three (as a king).")


def test_a_cover_on_its_own_rank_is_named_once():
    _, found = answered(heard(red_threes(), "3x1", "9x1"), {"beneath": "3"})
    assert found["said"] == "A nine beats a three."


def red_threes(**options):
    return Rules.preset("classic", powers="3H 3D same-size covers", **options)


def test_a_choice_of_cards_names_every_card_of_the_play():
    answers = heard(red_threes(jokers=2), "Kx2", "3x2")["answers"].values()
    assert {label: found["legal"] for label, _, found in answers} == {
        "Any other cards": False,
        "Just the threes of diamonds and hearts": True,
        "Just the three of diamonds and a joker": True,
        "Just the three of hearts and a joker": True,
    }


@pytest.mark.parametrize(
    ("options", "dispute", "impossible"),
    [
        ({}, "3x1 9x1", ""),
        ({"clear_rank": 8}, "3x1 9x1", "8"),
        ({"trump_rank": 2}, "3x1 9x1", "2"),
        ({"trump_rank": 2}, "3x2 9x2", ""),
        ({"reverse_rank": "J"}, "3x1 9x1", "J"),
        ({"jokers": 1}, "3x3 9x3", "3 9"),
    ],
    ids=str,
)
def test_a_cover_lies_only_on_cards_that_could_have_been_there(options, dispute, impossible):
    rules = red_threes(**options)
    offered = heard(rules, *dispute.split())["answers"]
    assert [rank for rank in rules.ranks if rank not in offered] == impossible.split()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_cover_in_a_real_game_lies_on_a_rank_that_the_referee_offers(seed):
    more = ("", "J flips", "3 flips", "5 revolts", "8H clears", "3D skips")[seed]
    rules = red_threes(jokers=seed % 3).but(powers=f"3 4H same-size covers; {more}".strip("; "))
    covers = 0
    for step in (step for n in range(8) for step in random_round(rules, Random(n))):
        if step.event("covered") and (after := step.after).table:
            hearing = Hearing(rules, after.table, after.reversed)
            found = (hearing._history(each) for each in hearing.tables)
            assert after.trick.top.rank in {f.get("beneath") for each in found for f, _ in each}
            covers += 1
    assert covers


def test_each_thing_that_a_play_does_has_its_rule():
    found = answered(heard(Rules.preset("daifugo"), "5x4", "8x4"), {})[1]
    assert found["does"] == "revolution cleared"
    assert re.findall('href="@rule-([a-z-]+?)--', "".join(found["rules"])) == [
        "revolution",
        "clear-rank",
    ]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_presets_grid_holds_every_set_on_every_other(preset):
    verdicts = data.verdicts(Rules.preset(preset))
    assert data.NOT_HELD not in "".join(row for grid in verdicts["grids"] for row in grid)
    if preset in ("classic", "two-deck", "revolution", "tycoon", "german", "dutch"):
        assert not [entry for entry in verdicts["entries"] if "fact" in entry]


@pytest.mark.parametrize("seed", one_in(3, [*PRESETS, *range(5)]))
def test_the_grid_and_the_engine_say_the_same(seed):
    rng = Random(seed)
    rules = Rules.preset(seed) if seed in PRESETS else random_rules(rng)
    verdicts = data.verdicts(rules)
    for _ in range(60):
        keys = rng.choices(verdicts["plays"], k=2)
        if rng.random() < 0.7:  # Most plays are too big to be of interest.
            size = rng.randint(1, 2)
            keys = rng.choices([key for key in verdicts["plays"] if sized(key)[1] == size], k=2)
        reversed = bool(rng.randrange(len(verdicts["grids"])))
        if held := looked_up(verdicts, *keys, reversed):
            assert held == heard(rules, *keys, reversed), (rules, keys, reversed)


def spelt(rules, move):
    """As the keys state it."""
    if move.rank:
        return move.rank
    natural = {RANK_OF[card] for card in move.cards}
    ranks = (rank for rank in rules.ranks if rank in natural or rank in move.says)
    return "-".join(rank if rank in natural else f"j{rank}" for rank in ranks)


def naturals(move):
    return [card for card in move.cards if card != JOKER]


def suits(move):
    return tuple(sorted(card[-1] for card in naturals(move)))


def true_answer(question, position, play):
    """What somebody at this table would tap, from the words of the question alone."""
    trick, table, offered = position.trick, position.table, question["answers"]
    match question["fact"]:
        case "mover":
            own = position.turn == position.layer
            if trick.mover == "out-of-turn":
                return "layer" if own else "other"
            return "owner" if own and "owner" in offered else "no"
        case "cards":
            cards = "-".join(play.cards)
            return cards if cards in offered else "no"
        case "beneath":
            covers = trick.top.rank != table.rank or (position.rules.jump_in and not trick.series)
            return trick.top.rank if covers else "no"
        case "series":
            return str(min(trick.series, 4)) if trick.series > table.size else "no"
        case "lock" if trick.lock:
            fits = without(tuple(trick.lock), suits(play)) is not None
            return "yes" if "yes" in offered else "fits" if fits else "other"
        case "edge":
            ours, theirs = (
                max(map(position.rules.suit_order.index, suits(each))) for each in (play, table)
            )
            return "no" if ours > theirs else "worse" if ours < theirs else "level"
    holds = {
        "mixed": len(set(suits(play))) > 1,
        "bound": trick.must_match,
        "joker": play.jokers,
        "same": suits(play) == suits(table) and not (play.jokers or table.jokers),
    }
    return "yes" if holds.get(question["fact"]) else "no"


def tries(position, rng):
    """Legal plays, and plays that the hands could have led."""
    yield from position.jumps()
    yield from rng.sample(legal := position.legal_moves(), min(2, len(legal)))
    for seat in position.turn, rng.randrange(position.players) if position.rules.jump_in else None:
        if seat is not None and position.hand(seat):
            alone = Position.fresh(position.rules, position.groups, seat)
            leads = alone._replace(trick=position.trick.swept()).legal_moves()
            near = [each for each in leads if each.size == position.table.size]
            for move in rng.choice(leads), rng.choice(near or leads):
                yield move if seat == position.turn else Jump(seat, move)


def random_round(rules, rng):
    position = Position.deal(rules, rng.randint(3, 5), rng.randrange(1000))
    while not position.over:
        jumps = position.jumps()
        move = rng.choice(jumps if jumps and rng.random() < 0.5 else position.legal_moves())
        yield (step := attempt(position, move))
        position = step.after


@pytest.mark.parametrize("seed", one_in(2, [*list(PRESETS)[-8:], *range(24)]))
def test_told_what_it_asks_the_referee_rules_as_a_real_game_does(seed):
    rng = Random(seed)
    rules = Rules.preset(seed) if seed in PRESETS else random_rules(rng)
    positions = [step.before for step in random_round(rules, rng) if step.before.table]
    for position in rng.sample(positions, min(15, len(positions))):
        for step in (attempt(position, each) for each in tries(position, rng)):
            if not step.move.size:
                continue
            keys = (f"{spelt(rules, each)}x{each.size}" for each in (position.table, step.move))
            found, case = heard(rules, *keys, position.reversed), (rules, position, step.action)
            while "fact" in found:
                found = found["answers"][true_answer(found, step.before, step.move)][-1]
            assert found["legal"] == step.ruling.legal, case
            if step.before.groups[step.before.turn] and not step.event("went-out", "fouled"):
                does = found["does"].split()
                happened = [event.kind for event in step.events if event.kind in DOES]
                assert [kind for kind in does if kind in DOES] == happened, case
                assert all(kind in does for kind in ("skipped", "bound") if step.event(kind)), case


@pytest.mark.parametrize("seed", [*list(PRESETS)[-8:], *range(30)])
def test_told_each_move_of_a_real_game_the_referee_follows_it(seed):
    rng = Random(seed)
    rules = Rules.preset(seed) if seed in PRESETS else random_rules(rng)
    real = list(random_round(rules, rng))
    start = real[0].before
    moves = [
        Stated(
            spelt(rules, move) if move.size else "",
            move.size,
            bool(move.jokers),
            bool(step.event("went-out", "fouled")),
            "".join(card[-1] for card in naturals(move)),
            step.before.turn if isinstance(step.action, Jump) else None,
        )
        for step in real
        for move in [step.move]
    ]
    told = table_of(rules, players=start.players)._replace(turn=start.turn)
    steps = follow(told, moves)
    assert len(steps) == len(real)
    for ours, theirs in zip(steps, real, strict=True):
        if theirs.before.opening is None:
            kinds = ([(kind, seat) for kind, seat, *_ in each.events] for each in (ours, theirs))
            assert next(kinds) == next(kinds), (rules, theirs.before, theirs.action)


def case(rules, *turns, players=4):
    whole = [[*turn[:2], False, False, *turn[2:]] for turn in turns]
    spelling = {"preset": rules} if isinstance(rules, str) else rules.spelling
    return {"name": "", "rules": spelling, "players": players, "turns": whole}


def said(rules, *turns, **more):
    return text(calls.rule(case(rules, *turns, **more))["html"])


def test_the_referee_names_the_presets_that_would_rule_otherwise():
    ruled = calls.rule(case("classic", ("9", 1), ("9", 1)))
    assert ruled["stopped"]
    assert "Not allowed. A nine only equals a nine" in text(ruled["html"])
    assert "It goes differently under Equal skips; Party; French" in text(ruled["html"])
    assert "Every preset with these cards agrees" in said("classic", ("9", 2), ("K", 2))


def test_the_referee_stops_at_the_play_that_the_deck_cannot_supply():
    ruled = calls.rule(case("equal-skip", *[("9", 2)] * 2, ("9", 1), ("9", 1), ("9", 2)))
    assert (ruled["followed"], ruled["stopped"]) == (3, True)
    assert "That cannot happen. It takes more nines than this deck holds." in text(ruled["html"])
    assert "pr-right" not in ruled["html"]


def test_the_referee_stops_a_player_who_lays_more_than_was_dealt():
    ruled = said("revolution", *[(rank, 4) for rank in "3456"])
    assert "does not deal hands that large to 4 players" in ruled


def test_a_card_is_laid_only_once():
    ruled = said("daifugo", ("8", 1, "H", None), ("8", 1, "H", None))
    assert "That cannot happen. The eight of hearts is laid more often" in ruled


@pytest.mark.parametrize("preset", PRESETS)
def test_the_referee_follows_a_trick_to_its_end(preset):
    assert "Ann leads next" in said(preset, ("9", 2), ("", 0), ("", 0), ("", 0))


def test_suits_that_are_given_lock_and_those_that_are_not_are_owned_up_to():
    hearts = ("5", 1, "H", None), ("7", 1, "H", None)
    assert "This trick is locked to hearts" in said("daifugo", *hearts, ("9", 1, "S", None))
    assert "not all were given" not in said("daifugo", *hearts)
    assert re.search(
        "plays the nine of hearts.*not all were given", said("daifugo", *hearts, ("9", 1))
    )
    assert "now locked" not in said("daifugo", ("5", 1), ("7", 1), ("9", 1))
    assert "not all were given" not in said("tycoon-full", ("5", 1), ("JK", 1))
    assert "not all were given" in said("tycoon-full", ("JK", 1), ("3", 1))


def test_a_ruling_says_what_it_takes_for_granted_of_hands_and_titles():
    forced = Rules.preset("classic", must_play=True)
    assert "only if Ben has nothing that could be laid" in said(forced, ("9", 1), ("", 0))
    assert "holds only if" not in said(forced, ("2", 1), ("", 0))
    titled = case(Rules.preset("classic", clear_rank=8, lead_after_out="lowest-title"))
    assert "That is so in round one" in calls.rule(titled | {"turns": [["8", 1, 0, 1]]})["html"]


def test_a_move_by_a_seat_that_has_gone_waits():
    turns = ("9", 1), ("9", 3, "", 4)
    assert "Eve leads next" in said("french", *turns, players=5)
    assert calls.rule(case("french", *turns))["followed"] == 1


@pytest.mark.parametrize(
    "turn", [("9", 1, "X", None), ("9", 1, "", 8), ("5-5-6", 3), ("5-6-7", 4), ("5-6-JK", 3)]
)
def test_a_link_with_no_such_move_is_damaged(turn):
    with pytest.raises(Unreadable, match="damaged"):
        calls.open_link(pack(case("daifugo", turn)))
