"""Ordinary MkDocs set-ups that render a page twice, reuse it, translate it or skip it."""

import base64
import hashlib
import json
import re
from pathlib import Path

import pytest

from tests.generator.helpers import (
    CONFIG,
    PLUGIN,
    QUIZ,
    assert_mistakes,
    edited,
    mkdocs,
    run,
    site_settings,
    write,
)
from tests.sweeps import one_in

pytestmark = pytest.mark.usefixtures("club")

LINKED = edited(QUIZ, "legal?", "[legal](rules.md)?")
RULES = "# Rules\n\n## Counting { #rule-wrong-count }\n"
POST = "---\ndate: 2026-01-0{0}\n---\n# Post {0}\n\n::quiz pairs\n\n::table\n"
I18N = """\
  - i18n:
      languages:
        - {locale: en, name: English, default: true}
        - {locale: de, name: Deutsch}
        - {locale: fr, name: Français}
"""
OURS = "  - president: {offline: true}\n"


def read(path):
    return Path("site", path).read_text("utf-8")


@pytest.mark.parametrize("host", ["mkdocs", "zensical"])
def test_a_blogs_index_has_working_widgets_and_links(host):
    write("mkdocs.yml", PLUGIN + "  - blog\nmarkdown_extensions: [attr_list]\n")
    write("quizzes/pairs.yaml", LINKED)
    write("docs/rules.md", RULES)
    write("docs/blog/index.md", "# News\n")
    for day in 1, 2:
        write(f"docs/blog/posts/{day}.md", POST.format(day))
    result = run("build", "--strict", "--with", host)
    assert result.code == 0, result.text
    for page, root in ("blog", 1), ("blog/archive/2026", 3), ("blog/2026/01/02/post-2", 5):
        html, up = read(f"{page}/index.html"), "../" * root
        assert f'href="{up}rules/">legal' in html and f'"{up}rules/#rule-wrong-count"' in html
        assert f'"{up}assets/president/styles/table.css"' in html and "pending" not in html
        assert html.count('id="question-nines"') == html.count("<pr-table") == 1
    assert read("blog/index.html").count("<pr-question") == 2


def test_content_that_a_plugin_takes_or_changes_keeps_its_widgets():
    write("mkdocs.yml", PLUGIN + "  - search\nhooks: [gather.py]\n")
    write("quizzes/pairs.yaml", LINKED)
    write("docs/rules.md", RULES)
    write(
        "gather.py",
        """\
        from pathlib import Path
        from mkdocs.plugins import event_priority

        taken = []

        def on_page_context(context, page, **_):
            taken.append(page.content.replace(' href="', ' href="rewritten/'))
            page.content += "<p>Added late</p>"

        @event_priority(-100)
        def on_post_build(config):
            Path(config.site_dir, "all/in").mkdir(parents=True)
            whole = f"<html><head></head><body>{''.join(taken)}</body></html>"
            Path(config.site_dir, "all/in/one.html").write_text(whole, "utf-8")
        """,
    )
    assert run("build").code == 0
    assert "Added late" in read("index.html")
    whole = read("all/in/one.html")
    for part in "rules/", "assets/president/web/main.js", "assets/president/styles/base.css":
        assert f'"../../{part}"' in whole
    assert "nines" not in read("search/search_index.json")


@pytest.mark.parametrize("plugins", one_in(2, [OURS + I18N, I18N + OURS]))
def test_each_language_links_to_its_own_pages_and_all_are_offline(plugins):
    write("mkdocs.yml", f"{CONFIG}  - search\n{plugins}markdown_extensions: [attr_list]\n")
    write("quizzes/pairs.yaml", LINKED)
    write("docs/index.md", "::quiz pairs\n\n::review\n")
    write("docs/rules.md", RULES + "\n## Passing\n")
    write("docs/rules.de.md", RULES + "\n## Passen\n")
    write("docs/search-words.yaml", "sections: [{at: rules.md#passing, asked: [may I pass]}]")
    result = run("build")
    assert result.code == 0, result.text
    for language in "", "de/", "fr/":
        html, up = read(f"{language}index.html"), "../" if language else "./"
        assert f'href="{up}{language}rules/">legal' in html and html.count("base.css") == 1
        ours = f"assets/president-{language}" if language else "assets/president/"
        assert f'src="{up}{ours}web/main.js"' in html
        assert {"": "Check", "de/": "Prüfen", "fr/": "Vérifier"}[language] in html
        assert ("Dein Tisch" in read(f"{ours}web/rules/chip.js")) == (language == "de/")
        data = f"{ours}{site_settings(f'site/{language}index.html')['data']}"
        assert json.loads(read(f"{data}addresses.json"))["rule-wrong-count"] == (
            f"{language}rules/#rule-wrong-count"
        )
        assert f"@root/{language}rules/" in read(f"{data}questions-0.json")
        found = json.loads(read(f"{data}search.json"))["sections"]
        assert {each["address"].partition("#")[0] for each in found} == {
            language,
            f"{language}rules/",
        }
    kept = json.loads(re.match(r"self.BUILD = (.*);", read("sw.js"))[1])
    listed = kept["pages"] | kept["extras"]
    assert {"de/rules/index.html", "search/search_index.json"} <= set(listed)
    for name, integrity in listed.items():
        digest = hashlib.sha256(Path("site", name).read_bytes()).digest()
        assert integrity == f"sha256-{base64.b64encode(digest).decode()}", name


@pytest.mark.slow
def test_a_dirty_build_is_the_same_as_a_clean_one():
    write("mkdocs.yml", PLUGIN + "  - search\nmarkdown_extensions: [attr_list]\n")
    write("docs/rules.md", RULES)
    assert mkdocs("build").code == 0
    write("quizzes/pairs.yaml", edited(QUIZ, "Which", "What plays"))
    write("docs/play.md", "::table\n")
    assert mkdocs("build", "--dirty").code == mkdocs("build", "-d", "clean").code == 0
    assert "What plays" in read("index.html") and site_settings("site/index.html")["runtime"]
    for file in filter(Path.is_file, Path("clean").rglob("*")):
        assert Path("site", file.relative_to("clean")).read_bytes() == file.read_bytes(), file


def test_an_accent_stored_as_macos_does_is_followed_or_named():
    write("docs/gro\u0308sse.md", "# Size\n")
    write("quizzes/pairs.yaml", edited(QUIZ, "legal?", "[legal](gr\xf6sse.md)?"))
    assert run("build").code == 0
    assert 'href="./gro%CC%88sse/">legal' in read("index.html")
    write("docs/index.md", "[Size](gr\xf6sse.md)\n")
    assert_mistakes(run("check"), ("gr", "accent"))
