import pytest

from president.text.catalogue import built_in
from president.text.message import Message, capital, listed, say, sentences, using_catalogue
from president_site.content.mistakes import Mistakes
from president_site.pipeline.words.fluent_files import TEXT, compile_language
from president_site.render.markup import h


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
    with using_catalogue(german):
        said = say(Message("beats", play=Message("jack"), table=Message("jack")))
    assert said == "Ein Bube schlägt einen Buben."


def test_numbers_take_the_plural_categories_of_their_language(language):
    text = "n = { $n ->\n [0] none\n [one] karta\n [few] karty\n *[many] kart\n}"
    with using_catalogue(language(text, "pl")):
        said = [say(Message("n", n=n)) for n in (0, 1, 2, 5, 12, 22, 101, 1012, 1022)]
    assert said == ["none", "karta", "karty", "kart", "kart", "karty", "kart", "kart", "karty"]


TERMS = """
-gra = { $case ->
    [locative] prezydencie
   *[nominative] prezydent
}
    .gender = masculine
-karty = { $n ->
    [few] { $n } karty
   *[many] { $n } kart
}
-adres = https://{ $host }
"""


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ('O { -gra(case: "locative") }', "O prezydencie"),
        ("{ CAPITAL(-gra) }", "Prezydent"),
        ('{ -adres(host: "a.pl") }', "https://a.pl"),
        ("{ -karty(n: 22) }, { -karty(n: 5) }", "22 karty, 5 kart"),
        ("{ -gra.gender ->\n [masculine] był\n *[other] było\n}", "był"),
        ("{ NUMBER(12345) }", "12\xa0345"),
    ],
)
def test_a_term_sees_its_own_parameters_and_not_the_messages(language, message, text):
    with using_catalogue(language(f"m = {message}\n{TERMS}", "pl")):
        assert say(Message("m", case="locative", n=1)) == text


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("{ -grra }", "no term called '-grra'. Did you mean '-gra'"),
        ("{ -adres }", r"-adres sees only what it is given, as in -adres\(host:"),
        ("{ -a }\n-a = { -b }\n-b = { -a }", "leads back to itself"),
        ("{ -a(n: 2) }\n-a = { $n ->\n [fwe] x\n *[other] y\n}", r"never choose \[fwe\]"),
        (
            "{ -a30 }\n-a0 = x" + "".join(f"\n-a{n + 1} = {{-a{n}}}{{-a{n}}}" for n in range(30)),
            "long",
        ),
        ("{ NUMBER($n, minimumFractionDigit: 1) }", "Did you mean 'minimumFractionDigits'"),
        ("{ NUMBER($n, minimumIntegerDigits: 99) }", "from 1 to 21"),
        ("{ NUMBER($n, minimumFractionDigits: 2, maximumFractionDigits: 1) }", "is more than"),
        ("{ NUMBER() }", "takes one value"),
    ],
)
def test_a_term_or_number_that_cannot_be_said_is_a_mistake(language, message, cause):
    with pytest.raises(Mistakes, match=rf"(?s)all\.ftl:1:1: .*{cause}"):
        language(f"m = {message}\n{TERMS}", "pl")


@pytest.mark.parametrize(
    ("code", "options", "number", "text"),
    [
        ("de", "minimumFractionDigits: 2", 1234, "1.234,00"),
        ("de", 'useGrouping: "false"', 1234, "1234"),
        ("hi", "maximumSignificantDigits: 2", 1250000, "13,00,000"),
        ("fa", "minimumIntegerDigits: 2", 7, "\u06f0\u06f7"),
    ],
)
def test_number_writes_a_number_as_its_language_does(language, code, options, number, text):
    with using_catalogue(language(f"m = {{ NUMBER($n, {options}) }}", code)):
        assert say(Message("m", n=number)) == text


@pytest.mark.parametrize(
    ("selector", "chosen"),
    [
        ("$n", ["nil", "one", "one", "other", "other"]),
        ('NUMBER($n, type: "ordinal")', ["nil", "one", "one", "two", "other"]),
        ("NUMBER($n, minimumFractionDigits: 1)", ["nil", "other", "other", "other", "other"]),
    ],
)
def test_numbers_options_decide_its_category(language, selector, chosen):
    text = f"m = {{ {selector} ->\n [0.0] nil\n [one] one\n [two] two\n *[other] other\n}}"
    with using_catalogue(language(text, "en")):
        assert [say(Message("m", n=n)) for n in (0, 1, -1, 22, 112)] == chosen


@pytest.mark.parametrize(
    ("code", "word", "text"),
    [("tr", "iki", "İki"), ("de", "ich", "Ich"), ("nl", "ijs", "IJs"), ("ka", "ორი", "ორი")],
)
def test_a_capital_follows_its_language(language, code, word, text):
    with using_catalogue(language(f"m = {word}", code)):
        assert say(capital(Message("m"))) == text


def test_only_the_first_word_gets_the_capital(language):
    with using_catalogue(language('m = ein { FORM(n, case: "x") }\nn = kleiner')):
        assert say(capital(Message("m"))) == "Ein kleiner"


def test_authors_are_told_in_english_whatever_learners_hear(language):
    with using_catalogue(language("you = Du")):
        assert (say(Message("you")), str(Message("you"))) == ("Du", "You")


def test_lists_and_sentences_are_joined_by_the_catalogue():
    assert say(listed(["Ann", "Ben", "Cat"])) == "Ann, Ben and Cat"
    assert say(sentences("", "One.", None, "Two.")) == "One. Two."
    assert say(capital(Message("card-count", count=2))) == "Two cards"


def test_in_html_a_name_stays_text_and_markup_stays_markup():
    both = Message("list-and", first="<i>", second=h("b", "x"))
    assert h("p", both) == "<p>&lt;i&gt; and <b>x</b></p>"


@pytest.mark.parametrize("fault", ["b = { $x y }", "a = again", "b = { DATE($x) }"])
def test_a_fault_is_reported_with_its_line(language, fault):
    with pytest.raises(Mistakes, match=r"all\.ftl:3:1: "):
        language(f"a = fine\n\n{fault}\n")
