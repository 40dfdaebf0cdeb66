"""The scan finds just what Markdown will draw, before anything is drawn."""

import re
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest
from markdown import Markdown

from president_site.content.manifest import read_quizzes
from president_site.markdown.extension import President
from president_site.pipeline.scan import Document, scan
from president_site.render import question
from tests.generator.helpers import PLUGIN, SAMPLES, assert_mistakes, run, write

pytestmark = pytest.mark.usefixtures("club")

EXTENSIONS = [
    *("admonition", "attr_list", "def_list", "footnotes", "md_in_html", "toc"),
    *("pymdownx.blocks.details", "pymdownx.snippets", "pymdownx.superfences", "pymdownx.tabbed"),
]


def scanned(text, site=None):
    document = Document("index.md", Path("index.md"), text.encode(), text, title="Home")
    return scan(site or read_quizzes(None), document, Markdown(extensions=EXTENSIONS))


def rendered(text, site):
    return Markdown(extensions=[*EXTENSIONS, President(lambda: site)]).convert(text)


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("Before\n{}\nafter", True),
        ("```\n{}\n```", False),
        ("````\n```\n{}\n````", False),
        ("```\nnever closed\n\n{}", True),
        ("    {}", False),
        ("`{}`", False),
        ("!!! note\n    {}", True),
        ("!!! note\n\n        {}", False),
        ('=== "Tab"\n    {}', True),
        ('=== "Tab"\n    ```\n    {}\n    ```', False),
        ("/// details | More\n{}\n///", True),
        ("- {}", True),
        ("- Item\n\n    {}", True),
        ("- Item\n\n        {}", False),
        ("> {}", True),
        ("Term\n:   {}", True),
        ("Note[^1]\n\n[^1]: See\n\n    {}", True),
        ("<div>\n{}\n</div>", False),
        ("<div markdown>\n{}\n</div>", True),
        ("<!--\n{}\n-->", False),
        ('--8<-- "snippet.txt"', True),
    ],
)
def test_the_scan_and_the_renderer_agree(text, runs):
    write("snippet.txt", "::quiz pairs")
    site, text = read_quizzes(None), text.format("::quiz pairs")
    page = scanned(text, site)
    assert (page.blocks, page.asked) == ((("quiz",), ("nines",)) if runs else ((), ()))
    assert ('id="question-nines"' in rendered(text, site)) == runs
    assert not page.mistakes


def test_the_anchors_are_the_ids_that_blocks_draw():
    write("quizzes/samples.yaml", SAMPLES)
    site = read_quizzes(None)
    text = "::quiz samples\n::ruling nines\n::sample nines\n::sample sample-trick\n::test pairs"
    page = scanned(text, site)
    assert page.anchors == set(re.findall(r' id="(.*?)"', rendered(text, site)))
    assert page.tested == ("pairs",) and page.needs_engine


def test_the_scan_draws_nothing_and_leaves_the_site_as_it_was(monkeypatch):
    monkeypatch.delattr(question, "render")
    site = read_quizzes(None)
    page = scanned("::quiz pairs\n::table\n\n::quiz pears\n::table", site)
    assert [mistake.line for mistake in page.mistakes] == [4, 2, 5]
    whole = site.with_pages([page])
    assert (site.mistakes, site.pages, whole.mistakes) == ((), {}, page.mistakes)
    with pytest.raises(TypeError):
        whole.pages["more.md"] = page
    with pytest.raises(FrozenInstanceError):
        page.title = "Changed"


def test_links_are_kept_as_written():
    text = "[a](a.md#x) `[b](b.md)` <c@d.org>\n\n## ![e][f]\n\n[f]: <f.png>\n\n<a href='h'>h</a>"
    assert scanned(text).links == ("a.md#x", "f.png")


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("# Q & *A* { #top }", "Q & A"),
        ("Pairs ![and more](a.png)[^1]\n===\n\n[^1]: Note", "Pairs and more"),
        ("First\n\n# Second", "Home"),
        ("", "Home"),
    ],
)
def test_an_opening_heading_is_the_title(text, title):
    assert scanned(text).title == title


def lessons():
    html = Path("site/index.html").read_text("utf-8")
    return re.findall(r'class="pr-stop" href="(.*?)".*?<b>(.*?)</b><small>(.*?)<', html)


def test_the_path_lists_lessons_that_are_rendered_after_it():
    nav = "nav: [index.md, {Named: d.md}, c.md, b.md, my-lesson.md, plain.md, far/e.md]\n"
    write("mkdocs.yml", PLUGIN + nav)
    write("docs/index.md", "::path\n::quiz pairs\n")
    write("docs/plain.md", "# Asks nothing\n")
    write("docs/my-lesson.md", "::quiz pairs\n")
    write("docs/c.md", "---\ntitle: Stated\ndescription: Brief\n---\n# Heading\n::quiz pairs\n")
    for name in "b", "d", "unlisted", "far/e":
        write(f"docs/{name}.md", "# Heading\n\n::quiz pairs\n")
    assert run("build").code == 0
    assert lessons() == [
        ("./d/", "Named", ""),
        ("./c/", "Stated", "Brief"),
        ("./b/", "Heading", ""),
        ("./my-lesson/", "My lesson", ""),
    ]


def test_what_another_plugin_does_to_a_page_is_scanned():
    write(
        "mkdocs.yml",
        PLUGIN
        + "hooks: [fill.py]\nmarkdown_extensions: [pymdownx.snippets: {check_paths: true}]\n",
    )
    write(
        "fill.py",
        """\
        def on_page_markdown(markdown, **_):
            return markdown.replace("NAME", "pairs").replace("GONE", "pears")
        """,
    )
    write("pairs.txt", "Included")
    write("docs/index.md", "::path\n")
    write("docs/back.md", "::next-up\n")
    write("docs/later.md", '# NAME\n\n::quiz NAME\n\n--8<-- "NAME.txt"\n')
    assert run("build").code == 0
    assert lessons() == [("./later/", "pairs", "")]
    assert "pairs</b>" in Path("site/back/index.html").read_text("utf-8")
    write("docs/later.md", "::quiz GONE\n")
    assert "no quiz file called 'pears'" in run("build").text


def test_an_extension_may_ask_which_page_it_is_on():
    write(
        "mkdocs.yml",
        PLUGIN + "markdown_extensions:\n  - pymdownx.snippets:\n      base_path: !relative\n",
    )
    write("docs/far/part.txt", "::quiz pairs")
    write("docs/far/page.md", '--8<-- "part.txt"\n\n::question nines\n')
    assert_mistakes(run("check"), ("::question", "already asks"))


def test_a_crash_in_another_extension_is_not_taken_for_ours():
    write("mkdocs.yml", PLUGIN + "markdown_extensions: [pymdownx.snippets: {encoding: ascii}]\n")
    write("part.txt", "Café")
    write("docs/index.md", '--8<-- "part.txt"\n')
    assert_mistakes(run("check"), ("--8<--", "MkDocs cannot use"))
