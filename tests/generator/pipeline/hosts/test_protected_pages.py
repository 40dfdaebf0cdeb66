"""Nothing that we publish holds what another plugin took out of a page."""

import base64
import hashlib
import json
import re
from pathlib import Path

import pytest

from tests.generator.helpers import CONFIG, QUIZ, contents, edited, run, write

pytestmark = pytest.mark.usefixtures("club")

OURS = "  - president: {offline: true}\n"
ENCRYPT = "  - encryptcontent: {webcrypto: true, kdf_pow: 1}\n"
LOCK = "password: Made-up-for-this-test-4711-and-no-other\n"
SECRET = """\
title: The zebra quiz
questions:
  - id: {0}
    ask: text
    prompt: Where is the zebra?
    answers: [{{text: Behind the zebra, right: true}}, {{text: Nowhere, right: false}}]
"""
TOOLS = "# Tools\n\n::path\n\n::review\n\n::test pairs\n\n::results\n"
MEMBERS = "# Members\n\nThe cards are behind the zebra poster.\n\n"


def site(plugins=OURS + ENCRYPT, blocks="::quiz members\n", more=""):
    write("mkdocs.yml", f"{CONFIG}  - search\n{plugins}{more}")
    write("docs/search-words.yaml", "language: en\n")
    write("docs/tools.md", TOOLS)
    write("docs/members.md", f"---\n{LOCK}---\n{MEMBERS}{blocks}")
    write("quizzes/members.yaml", SECRET.format("where"))


def published(word):
    return [str(path) for path, held in contents("site").items() if word.encode() in held.lower()]


def build(*words):
    result = run("build", *words)
    assert result.code == 0, result.text
    return result


@pytest.mark.parametrize("plugins", [OURS + ENCRYPT, ENCRYPT + OURS])
def test_a_protected_page_and_its_questions_are_in_no_file(plugins):
    site(plugins, "::quiz members\n\n::ruling shown\n")
    write("quizzes/shown.yaml", SECRET.format("shown"))
    write("docs/paper.md", "::worksheets\n")
    write("docs/open.md", "# Open\n\nThe giraffe is no secret.\n")
    assert "only protected pages use: 2" in build("--strict").text
    assert published("zebra") == []
    data = "site/assets/president/data"
    assert f"{data}/search.json" in published("giraffe")
    for name in "questions", "paper", "slips":
        assert any(each.startswith(f"{data}/{name}-") for each in published('"nines"'))
    kept = json.loads(re.match(r"self.BUILD = (.*);", Path("site/sw.js").read_text("utf-8"))[1])
    listed = kept["pages"] | kept["extras"]
    assert "assets/javascripts/decrypt-contents.js" in listed
    for name, integrity in listed.items():
        digest = hashlib.sha256(Path("site", name).read_bytes()).digest()
        assert integrity == f"sha256-{base64.b64encode(digest).decode()}", name


def test_a_question_that_an_open_page_asks_too_stays_in_the_review():
    site(blocks="::quiz members\n\n::question nines\n")
    write("docs/tools.md", edited(TOOLS, "::test pairs\n", ""))
    build()
    index = json.loads(Path("site/assets/president/data/questions.json").read_bytes())
    assert list(index["questions"]) == ["nines"]


@pytest.mark.parametrize("block", ["::test members", "::results"])
def test_a_protected_tool_does_not_publish_questions_that_no_page_asks(block):
    site(blocks=f"{block}\n")
    write("docs/tools.md", "::review\n")
    said = build().text
    assert published("zebra") == []
    assert ("Write '::quiz members'" in said) == block.startswith("::test")


def test_a_late_plugin_of_any_kind_is_followed():
    """This one replaces whole pages, head and all, at the last priority that is advised."""
    site(OURS, "## Rule of the zebra\n\n::quiz members\n", "hooks: [hide.py]\n")
    write(
        "docs/members.md",
        edited(Path("docs/members.md").read_text(), LOCK, "description: A zebra's\n"),
    )
    write(
        "hide.py",
        """\
        import json
        from pathlib import Path
        from mkdocs.plugins import event_priority

        @event_priority(-100)
        def on_post_build(config):
            Path(config.site_dir, "members/index.html").write_text("<head></head><p>Closed</p>")
            file = Path(config.site_dir, "search/search_index.json")
            index = json.loads(file.read_bytes())
            index["docs"] = [each for each in index["docs"] if "members" not in each["location"]]
            file.write_text(json.dumps(index))
        """,
    )
    build()
    assert published("zebra") == []
    assert ">Members<" in Path("site/tools/index.html").read_text("utf-8")


def test_a_translation_is_protected_once_its_original_is():
    site(f"  - president: {{translations: [de]}}\n{ENCRYPT}")
    write("languages/de/docs/search-words.yaml", "language: de\n")
    write("languages/de/docs/members.md", "# Verein\n\nHinter dem Zebra.\n\n::quiz members\n")
    write("languages/de/quizzes/members.yaml", "items: {where: {prompt: Wo ist das Zebra}}\n")
    build()
    assert published("zebra") == [] and "site/de/members/index.html" in published("verein")


def test_a_translation_does_not_bring_back_a_page_that_a_plugin_removed():
    site("  - president: {translations: [de]}\n", "", "hooks: [drop.py]\n")
    write("docs/tools.md", "# Tools\n")
    write("languages/de/docs/members.md", "# Verein\n\nHinter dem Zebra.\n")
    write(
        "drop.py",
        """\
        from mkdocs.plugins import event_priority

        @event_priority(100)
        def on_files(files, config):
            files.remove(files.get_file_from_path("members.md"))
        """,
    )
    build()
    assert published("zebra") == []


def test_zensical_is_refused_as_it_would_encrypt_nothing():
    site()
    result = run("build", "--with", "zensical")
    assert result.code == 2 and "protected pages" in result.text
    assert not Path("site").exists()


I18N = "  - i18n: {languages: [{locale: en, name: E, default: true}, {locale: de, name: D}]}\n"


@pytest.mark.parametrize("plugins", [OURS + I18N + ENCRYPT, ENCRYPT + I18N + OURS])
@pytest.mark.slow
def test_each_language_of_the_i18n_plugin_is_protected(plugins):
    site(plugins)
    write("quizzes/pairs.yaml", edited(QUIZ, "Which", "Giraffe"))
    build()
    assert published("zebra") == []
    assert len([each for each in published("giraffe") if "questions-" in each]) == 2
