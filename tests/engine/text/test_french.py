"""French: each hard piece of grammar, and whole rounds with no English left in them."""

import re
from random import Random

import pytest

from president import Match, Move, Rules
from president.cards.names import card_name, rank_name
from president.game.narration import gift, story, task
from president.game.players import YOU
from president.game.steps import attempt
from president.rules.options import OPTIONS
from president.rules.wording import option_sentence
from president.teach.coach.advice import hint
from president.text.message import Message, listed, say, using_catalogue
from president_site.pipeline.words.fluent_files import built_in_language
from tests.engine.helpers import actions, at

NAMES = (YOU, "Inès", "Hal", "Émile")
ENGLISH = re.compile(r"\b(the|you|and|of|is|with|cards?|trick|play|lead)\b", re.IGNORECASE)
UNELIDED = re.compile(r"\b(le|la|de|que|ne|te|se) [aàeéiou]|\b(de|à) les? |\bsi il", re.IGNORECASE)
ENGLISH_TYPOGRAPHY = re.compile(r"'|(?<!\u00a0)[:;!?»]|«(?!\u00a0)|  ")


@pytest.fixture(autouse=True)
def _french():
    with using_catalogue(built_in_language("fr")):
        yield


def plain(words):
    return say(words).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("table", "move", "changes", "said"),
    [
        ("9C 9D", "JC JD", {}, "Deux valets battent deux neuf."),
        ("JC", "QD", {}, "Une dame bat un valet."),
        ("QC", "JD", {}, "Un valet est plus faible qu’une dame."),
        ("AC AD", "QC QD", {}, "Deux dames sont plus faibles que deux as."),
        ("AS", "QH", {"suit_lock": True}, "La dame de cœur est plus faible que l’as de pique."),
        (
            "9C 9D",
            "QH QS",
            {"suit_lock": True},
            "Les dames de cœur et de pique battent les neuf de trèfle et de carreau.",
        ),
        (
            "QS KS AS",
            "10H JH QH",
            {"runs": "one-suit"},
            "Le dix, le valet et la dame de cœur sont plus faibles"
            " que la dame, le roi et l’as de pique.",
        ),
        (
            "QS KS AS",
            "8H 9D 10H",
            {"runs": "any-suits"},
            "Un huit, un neuf et un dix sont plus faibles qu’une dame, un roi et un as.",
        ),
        ("7C", "8C 8D", {}, "Il faut une carte pour monter sur un sept : deux huit, c’est trop."),
    ],
)
def test_a_verdict_agrees_and_elides(table, move, changes, said):
    position = at(f"{move} 3C | 4C | 5C", table=table, **changes)
    assert plain(position.verdict(Move.parse(move))) == said


def test_cards_take_their_articles_all_through_a_list():
    cards = listed([card_name("AS"), card_name("QH"), rank_name("K")], last="list-or")
    said = plain(Message("power-does-nothing", cards=cards))
    assert said.startswith("Le pouvoir de l’as de pique, de la dame de cœur ou du roi ne fait")
    missing = at("3C | 4C | 5C").verdict(Move.parse("9D AS"))
    assert plain(missing) == "Cette main ne contient pas de neuf de carreau ni d’as de pique."


def test_the_learner_is_tu_te_or_toi():
    assert plain(gift("Ann", YOU, ("AS",), back=False)) == "Ann te donne un as."
    assert plain(gift(YOU, "Ann", 1, back=True)) == "Tu rends une carte à Ann."
    shared = Message("scores-shared", players=listed(["Ann", YOU]))
    assert plain(shared) == "Victoire partagée entre Ann et toi"


def test_a_tables_own_title_takes_no_article():
    def leader(titles):
        rules = Rules.preset(next_lead="president", titles=titles)
        return plain(option_sentence(rules, "next_lead"))

    assert leader("scum") == "Dès la deuxième manche, le Président ouvre."
    own = leader(["Impératrice", "B", "C", "D", "E"])
    assert own == "Dès la deuxième manche, le joueur « Impératrice » ouvre."


def test_nought_is_singular_but_not_one():
    assert plain(Message("seat-cards", count=0)) == "0 carte"


def test_four_in_a_row_are_counted_though_the_last_ones_cover():
    position = at("9H 9S 3C | 4C | 5C", table="9C 9D", jump_in=True, powers="9 covers")
    said = plain(story(attempt(position, Move.parse("9H 9S")), NAMES))
    assert "Cela fait quatre neuf d’affilée" in said


@pytest.mark.parametrize("preset", ["french", "daifugo", "tycoon-full"])
def test_a_round_and_its_rules_are_all_in_french(preset):
    rules, rng = Rules.preset(preset), Random(preset)
    position = Match.start(rules, 4, 1).position
    said = [option_sentence(rules, name) for name in OPTIONS]
    while not position.over:
        wrong = Move.of(rng.sample(position.hand(position.turn), 1))
        step = attempt(position, rng.choice(actions(position)))
        said += [task(position, NAMES), position.verdict(wrong), step.verdict, story(step, NAMES)]
        if position.turn == 0:
            said += hint(position.view(0), NAMES)[1:]
        position = step.after
    for text in map(say, said):
        assert not ENGLISH.search(text)
        assert not UNELIDED.search(text)
        assert not ENGLISH_TYPOGRAPHY.search(text)
