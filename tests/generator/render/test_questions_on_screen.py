import re

from president_site.render import question
from president_site.widgets.quiz.widget import key_of
from tests.generator.helpers import load


def test_ranks_to_put_in_order_never_start_in_order(folder):
    asked = (f"  - {{id: q{n}, ask: order, prompt: Sort., ranks: 7 K}}" for n in range(12))
    library = load("\n".join(["questions:", *asked]))
    pages = map(question.render, library.questions(library.entries))
    assert {"".join(re.findall(r'data-place="(\d)"', page)) for page in pages} == {"10"}


def test_a_quizs_key_follows_what_it_asks_and_not_the_order_of_its_words():
    assert key_of(["friday"]) == "friday"
    assert key_of(["a"], ["x", "y"]) == key_of(["a"], ["y", "x"])
    keys = [
        *(key_of(files, test=test) for files in ("a", "ab", "ac") for test in (False, True)),
        *(key_of("a", ids) for ids in ("xy", "xz")),
    ]
    assert len(set(keys)) == len(keys)
