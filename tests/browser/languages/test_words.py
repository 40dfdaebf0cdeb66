"""The scripts format messages exactly as Python does."""

import pytest

from president.text.message import Message, say, using_catalogue
from president_site.model.languages import direction
from president_site.pipeline.words.fluent_files import catalogue_of, compile_language
from president_site.pipeline.words.script_words import standalone

MESSAGES = """
-deck = { $case ->
    [object] iki deste
   *[subject] deste
}
deck = { -deck(case: "object") }
dealt = { CAPITAL(deck) }: { NUMBER($n) },
    { NUMBER($n, useGrouping: "false", minimumIntegerDigits: 3) },
    { NUMBER($n, minimumFractionDigits: 2) }, { NUMBER($who) },
    { NUMBER($n, minimumSignificantDigits: 2, maximumSignificantDigits: 3) }
place = { NUMBER($n, type: "ordinal") ->
    [one] st
    [two] nd
    [few] rd
    [many] many
   *[other] th
}
score = { NUMBER($n, minimumFractionDigits: 1) ->
    [one] one
    [many] many
   *[other] other
}
cards = { $n ->
    [0] nic
    [one] { $case ->
        [object] kartę
       *[subject] karta
    }
    [few] { $n } karty
   *[many] { $n } kart
}
taken = { CAPITAL(cards) }, { $who } bierze { FORM(cards, case: "object") }.
kind = { $who ->
    [Ann] ona
   *[anyone] ktoś
}
rest = { $n ->
   *[one] jedna
    [other] inne
}
"""
FORMAT = """async (cases) => {
  const { say } = await import("./assets/president/web/common/words.js");
  return cases.map(([pattern, values]) => say(pattern, values));
}"""

LEFT_EDGES = """([text, dir, signs]) => {
  const line = Object.assign(document.createElement("p"), { dir, textContent: text });
  document.body.append(line);
  return signs.map((sign) => {
    const range = new Range();
    range.setStart(line.firstChild, text.indexOf(sign));
    range.setEnd(line.firstChild, text.indexOf(sign) + 1);
    return range.getBoundingClientRect().left;
  });
}"""


@pytest.fixture
def patterns(tmp_path):
    def compiled(text, language):
        (tmp_path / language).mkdir()
        (tmp_path / language / "all.ftl").write_text(text, "utf-8")
        return compile_language(tmp_path / language).patterns

    return compiled


def in_scripts(page, catalogue, messages):
    return page.evaluate(FORMAT, [[standalone(catalogue, m.id), m.arguments] for m in messages])


@pytest.mark.journey
def test_scripts_word_a_message_as_python_does(visit, sample, patterns):
    page = visit(sample)
    messages = [
        Message(id, n=n, who=who)
        for id in ("taken", "kind", "rest", "dealt", "place", "score")
        for n in (-1, 0, 1, 2, 5, 8, 12, 22, 101, 1012, 1022, 9995, 1234567)
        for who in ("Ann", "constructor")
    ]
    for language in ("pl", "en", "tr", "cs", "hi", "fa", "cy", "pt-BR"):
        own = patterns(MESSAGES, language)
        catalogue = catalogue_of(own, "en", dict.fromkeys(own, language))
        with using_catalogue(catalogue):
            assert in_scripts(page, catalogue, messages) == [say(each) for each in messages]


@pytest.mark.parametrize(
    ("language", "block", "text", "from_the_left"),
    [
        ("he", "en", "one = { $n } קלף, { $who }!\ntwo = שוב?", ["?", "ש", "!", "A", "ק", "3"]),
        ("en", "he", "one = { $n } cards, { $who }!\ntwo = more?", ["3", "c", "A", "!", "m", "?"]),
    ],
)
def test_a_message_runs_its_own_way_in_a_block_that_runs_the_other(
    visit, sample, patterns, language, block, text, from_the_left
):
    own, page = patterns(text, language), visit(sample)
    catalogue = catalogue_of(own, block, dict.fromkeys(own, language))
    messages = [Message("one", n=3, who="Ann"), Message("two")]
    with using_catalogue(catalogue):
        said = [*map(say, messages)]
    assert in_scripts(page, catalogue, messages) == said
    edges = page.evaluate(LEFT_EDGES, [" ".join(said), direction(block), from_the_left])
    assert edges == sorted(edges)
