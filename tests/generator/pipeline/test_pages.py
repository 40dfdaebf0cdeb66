"""Blocks and links in pages."""

from pathlib import Path

import pytest

from tests.generator.helpers import (
    PLUGIN,
    QUIZ,
    SAMPLES,
    assert_mistakes,
    edited,
    mkdocs,
    run,
    write,
)

pytestmark = pytest.mark.usefixtures("club")

LINES = [
    ("::quiz pears", "::", "mean 'pairs'"),
    ("::quiz", "::", "Write the quiz file's name"),
    ("::quiz nines", "::", "Write '::question nines'"),
    ("::quiz[pairs]", "::", "mean 'pairs'"),
    ("::quizz pairs", "::", "mean 'quiz'"),
    ("::question nine", "::", "mean 'nines'"),
    ("::example nines", "::", "Write '::question nines'"),
    ("::glance fridya", "::", "mean 'friday'"),
    ("::table classic", "::", "Remove 'classic'"),
    ("::cards 9X", "::", "not a card"),
    (":: quiz pairs", "::", "'::quiz'"),
    (":quiz pairs", ":", "'::quiz'"),
    ("::: quizz pairs", ":::", "'::quiz'"),
    ("/// quiz | pairs", "///", "'::quiz'"),
    ("!!! note\n    ::ladder clasic", "::", "mean 'classic'"),
    ("Try it:\n    ::quiz  pairs", "::", "Start the line"),
    ("Lay :cards[9H 9Z] now", ":cards", "not a card"),
    ("Lay :cards[9H now", ":cards", "Close the cards"),
    ("::question nines", "::", "already asks"),
    ("See rule.md, [here](rule.md).", "rule.md)", "mean 'rules.md'"),
    ("[here](rules.md#pasing)", "rules.md", "mean 'passing'"),
    ("[here](#hom)", "#hom", "mean 'home'"),
    ("![a card](card.png)", "card.png", "no such file"),
    ("[here][1]\n\n[1]: gone.md", "gone.md", "no such file"),
]


def test_every_mistake_in_a_page_is_reported_at_its_line():
    write(
        "mkdocs.yml",
        PLUGIN + "      presets: {friday: classic}\nmarkdown_extensions: [admonition]\n",
    )
    write("docs/rules.md", "# Rules\n\n## Passing\n")
    write("docs/index.md", "\n\n".join(["# Home", "::quiz pairs", *(line[0] for line in LINES)]))
    assert_mistakes(run("check"), *(line[1:] for line in LINES))


@pytest.mark.parametrize("flags", [[], ["-q"], ["-v"]])
@pytest.mark.slow
def test_plain_mkdocs_finds_the_same_mistakes(flags):
    write("mkdocs.yml", PLUGIN + "      table: [x]\nnav:\n  - Home: index.md\n  - indx.md\n")
    write("docs/index.md", "# Home\n\n::quiz pears\n\n[a](gone.md) [b](#gone)\n")
    prose = "See [a](index.md#hom), [b](idex.md)"
    write("quizzes/pairs.yaml", edited(QUIZ, "true", "false").replace("Which are legal?", prose))
    ours, theirs = run("build"), mkdocs("build", *flags)
    assert_mistakes(
        ours,
        ("::quiz", "mean 'pairs'"),
        ("gone.md", "broken"),
        ("#gone", "broken"),
        ("[x]", "a preset's name"),
        ("indx.md", "mean 'index.md'"),
        ("See", "mean 'index.md'"),
        ("See", "mean 'home'"),
        ("false", "Write 'right: true'"),
    )
    assert (theirs.code, theirs.mistakes) == (1, ours.mistakes)
    assert "Traceback" not in theirs.text


def test_a_broken_file_does_not_make_its_ids_unknown():
    write("quizzes/pairs.yaml", edited(QUIZ, "Pairs", "'Pairs"))
    write("docs/index.md", "::quiz pairs\n::question nines\n")
    assert_mistakes(run("check"), ("'Pairs", "never closed"))


def test_an_address_that_crashes_mkdocs_is_a_mistake():
    write("docs/index.md", "# Home\n\n[Us](https://[our-site])\n")
    assert_mistakes(run("check"), ("://[", "MkDocs cannot use"))


def test_a_page_that_is_not_utf8_is_reported():
    write("docs/index.md", "# Home\n\nCafé\n".encode("cp1252"))
    [(name, line, _, said)] = run("check").mistakes
    assert (name, line) == ("index.md", 3) and "UTF-8" in said


def test_pages_as_people_write_them():
    prose = 'See [it](<./my rules.md#top>), `href="x"` and <b>'
    write("quizzes/my samples.yaml", edited(SAMPLES, "Put these in order.", prose))
    write("docs/my rules.md", "# Top\n\n    ::quiz shown\n\n`::quiz shown`\n\n:question: Why?\n")
    page = "# Home\n::Quiz\xa0pairs.yaml \n\n::question sample-order\n::example sample-trick\n"
    write("docs/index.md", page.replace("\n", "\r\n").encode("utf-8-sig"))
    write("docs/more.md", "::test my samples\n\n[a](index.md#question-nines)\n")
    assert run("build").code == 0
    html = Path("site/index.html").read_text("utf-8")
    for part in 'id="question-nines"', 'href="./my%20rules/#top"', "&lt;b&gt;", "A short trick":
        assert part in html
    body = Path("site/my rules/index.html").read_text("utf-8").partition("<body")[2]
    assert body.count("::quiz shown") == 2
