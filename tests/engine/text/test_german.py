"""German needs cases, genders and agreement that English hides."""

import re
from random import Random

import pytest

from president import Match, Move, Rules
from president.cards.names import card_name, move_name, rank_name, set_name
from president.game import narration
from president.game.players import DEFAULT_NAMES, YOU
from president.game.steps import attempt
from president.rules.wording import option_sentence
from president.teach import rulebook
from president.teach.coach import advice, reasons
from president.teach.course.round_claims import total
from president.text.message import Message, listed, say, series, using_catalogue
from president_site.pipeline.words.fluent_files import built_in_language
from tests.engine.helpers import POWERS, at

NAMES = (YOU, *DEFAULT_NAMES[:3])
ANN = DEFAULT_NAMES[0]
ENGLISH = re.compile(r"(?i)\b(the|you|your|and|is|of|to|with|cards?|plays?|leads?|trick|[JQ])\b")


@pytest.fixture(autouse=True, scope="module")
def in_german():
    with using_catalogue(built_in_language("de")):
        yield


def laid(move, table, **rules):
    return attempt(at(f"{move}, 4 | 10 | 10", table=table, **rules), Move.parse(move))


@pytest.mark.parametrize(
    ("move", "table", "sentence"),
    [
        ("J J", "9 9", "Zwei Buben schlagen zwei Neunen."),
        ("J", "9", "Ein Bube schlägt eine Neun."),
        ("A", "J", "Ein Ass schlägt einen Buben."),
        ("9", "J", "Eine Neun ist schwächer als ein Bube."),
        ("AC AD", "AH AS", "Zwei Asse ziehen mit zwei Assen gleich, und das ist hier erlaubt."),
        ("A JK", "K K", "Ein Ass und ein Joker schlagen zwei Könige. Das zählt als zwei Asse."),
    ],
)
def test_a_verdict_agrees_with_its_cards(move, table, sentence):
    assert say(laid(move, table, jokers=1, equal_rank="beats").verdict) == sentence


def test_a_case_reaches_every_card_of_a_list():
    play = move_name(Move.parse("JH QS KC JK"), with_suits=True)
    assert say(Message("event-jumped", player=YOU, play=play)) == (
        "Du wirfst den Herz-Buben, die Pik-Dame, den Kreuz-König und einen Joker ein."
    )
    assert say(Message("flaw-cleared", table=play)).startswith(
        "Mit dem Herz-Buben, der Pik-Dame, dem Kreuz-König und einem Joker wäre"
    )


def test_du_is_declined_and_has_a_capital_only_at_the_start():
    assert say(narration.gift(ANN, YOU, ("JC",), back=False)) == "Ann gibt dir einen Buben."
    assert say(narration.gift(YOU, ANN, 1, back=True)) == "Du gibst Ann eine Karte zurück."
    assert say(Message("scores-shared", players=listed([YOU, ANN]))) == (
        "Geteilter Sieg für dich und Ann"
    )
    assert say(Message("so-they-sit", players=series([ANN, YOU]))) == (
        "Die Sitzordnung ist also Ann, du."
    )
    assert say(Message("that-is", actual=YOU, moved=False)) == "Das bist du."


@pytest.mark.parametrize(
    ("option", "value", "start"),
    [
        ("skip_rank", "J", "Ein einzelner Bube lässt"),
        ("trump_rank", "A", "Ein einzelnes Ass ist"),
        ("clear_rank", "8", "Jede Acht räumt"),
        ("powers", "K AS clears", "Jeder König und jedes Pik-Ass ist"),
        ("forbidden_finish", "J 2", "Steckt in deinem letzten Zug ein Bube oder eine Zwei,"),
        ("first_lead", "JC", "In der ersten Runde spielt aus, wer den Kreuz-Buben hat."),
    ],
)
def test_a_rule_takes_the_gender_of_its_rank(option, value, start):
    assert say(option_sentence(Rules.preset("classic", **{option: value}), option)).startswith(
        start
    )


def test_missing_cards_agree_with_their_verb():
    def lacking(*missing):
        cards = (Message("missing-card", card=card_name(card), place=n) for card, n in missing)
        return say(Message("refused-not-in-hand", cards=listed(cards, last="list-or")))

    assert lacking(("AH", 1)) == "Auf dieser Hand fehlt das Herz-Ass."
    assert lacking(("9C", 1), ("JK", 2)) == (
        "Auf dieser Hand fehlen die Kreuz-Neun und ein weiterer Joker."
    )


def test_the_coach_puts_a_choice_into_a_clause():
    best = Message("doing", did="lead", cards=set_name("J", 1))
    other = Message("doing", did="pass", cards="")
    assert say(Message("why-forbidden", best=best, ranks=rank_name("A", 2))) == (
        "Spielst du einen Buben aus, bleiben dir weniger Asse. Mit ihnen darfst du nicht fertig"
        " werden."
    )
    assert say(Message("why-judged", best=best, other=other)).endswith(
        "besser, einen Buben auszuspielen, als zu passen."
    )


def test_a_hint_names_its_choice_once_and_a_review_names_it_too():
    position = at("4, K K, A A, 2 | 7 7 8 9 10 | 5 6 7 J J", table="Q Q")
    view = position.view(position.turn)
    best, *_, worst = advice.options(view)
    named = say(advice.hint(view, NAMES).reason).split(".")[0].removeprefix("Leg ")
    assert say(advice.hint(view, NAMES).reason).count(named) == 1
    assert named in say(reasons.reason(view, best, worst, NAMES).words)


@pytest.mark.parametrize(
    ("unseen", "words"), [(5, "Alle 5 ungesehenen Karten sind"), (9, "Von den 9 ungesehenen")]
)
def test_all_of_the_unseen_cards_are_not_counted_twice(unseen, words):
    other = Message("doing", did="pass", cards="")
    share = {"count": 5, "unseen": unseen, "all": unseen == 5}
    assert words in say(
        Message("why-sheds", other=other, cards=set_name("4", 1), rank="4", **share)
    )


def test_places_in_several_rounds_are_listed_as_numbers():
    claim = total(Rules.preset("classic"), [NAMES, NAMES], NAMES[2], 0)
    assert "kam der Reihe nach auf die Plätze 3 und 3." in say(claim.reason)


@pytest.mark.parametrize(
    "rules",
    [*map(Rules.preset, ("daifugo", "french")), Rules.preset("classic", jokers=2, powers=POWERS)],
)
def test_a_round_and_its_rulebook_have_no_english(rules):
    rng, position = Random(1), Match.start(rules, len(NAMES), 1).position
    words = [line for lines in rulebook.sections(rules).values() for line in lines]
    while not position.over:
        if position.turn == 0:
            words += advice.hint(position.view(0), NAMES)[1:]
        tried = attempt(position, Move.of(rng.sample(position.hand(position.turn), 1)))
        step = attempt(position, rng.choice(position.legal_moves()))
        words += [narration.task(position, NAMES), tried.verdict, narration.story(step, NAMES)]
        position = step.after
    assert [text for text in map(say, words) if ENGLISH.search(text)] == []
