import pytest

from president.text.catalogue import built_in
from president.text.message import Message, capital, listed, say, sentences, speaking
from president_site.build.fluent_files import TEXT, compile_language
from president_site.content.mistakes import Mistakes
from president_site.render.html.markup import h


@pytest.fixture
def language(tmp_path):
    def compiled(text, code="de"):
        (tmp_path / code).mkdir()
        (tmp_path / code / "all.ftl").write_text(text, "utf-8")
        return compile_language(tmp_path / code)

    return compiled


def test_the_compiled_catalogue_is_the_english_files_as_they_stand():
    assert compile_language(TEXT / "en").to_json() == built_in().to_json(), "Run 'make words'."


def test_a_sentence_asks_for_the_case_and_the_capital_that_it_needs(language):
    german = language("""
jack = { $case ->
    [object] einen Buben
   *[subject] ein Bube
}
beats = { CAPITAL($play) } schlägt
    { FORM($table, case: "object") }.
""")
    with speaking(german):
        said = say(Message("beats", play=Message("jack"), table=Message("jack")))
    assert said == "Ein Bube schlägt einen Buben."


def test_numbers_take_the_plural_categories_of_their_language(language):
    text = "n = { $n ->\n [0] none\n [one] karta\n [few] karty\n *[many] kart\n}"
    with speaking(language(text, "pl")):
        said = [say(Message("n", n=n)) for n in (0, 1, 2, 5, 12, 22, 101, 1012, 1022)]
    assert said == ["none", "karta", "karty", "kart", "kart", "karty", "kart", "kart", "karty"]


def test_authors_are_told_in_english_whatever_learners_hear(language):
    with speaking(language("you = Du")):
        assert (say(Message("you")), str(Message("you"))) == ("Du", "You")


def test_lists_and_sentences_are_joined_by_the_catalogue():
    assert say(listed(["Ann", "Ben", "Cat"])) == "Ann, Ben and Cat"
    assert say(sentences("", "One.", None, "Two.")) == "One. Two."
    assert say(capital(Message("card-count", count=2))) == "Two cards"


def test_in_html_a_name_stays_text_and_markup_stays_markup():
    both = Message("list-and", first="<i>", second=h("b", "x"))
    assert h("p", both) == "<p>&lt;i&gt; and <b>x</b></p>"


@pytest.mark.parametrize("fault", ["b = { $x y }", "a = again", "-b = term", "b = { DATE($x) }"])
def test_a_fault_is_reported_with_its_line(language, fault):
    with pytest.raises(Mistakes, match=r"all\.ftl:3:1: "):
        language(f"a = fine\n\n{fault}\n")
