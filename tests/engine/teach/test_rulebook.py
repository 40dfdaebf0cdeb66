"""The rulebook's sentences, held against rounds played under the same rules."""

import re
from itertools import islice
from random import Random

import pytest
from hypothesis import given

from president import Position, Rules
from president.cards.deck import JOKER
from president.cards.moves import PASS, Move
from president.game.steps import attempt
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from president.rules.ruling_cache import rulings_on
from president.rules.wording import option_sentence, power_sentence
from president.teach.rulebook import is_stated, section_title, sections
from tests.engine.helpers import any_rules, any_seed, quick, random_turns

CLASSIC = Rules.preset("classic")


def text(rules):
    return " ".join(str(line) for lines in sections(rules).values() for line in lines)


def sparse(rules, seed):
    """A full mix qualifies nearly every sentence, so most options go back to the usual."""
    rng = Random(seed)
    kept = {"ranks", "jokers", *rng.sample(list(OPTIONS), 12)}
    if "must_open_with_card" in kept:
        kept.add("first_lead")
    return Rules(**{name: getattr(rules, name) for name in kept})


def suits_are_alike(step):
    """The same ranks in other suits are judged the same."""
    rules, move = step.before.rules, step.move
    other = Move.of([card if card == JOKER else card[:-1] + "H" for card in move.cards], move.says)
    known = rulings_on(rules, step.before.trick)
    return bool(step.before.opening) or not move.size or known.ruling(other) == known.ruling(move)


def is_answer(step):
    return bool(step.before.table and step.move.size)


PROMISES = {
    "Suits don't matter.": suits_are_alike,
    "No suit is stronger": lambda step: step.ruling.rule != "suit-order",
    "Deal them all": lambda step: step.before.places[0] is not None or not step.before.hidden,
    "You may pass even when you could play.": (
        lambda step: not step.before.table or not step.before.refusal(PASS)
    ),
    "The leader lays one card, or several of one rank.": (
        lambda step: step.move.rank or not step.move.size
    ),
    "of one stronger rank": lambda step: not step.ruling.effects.matches,
    "Going clockwise": lambda step: not step.after.backwards,
    "each player lays the same number of cards": lambda step: (
        not is_answer(step)
        or step.move.size == step.before.table.size
        or "for the exceptions" in text(step.before.rules)
    ),
    "Four of a kind is no bomb": lambda step: (
        not (is_answer(step) and step.move.rank and step.move.size == 4)
        or step.before.table.size == 4
    ),
    "Being skipped is not a pass": lambda step: (
        not (skip := step.event("skipped")) or skip.seat not in step.after.passed
    ),
    "They stay in the trick": lambda step: (
        not (step.before.trick.must_match and not step.move.size)
        or step.before.turn not in step.after.passed
    ),
    "A trick ends when the turn comes back": lambda step: not step.event("owners-turn"),
    "or the next player with cards if they have gone out": (
        lambda step: all(event.rule != "lead-after-out" for event in step.events)
    ),
}
"""Sentences that hold only at some tables, each with what it promises of every move."""

MENTIONS = {
    "skipped": "is never skipped",
    "turned": "keeps its new direction",
    "unlocked": "ignores a lock and lifts it",
}


@quick(120)
@given(any_rules, any_seed)
def test_no_move_belies_the_rulebook(rules, seed):
    rules = sparse(rules, seed) if seed % 4 else rules
    book = text(rules)
    promises = {said: holds for said, holds in PROMISES.items() if said in book}
    start = Position.deal(rules, 5, seed)._replace(last_places=(0, 1, 2, 3, 4))
    for position, move in islice(random_turns(start, Random(seed)), 80):
        step = attempt(position, move)
        assert [said for said, holds in promises.items() if not holds(step)] == []
        assert all(said in book for kind, said in MENTIONS.items() if step.event(kind))


def test_every_promise_is_one_that_a_rulebook_makes():
    books = text(CLASSIC.but(skip_rank=8)) + text(Rules.preset("french", suit_lock=True))
    assert [said for said in PROMISES if said not in books] == []


@quick(60)
@given(any_rules)
def test_it_tells_each_rule_in_use_and_no_idle_one(rules):
    book = text(rules)
    for name in OPTIONS:
        if is_stated(rules, name) and name not in ("powers", "notes"):
            assert str(option_sentence(rules, name)) in book
    assert all(str(power_sentence(rules, power)) in book for power in rules.powers)
    assert "does nothing here" not in book
    assert ("A run must start" in book or "A run only has to" in book) == (rules.runs != "none")
    for section in "special", "runs":
        assert f"“{section_title(section)}”" not in book or section in sections(rules)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_section_with_nothing_to_say_is_left_out(preset):
    book = sections(Rules.preset(preset))
    assert "notes" not in book
    assert ("runs" in book) == (preset == "daifugo")


def test_notes_stand_one_to_a_line_as_they_were_written():
    notes = ["Scum wears the <b>hat</b>", "{ $no } talking"]
    assert sections(CLASSIC.but(notes=notes))["notes"] == notes


def test_a_deck_too_small_for_its_swap_says_so():
    small = Rules.preset(ranks="J Q K A", decks=1, swap="3+2+1")
    assert "Nobody swaps more cards" in text(small)
    assert "Nobody swaps more cards" not in text(small.but(decks=2))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_table_without_jokers_hears_only_that_they_are_taken_out(preset):
    rules = Rules.preset(preset, jokers=0, powers=(), forbidden_finish=())
    assert text(rules).count("joker") == 1


def test_a_table_with_its_own_titles_hears_none_of_ours():
    for rules in Rules.preset("tycoon-full"), Rules.preset("daifugo", swap="3+2+1"):
        assert not re.search("President|[Vv]ice|Scum|Citizen", text(rules))


def test_the_ranks_that_act_in_a_run_are_named():
    rules = Rules.preset("daifugo", powers="5 turns; 4 alone skips; 6C clears; 10 covers")
    assert "Here that means any five or eight." in text(rules)


def test_under_a_suit_order_an_equal_rank_is_not_said_to_be_too_little():
    book = text(CLASSIC.but(suit_order="C D H S"))
    assert "enough only with a better suit" in book and "is not enough" not in book
    assert "count as equal only" not in book
    assert "count as equal only" in text(CLASSIC.but(suit_order="C D H S", equal_rank="beats"))


def test_a_title_with_its_own_article_gets_no_second_one():
    book = text(CLASSIC.but(titles=["The Boss", "Deputy", "Worker", "Temp", "The Mug"]))
    assert "First out is The Boss" in book and "the the" not in book.lower()


def test_a_special_card_is_kept_off_jokers_only_where_there_are_some():
    rules = CLASSIC.but(powers="3 same-size covers")
    assert "It goes on any set of its own size. It is see-through" in text(rules)
    assert "own size, except a play of only jokers. It is" in text(rules.but(jokers=1))
