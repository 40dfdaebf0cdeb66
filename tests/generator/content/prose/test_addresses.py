"""No link or image in prose can run a script."""

import json

import pytest

from president_site.content.prose.parsing import address_problem
from president_site.render.prose import render
from tests.generator.helpers import QUIZ, assert_mistakes, edited, load, run, write

pytestmark = pytest.mark.usefixtures("folder")


def quiz(prompt):
    return edited(QUIZ, "Which are legal?", json.dumps(prompt))


@pytest.mark.parametrize(
    "prompt",
    [
        "[a](javascript:go())",
        "[a](JaVaScRiPt:go())",
        "[a](<  javascript:go()>)",
        "[a](&#106;avascript&colon;go())",
        "[a](java&Tab;scr&#10;ipt:go())",
        "[a](\x01javascript:go())",
        "[a][b]\n\n[b]: javascript:go()",
        "![a](javascript:go())",
        "[a](vbscript:go())",
        "[a](data:text/html,hello)",
        "[a](data:image/svg+xml,hello)",
    ],
)
def test_a_script_is_refused_however_it_is_spelt(prompt):
    assert_mistakes(run("check", write("quiz.yaml", quiz(prompt))), ('"', "can't start with"))


@pytest.mark.parametrize(
    ("prompt", "html"),
    [
        ("[a](HTTPS://example.org/a:b)", 'href="HTTPS://example.org/a:b"'),
        ("<https://example.org>", 'href="https://example.org"'),
        ("[a](mailto:a@example.org)", 'href="mailto:a@example.org"'),
        ("[a](tel:+123)", 'href="tel:+123"'),
        ("[a](rules/a:b.md)", 'href="@rules/a:b.md"'),
        ("![a](data:image/png;base64,AA)", 'src="data:image/png;base64,AA"'),
        ("<javascript:go()>", "&lt;javascript:go()&gt;"),
    ],
)
def test_ordinary_addresses_stay(prompt, html):
    assert html in render(load(quiz(prompt)).entries["nines"].proved.prompt)


def test_a_page_may_pass_its_address_as_written():
    assert "'javascript:'" in address_problem("\x1f java\tscript&#58go()")
