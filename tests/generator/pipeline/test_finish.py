"""Links are checked against what was built, and our files are written once."""

import json
import logging
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from president.text.catalogue import Catalogue, built_in
from president.text.message import using_catalogue
from tests.generator.helpers import PLUGIN, QUIZ, assert_mistakes, edited, run, write

pytestmark = pytest.mark.usefixtures("club")

UNCHECKED = PLUGIN.replace("validation: {anchors: warn}\n", "")
RULES = """\
# Rules

<div id=raw></div>

An <a name="named"></a> anchor, `<b id="shown">`, and <!-- <b id="hidden"> --> no more.
"""


@pytest.mark.parametrize(
    ("validation", "link", "words"),
    [
        ("{}", "../rules.md#gone", None),
        ("{}", "../rules/", None),
        ("{}", "/gone.md", None),
        ("{}", "https://example.org/gone.md", None),
        ("{}", "../assets/president/icons/192.png", None),
        ("{}", "../rules.html", "mean '../rules.md'"),
        ("{not_found: info}", "gone.md", None),
        ("{anchors: warn}", "../rules.md#raw", None),
        ("{anchors: warn}", "../rules.md?from=page#named", None),
        ("{anchors: warn}", "../rules.md#shown", "no anchor '#shown'"),
        ("{anchors: warn}", "../rules.md#hidden", "no anchor '#hidden'"),
        ("{unrecognized_links: warn}", "../../rules/#raw", "mean '../rules.md#raw'"),
        ("{unrecognized_links: warn}", "..", "mean '../index.md'"),
        ("{}", "us@example.org", "mean 'mailto:us@example.org'"),
        ("{absolute_links: warn}", "/rules.md", "mean '../rules.md'"),
        ("{absolute_links: relative_to_docs}", "/rules.md", None),
        ("{absolute_links: relative_to_docs}", "/rules/", "mean '/rules.md'"),
    ],
)
def test_a_link_is_a_mistake_where_mkdocs_would_warn(validation, link, words):
    write("mkdocs.yml", f"{UNCHECKED}validation: {validation}\n")
    write("docs/rules.md", RULES)
    write("docs/far/page.md", f"[Here]({link})\n")
    result = run("check")
    if words:
        assert_mistakes(result, (link, words))
        assert "Doc file" not in result.text
    else:
        assert result.code == 0, result.text


def test_the_navigation_may_lead_elsewhere_but_not_nowhere():
    entries = "[index.md, {More: [{A: /blog/}, {B: 'https://example.org'}, {C: gone.md}]}]"
    write("mkdocs.yml", f"{PLUGIN}nav: {entries}\n")
    assert_mistakes(run("check"), ("gone.md", "no page 'gone.md'"))
    assert not any(logging.getLogger(f"mkdocs.structure.{n}").filters for n in ("nav", "pages"))


def test_a_broken_question_keeps_its_anchor():
    write("quizzes/pairs.yaml", edited(QUIZ, "9H 9S", "9H 9Z"))
    write("docs/more.md", "[It](index.md#question-nines)\n")
    assert_mistakes(run("check"), ("9H 9Z", "not a card"))


def test_scripts_are_written_once():
    write("mkdocs.yml", PLUGIN + "hooks: [look.py]\n")
    write(
        "look.py",
        """\
        from pathlib import Path

        def on_post_build(config):
            Path("copied.txt").write_text(str(Path(config.site_dir, "assets/president").exists()))
        """,
    )
    assert run("build").code == 0
    assert Path("copied.txt").read_text() == "False"
    assert "\n  " not in Path("site/assets/president/web/main.js").read_text("utf-8")


def test_a_build_speaks_the_language_in_force_but_not_to_authors():
    write("mkdocs.yml", PLUGIN + "  - search\n")
    write("quizzes/more.yaml", QUIZ.replace("nines", "more"))
    write("docs/index.md", "::quiz pairs more\n::table\n::review\n")
    write("docs/other.md", "::question nines more\n")
    english = built_in()
    marked = {id: ["§", *pattern] for id, pattern in english.patterns.items()}
    assert run("build").code == 0  # Anything cached now is English.
    with using_catalogue(Catalogue(marked, english.numberings)):
        assert run("build").code == 0
        write("docs/index.md", "::quiz pears\n")
        assert_mistakes(failed := run("build"), ("::quiz", "mean 'pairs'"))
    assert "§" not in failed.text
    home, other = (Path("site", n, "index.html").read_text("utf-8") for n in ("", "other"))
    assert ">§Quiz<" in home and 'aria-label="§Search"' in home and ">§Your turn<" in other
    ours = Path("site/assets/president")
    assert "§Hint" in json.loads((ours / "data/questions-0.json").read_bytes())["more"]
    with zipfile.ZipFile(next(ours.glob("engine-*/engine.zip"))) as engine:
        assert "§" in engine.read("president/text/compiled.json").decode()


def test_only_the_host_imports_mkdocs():
    modules = "pipeline.scan", "pipeline.finish", "markdown.extension", "cli.main"
    imports = ", ".join(f"president_site.{name}" for name in modules)
    code = f"import sys, {imports}; sys.exit('mkdocs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
