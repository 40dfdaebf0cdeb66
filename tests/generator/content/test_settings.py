"""What an author sets in mkdocs.yml, and the plugin in a site of their own."""

from pathlib import Path

import pytest

from president import Rules
from president_site.pipeline.hosts import mkdocs_commands
from tests.generator.helpers import (
    CONFIG,
    PLUGIN,
    QUIZ,
    assert_mistakes,
    mkdocs,
    run,
    site_settings,
    write,
)

pytestmark = pytest.mark.usefixtures("club")

FRIDAY = "      presets:\n        friday: {name: Friday night, preset: classic, jokers: 2}\n"
JOKER = "rules: friday\nquestions: [{id: top, ask: order, prompt: Sort, ranks: 3 2 JK}]"


@pytest.mark.parametrize(
    ("lines", "pointed", "words"),
    [
        ("presets: {friday: {preset: clasic}}", "clasic", "mean 'classic'"),
        ("presets: {friday: {jokres: 2}}", "jokres", "mean 'jokers'"),
        ("presets: {friday: {jokers: 99}}", "99", "not a value of jokers"),
        ("presets: {friday: }", "friday", "Give 'friday' rules"),
        ("presets: {friday: {name: [a], jokers: 2}}", "[a]", "should be text"),
        ("presets: {friday: party, classic: two-deck}", "classic", "built-in"),
        ("presets: {friday: party}\n      table: fridy", "fridy", "mean 'friday'"),
        ("presets: {friday: party}\n      tabel: classic", "tabel", "mean 'table'"),
        ("presets: {friday: party}\n      offline: maybe", "maybe", "true or false"),
        ("presets: {friday: party}\n      quizzes: gone", "quizzes", "no folder"),
        ("presets: {friday: party}\n\xa0 table: party", "\xa0", "no-break spaces"),
        ("presets: {friday: party}\ndocs_dir: gone", "docs_dir", "existing directory"),
        ("presets: {friday: party}\n\tnav: []", " nav", "valid YAML"),
        ("presets: {friday: party}\nINHERIT: gone.yml", "gone.yml", "no such file"),
    ],
)
def test_a_bad_setting_is_one_mistake(lines, pointed, words):
    write("mkdocs.yml", f"{PLUGIN}      {lines}\n")
    write("quizzes/joker.yaml", JOKER.replace("3 2 JK", "7 8"))
    write("docs/index.md", "::glance friday\n")
    assert_mistakes(run("check"), (pointed, words))


def test_own_presets_reach_quizzes_blocks_and_the_menu():
    write("mkdocs.yml", f"{PLUGIN}      table: Friday\n{FRIDAY}")
    write("quizzes/joker.yaml", JOKER)
    write("docs/index.md", "::quiz joker\n\n::glance friday\n")
    assert run("check", "quizzes/joker.yaml", "mkdocs.yml").code == run("build").code == 0
    site = site_settings("site/index.html")
    assert site["presets"][site["opening"]]["name"] == "Friday night"


def test_no_rules_means_two_deck_whatever_the_table_opens_with(club):
    write("mkdocs.yml", f"{PLUGIN}      table: classic\n")
    assert (
        mkdocs_commands.check(club / "mkdocs.yml")[0].library.entries["nines"].proved.rules
        == Rules.preset()
    )


def test_presets_can_be_inherited():
    write("base.yml", f"{CONFIG}  president:\n{FRIDAY}")
    write("mkdocs.yml", "INHERIT: base.yml\nsite_name: !ENV [CLUB_NAME, Ours]\n")
    write("quizzes/joker.yaml", JOKER)
    assert run("check").code == 0


def test_the_plugin_drops_into_an_existing_site():
    write(
        "mkdocs.yml",
        """\
        site_name: Notes
        use_directory_urls: false
        theme: {name: material, palette: {primary: pink}}
        extra_css: [own.css]
        plugins: [search, {president: {quizzes: cards}}]
        markdown_extensions:
          - def_list
          - pymdownx.blocks.admonition: {types: [example]}
          - pymdownx.blocks.tab
          - pymdownx.emoji:
              emoji_index: !!python/name:material.extensions.emoji.twemoji
        """,
    )
    write("cards/pairs.yaml", QUIZ.replace("legal?", "[legal](index.md)?"))
    write("docs/own.css", "")
    write("docs/index.md", "# Home\n\n::: quiz.models\n\n::: mypackage\n\n:: so\n\nA\n: table\n")
    write(
        "docs/games/cards.md", "/// example | Theirs\n::quiz pairs\n///\n\n/// tab | One\nx\n///\n"
    )
    result = mkdocs("build", "--strict")
    assert result.code == 0, result.text
    home, page = (Path("site", n).read_text("utf-8") for n in ("index.html", "games/cards.html"))
    assert "::: quiz.models" in home and "::: mypackage" in home
    assert 'class="admonition example"' in page and 'id="question-nines"' in page
    assert 'href="../index.html">legal' in page and '"../assets/president/web/main.js"' in page
    assert 'data-md-color-primary="pink"' in page and "own.css" in page
    assert "theme.css" not in page and not Path("site/sw.js").exists()


def test_a_named_preset_keeps_its_name_on_questions_and_in_tables():
    presets = "      presets: {pub: {name: The Crown, preset: classic, jokers: 2}}\n"
    write("mkdocs.yml", PLUGIN + presets)
    write("quizzes/pairs.yaml", "rules: pub\n" + QUIZ)
    write("docs/index.md", "::quiz pairs\n\n::glance pub\n")
    assert run("build").code == 0
    page = Path("site/index.html").read_text("utf-8").partition("<article")[2]
    assert (page.count("The Crown"), "with changes" in page) == (2, False)


def test_presets_outside_the_plugin_are_a_mistake():
    write("mkdocs.yml", PLUGIN + "presets: {pub: classic}\n")
    write("docs/index.md", "Hello")
    assert_mistakes(run("check"), ("presets", "under '- president:'"))
