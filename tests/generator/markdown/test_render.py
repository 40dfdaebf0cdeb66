"""The extension records nothing, and needs no plugin."""

from itertools import permutations
from pathlib import Path

import pytest
from markdown import Markdown, markdown

from president import PresidentError
from president_site.content.manifest import Manifest, read_quizzes
from president_site.content.mistakes import Mistakes
from president_site.markdown.extension import President
from president_site.pipeline.scan import Document, scan
from tests.generator.helpers import CONFIG, PLUGIN, QUIZ, SAMPLES, edited, mkdocs, run, write

pytestmark = pytest.mark.usefixtures("club")

EXTENSION = "president_site.markdown.extension"
PAGES = {
    "index.md": "::path\n::table\n::test samples\n::example sample-trick\n\n:cards[9H 9S]",
    "one.md": "# One\n::quiz samples pairs\n::glance classic",
    "two.md": "# Two\n::question nines\n::table\n::quiz pears\n\n:cards[9Z]\n\n:: quiz",
}


def test_pages_render_alike_twice_and_in_any_order_and_record_nothing():
    write("quizzes/samples.yaml", SAMPLES)
    quizzes = read_quizzes(None)
    documents = (Document(name, Path(name), text.encode(), text) for name, text in PAGES.items())
    site = Manifest(quizzes.settings, quizzes.library, listed=tuple(PAGES)).with_pages(
        scan(quizzes, document, Markdown()) for document in documents
    )
    extension = President(lambda: site, lambda md: md.page)

    def state():
        library = site.library
        parts = library.entries, library.quizzes, library.prose.links, site.settings, site.pages
        return repr([*parts, site.mistakes, vars(extension)])

    def render(name, md):
        md.page = name
        return md.reset().convert(PAGES[name])

    before, shared = state(), Markdown(extensions=[extension])
    first = {name: render(name, Markdown(extensions=[extension])) for name in PAGES}
    assert first["index.md"].count("pr-stop") == 2 and "question-nines" in first["two.md"]
    for order in permutations(PAGES):
        for name in order:
            assert render(name, shared) == render(name, shared) == first[name]
    assert state() == before and len(site.mistakes) == 3


def test_plain_markdown_draws_blocks_and_follows_edits():
    assert "Which are legal?" in markdown("::quiz pairs", extensions=[EXTENSION])
    write("quizzes/pairs.yaml", edited(QUIZ, "Which", "What plays"))
    assert "What plays are legal?" in markdown("::quiz pairs", extensions=[EXTENSION])


def test_it_can_be_told_where_the_site_is():
    write("far/site.yml", PLUGIN + "      presets: {pub: {name: The Crown, jokers: 2}}\n")
    write("far/cards/pub.yaml", "rules: pub\n" + QUIZ)
    settings = {EXTENSION: {"config_file": "far/site.yml", "quizzes": "cards"}}
    assert "The Crown" in markdown("::quiz pub", extensions=[EXTENSION], extension_configs=settings)


@pytest.mark.parametrize("text", ["::quiz pears", ":: quiz pairs", "Lay :cards[9Z]"])
def test_with_no_scan_to_report_it_a_mistake_is_raised(text):
    with pytest.raises(PresidentError, match=r"mean 'pairs'|two colons|not a card"):
        markdown(text, extensions=[EXTENSION])


def test_with_no_scan_a_wrong_answer_is_still_refused():
    write("quizzes/pairs.yaml", edited(QUIZ, "true", "false"))
    with pytest.raises(Mistakes, match=r"pairs\.yaml:7:"):
        markdown("::quiz pairs", extensions=[EXTENSION])


def test_mkdocs_runs_it_without_the_plugin():
    write("mkdocs.yml", f"{CONFIG}  - search\nmarkdown_extensions: [{EXTENSION}]\n")
    assert mkdocs("build", "--strict").code == 0
    assert 'id="question-nines"' in Path("site/index.html").read_text("utf-8")


def test_listing_it_beside_the_plugin_changes_nothing():
    assert run("build", "--out", "without").code == 0
    write("mkdocs.yml", f"{PLUGIN}markdown_extensions: [{EXTENSION}]\n")
    assert run("build").code == 0
    assert Path("site/index.html").read_bytes() == Path("without/index.html").read_bytes()
