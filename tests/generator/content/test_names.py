"""Files behind links are found, and so are names with either form of an accent."""

from pathlib import Path
from unicodedata import normalize

import pytest

from president_site.content.folders import quiz_files
from tests.generator.helpers import PLUGIN, QUIZ, edited, load, run, write

pytestmark = pytest.mark.usefixtures("folder")

both_ways = pytest.mark.parametrize(("saved", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])


def test_linked_folders_are_read_once_each_and_loops_are_not_followed():
    for name in "quizzes/own/a.yaml", "common/b.yml", "common/.hidden/c.yaml", "outside.yaml":
        write(name, QUIZ)
    links = {
        "quizzes/alias": "own",
        "quizzes/linked": "../common",
        "quizzes/twice": "../common",
        "quizzes/up": "..",
        "quizzes/itself": "itself",
        "quizzes/broken": "nowhere",
        "common/back": "../quizzes",
    }
    for link, target in links.items():
        Path(link).symlink_to(target)
    assert quiz_files(Path("quizzes")) == [Path("quizzes/linked/b.yml"), Path("quizzes/own/a.yaml")]


@both_ways
def test_blocks_find_files_ids_and_presets(saved, typed):
    write("mkdocs.yml", PLUGIN + normalize(saved, "      presets: {café: classic}\n"))
    write(normalize(saved, "quizzes/übung/größe.yaml"), QUIZ)
    other = normalize(typed, "rules: café\n") + edited(QUIZ, "nines", normalize(saved, "zwölf"))
    write("quizzes/other.yaml", other)
    blocks = "::quiz übung/größe\n\n::question zwölf\n\n::ruling zwölf\n\n::glance café\n"
    write("docs/index.md", normalize(typed, f"# Home\n\n{blocks}"))
    result = run("build")
    assert result.code == 0, result.text
    # Progress is stored by the id as its file spells it.
    assert normalize(saved, 'data-id="zwölf"') in Path("site/index.html").read_text("utf-8")


@both_ways
def test_a_player_is_found(saved, typed):
    seated, named = normalize(saved, "Zoë"), normalize(typed, "Zoë")
    library = load(f"""
        examples:
          - id: a
            title: A lead
            hands:
              {seated}: “9H KD”
              Ben: 7S
              Cat: 8C
            steps:
              - player: {named}
                play: 9H
                say: {named} leads a king, and keeps :cards[hand of {named}].
    """)
    assert ["played are 9H" in warning.message for warning in library.warnings] == [True]
