"""Zensical builds the same sources, and refuses the same mistakes."""

import json
import re
import sys
from pathlib import Path

import pytest

from tests.generator.helpers import (
    PLUGIN,
    QUIZ,
    assert_mistakes,
    contents,
    edited,
    run,
    spawn,
    write,
)

ZENSICAL = ("build", "--with", "zensical")


def blocks(page):
    return re.findall(r'<div class="pr-block".*?<!--/block-->', page.read_text("utf-8"), re.DOTALL)


@pytest.mark.slow
def test_the_whole_course_has_the_same_blocks_links_and_data(built_site, zensical_site):
    pages = [page.relative_to(built_site) for page in built_site.rglob("index.html")]
    assert sum(len(blocks(built_site / page)) for page in pages) > 100
    for page in pages:
        assert blocks(zensical_site / page) == blocks(built_site / page), page
    for file in (built_site / "assets/president/data").iterdir():
        if file.name != "search.json":
            twin = zensical_site / file.relative_to(built_site)
            assert json.loads(twin.read_bytes()) == json.loads(file.read_bytes()), file.name


@pytest.mark.slow
def test_search_has_cards_in_words_and_no_answers(zensical_site):
    index = (zensical_site / "search.json").read_text("utf-8")
    assert "like two nines" in index and "Select all that apply" not in index
    assert not (zensical_site / "search-words.yaml").exists()


@pytest.mark.slow
def test_search_leaves_out_the_pages_that_it_cannot_put_last(zensical_site):
    items = json.loads((zensical_site / "search.json").read_bytes())["items"]
    folders = {item["location"].partition("/")[0] for item in items}
    assert "rules" in folders and "manual" not in folders


def test_it_finds_the_mistakes_that_mkdocs_does_and_leaves_the_site_alone(club):
    assert run(*ZENSICAL).code == 0
    before = contents("site")
    write("mkdocs.yml", PLUGIN + "      table: [x]\n  - search\nnav: [index.md, indx.md]\n")
    write("docs/index.md", "# Home\n\n::quiz pears\n\n[a](gone.md) [b](#gone) [c](gone/)\n")
    write("docs/search-words.yaml", "sections: [{at: lost.md, asked: [where]}]")
    write("quizzes/pairs.yaml", edited(QUIZ, "true", "false").replace("legal?", "[it](idex.md)"))
    result = run(*ZENSICAL)
    assert (result.code, len(result.mistakes)) == (1, 8), result.text
    assert result.mistakes == run("build").mistakes
    assert contents("site") == before and not list(Path().glob(".site*"))


def test_a_second_build_follows_a_quiz_edit_and_keeps_the_authors_cache(club):
    write(".cache/plugin/fonts/kept", "precious")
    assert run(*ZENSICAL).code == 0
    write("quizzes/pairs.yaml", edited(QUIZ, "Which", "What plays"))
    assert run(*ZENSICAL, "--out", "../elsewhere").code == 0
    assert "What plays" in Path("../elsewhere/index.html").read_text("utf-8")
    assert Path(".cache/plugin/fonts/kept").exists()


def test_every_folder_of_the_site_has_the_usual_permissions(club):
    write("mkdocs.yml", PLUGIN + "      translations: [de]\n")
    assert run("translate", "de").code == run("build", "--with", "zensical").code == 0
    folders = [Path("site"), *filter(Path.is_dir, Path("site").rglob("*"))]
    assert Path("site/de") in folders
    assert {each.stat().st_mode for each in folders} == {Path("docs").stat().st_mode}


def test_a_setting_that_zensical_refuses_is_a_mistake(club):
    write("mkdocs.yml", PLUGIN + "docs_dir: gone\n")
    assert_mistakes(run(*ZENSICAL), ("site_name", "does not exist"))


def test_without_zensical_it_says_what_to_install(club, monkeypatch):
    monkeypatch.setitem(sys.modules, "zensical", None)
    result = run(*ZENSICAL)
    assert result.code == 2 and "pip install 'zensical" in result.text


@pytest.mark.parametrize("flags", [[], ["--minimal"]])
@pytest.mark.slow
def test_plain_zensical_stops_a_new_site_with_advice(folder, flags):
    assert run("new", ".", *flags).code == run(*ZENSICAL).code == 0  # Which warms its cache.
    result = spawn(sys.executable, "-m", "zensical", "build")
    assert result.code == 1 and "Traceback" not in result.text
    assert "president-site build --with zensical" in result.text
    assert run(*ZENSICAL).code == 0
