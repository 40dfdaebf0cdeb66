"""Files as people save and type them, and the limits on them."""

import pytest

from president_site.content.yaml import node, reading
from tests.generator.helpers import PLUGIN, QUIZ, assert_mistakes, edited, load, mkdocs, run, write

pytestmark = pytest.mark.usefixtures("folder")

SAME = {
    "crlf": QUIZ.replace("\n", "\r\n").encode(),
    "cr": QUIZ.replace("\n", "\r").encode(),
    "bom": QUIZ.encode("utf-8-sig"),
    "utf-16": QUIZ.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": ("\ufeff" + QUIZ).encode("utf-16-be"),
    "tabs": QUIZ.replace("  ", "\t").replace(": ", ":\t"),
    "no-break spaces": QUIZ.replace(" ", "\xa0"),
    "dashes": QUIZ.replace("- ", "\u2013 "),
    "hyphens": QUIZ.replace("-", "\u2011"),
    "dash in a word": edited(QUIZ, "wrong-count", "wrong \u2013 count"),
    "bullets": QUIZ.replace("- ", "•\t"),
    "word bullets": QUIZ.replace("- ", "\uf0b7 "),
    "fenced": f"```yaml\n{QUIZ}```\n",
    "markers": f"---\n{QUIZ}---\n",
    "key case": QUIZ.replace("table", "Table").replace("right", "RIGHT"),
    "value case": QUIZ.replace("true", "Yes").replace("wrong-count", "Wrong Count"),
    "cards": QUIZ.replace("9H 9S", "[9♥, 9s]").replace("AH", "ace of hearts"),
    "curly": QUIZ.replace("nines", "“nines”").replace("true}", "‘true’}"),
    "blanks": edited(
        QUIZ, "    table", "    hand:\n    hint: ~\n    rules: ' '\n    ask:\n    table"
    ),
    "merge": edited(QUIZ, "table: 9H 9S", "<<: [{table: 9H 9S}, {table: KC, ask: legal}]"),
}


@pytest.mark.parametrize("form", SAME)
def test_an_ordinary_form_reads_the_same(form):
    assert load(SAME[form]).entries["nines"].proved == load(QUIZ).entries["nines"].proved


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("“Two nines: what’s legal?”", "Two nines: what’s legal?"),
        ("‘Nines: what’s legal?’  # a note", "Nines: what’s legal?"),
        ("“Pass”, said Ann", None),
        ("“Scum” or “Dishwasher”", None),
        ('"Ann says: “no”, and passes"', "Ann says: “no”, and passes"),
        ("|\n      Ann says:\n      “no”", "Ann says:\n“no”"),
        ("no", None),
        ("10", None),
        ("Café \u2013 9♥", None),
    ],
)
def test_prose_is_kept(written, meant):
    item, _ = load(edited(QUIZ, "Which are legal?", written)).entries["nines"].stated
    assert item.prompt == (meant or written)


def test_curly_quotes_hold_commas_inside_braces():
    item, _ = load(edited(QUIZ, "true}", "true, explain: “Yes, it is”}")).entries["nines"].stated
    assert item.answers[0].explain == "Yes, it is"


def test_a_merge_can_bring_the_kind_of_question():
    text = "questions:\n- &q0 {id: q0, ask: order, prompt: Sort., ranks: 7 8}\n"
    text += "".join(f"- &q{n} {{id: q{n}, prompt: Again., <<: *q0}}\n" for n in range(1, 40))
    assert len(load(text).entries) == 40


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (edited(QUIZ, "Which", "Café").encode("cp1252"), 4, "Save the file as plain UTF-8"),
        (edited(QUIZ, "Which", "\x07"), 4, "control character"),
        ("# nothing yet\n", 1, "empty"),
        ("title: Soon\n", 1, "no 'questions'"),
        ("- id: a\n", 1, "keys with values"),
        (f"{QUIZ}---\n{QUIZ}", 12, "second document"),
    ],
)
def test_an_unusable_file_names_the_cause(content, line, words):
    [(_, found, _, said)] = run("check", write("quiz.yaml", content)).mistakes
    assert found == line and words in said


def chain(width, length):
    rows = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]\n" for n in range(1, length))
    return "a0: &a0 [x]\n" + "".join(rows)


OVERSIZED = {
    "size": "# " + "x" * reading.MAX_BYTES,
    "brackets": "a: " + "[" * 500_000,
    "dashes": "a:\n" + "- " * 50_000,
    "aliases": chain(10, 12),
    "nested aliases": chain(1, 100),
    "own alias": "a: &a [*a]",
    "long text": f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 100}]",
}


@pytest.mark.parametrize("kind", OVERSIZED)
def test_a_quiz_past_a_limit_is_refused(kind):
    result = run("check", write("quiz.yaml", OVERSIZED[kind]))
    assert result.code == 1 and "the limit of" in result.text


def test_too_many_keys_are_refused():
    text = "".join(f"k{n}: x\n" for n in range(node.MAX_KEYS + 1))
    assert "the limit of" in run("check", write("quiz.yaml", text)).text


@pytest.mark.slow
def test_plain_mkdocs_refuses_oversized_settings(club):
    write("mkdocs.yml", f"{chain(10, 6)}{PLUGIN}      presets: *a5\n")
    result = mkdocs("build")
    assert result.code == 1 and "the limit of" in result.text


@pytest.mark.parametrize("words", [["check"], ["check", "quizzes"], ["build"], ["serve"]])
def test_mkdocs_yml_has_the_same_limits(club, words):
    write("mkdocs.yml", f"{chain(10, 12)}nav: *a11\n{PLUGIN}")
    [(name, _, _, said)] = run(*words).mistakes
    assert name == "mkdocs.yml" and "the limit of" in said


@pytest.mark.parametrize(("table", "lost"), [("!9H 9S", "!9H"), ("! 9S", "!"), (">9", ">9")])
def test_a_sign_that_yaml_would_drop_is_a_mistake(table, lost):
    result = run("check", write("quiz.yaml", edited(QUIZ, "9H 9S", table)))
    assert_mistakes(result, (table, f"drops the '{lost}'"))


def test_an_order_to_tap_may_be_written_strongest_first_with_signs():
    quiz = "questions: [{id: a, ask: order, prompt: Line these up., ranks: %s}]"
    signed, plain = (load(quiz % ranks).entries["a"].proved for ranks in ("2 > K > 7", "7 K 2"))
    assert signed == plain


@pytest.mark.parametrize(("typed", "due"), [("K > A > 2", "2 > A > K"), ("2<A<K", "K < A < 2")])
def test_a_wrong_order_is_put_right_with_its_authors_signs(typed, due):
    quiz = "questions: [{id: a, ask: order, prompt: Line these up., ranks: %s}]"
    assert_mistakes(run("check", write("quiz.yaml", quiz % typed)), (typed, f": {due}. Write"))
    load(quiz % due)


def test_one_play_beneath_may_have_commas_between_its_cards():
    quiz = edited(QUIZ, "    table:", "    beneath: %s\n    table:")
    load(quiz % "7H, 7S")
    assert_mistakes(run("check", write("quiz.yaml", quiz % "5H, 5S")), ("5H", "no five"))
