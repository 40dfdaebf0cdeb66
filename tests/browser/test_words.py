"""The scripts' formatter, held against Python's."""

from president.text.message import Message, say, speaking
from president_site.build.fluent_files import compile_language
from president_site.build.script_words import standalone

POLISH = """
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
  const { say } = await import("./assets/president/common/words.js");
  return cases.map(([pattern, values]) => say(pattern, values));
}"""


def test_scripts_word_a_message_as_python_does(visit, sample, tmp_path):
    page = visit(sample)
    for language in ("pl", "en"):
        (tmp_path / language).mkdir()
        (tmp_path / language / "all.ftl").write_text(POLISH, "utf-8")
        catalogue = compile_language(tmp_path / language)
        messages = [
            Message(id, n=n, who=who)
            for id in ("taken", "kind", "rest")
            for n in (0, 1, 2, 5, 12, 22, 101, 1012, 1022)
            for who in ("Ann", "constructor")
        ]
        cases = [[standalone(catalogue, each.id), each.arguments] for each in messages]
        with speaking(catalogue):
            assert page.evaluate(FORMAT, cases) == [say(each) for each in messages]
