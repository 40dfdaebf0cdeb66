"""The check warns of a special card that can hardly ever act, where it is stated."""

from pathlib import Path

from president_site.content.manifest import read_quizzes
from tests.generator.helpers import write

QUIZ = """\
title: Glass
rules:
  preset: {preset}
  powers:
    - {{cards: 9, does: turns}}
    - {{cards: 3H 3D, {more}does: covers}}
questions:
  - id: pair
    prompt: What goes on it?
    table: 5H
    answers: [{{play: 6H, right: true}}, {{play: 4H, right: false}}]
"""


def warnings(settings="{}"):
    write("mkdocs.yml", f"site_name: Club\nplugins:\n  - president: {settings}\n")
    site = read_quizzes(Path("mkdocs.yml"))
    assert not site.mistakes
    return [str(each) for each in site.warnings]


def test_a_card_that_covers_next_to_nothing_is_warned_of_with_its_cure(folder):
    write("quizzes/glass.yaml", QUIZ.format(preset="classic", more=""))
    [said] = warnings()
    assert "glass.yaml:6" in said and "hardly ever be see-through" in said
    assert "'goes_on: same-size'" in said
    write("quizzes/glass.yaml", QUIZ.format(preset="classic", more="goes_on: same-size, "))
    assert warnings() == []


def test_a_sites_preset_is_warned_of_once_and_not_in_each_quiz_that_uses_it(folder):
    write("quizzes/glass.yaml", QUIZ.format(preset="club", more="goes_on: same-size, "))
    [said] = warnings("{presets: {club: {preset: classic, clear_rank: J, reverse_rank: J}}}")
    assert "mkdocs.yml:3" in said and "as it clears the table" in said
