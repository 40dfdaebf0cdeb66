"""Checked questions and examples are plain data, which any renderer can read."""

import dataclasses
import json
from typing import get_args

import pytest

from president import Move, Rules
from president.text.message import Message
from president_site.model.prose import Address, Break, Code, DrawnCards, Emphasis, Image, Link
from president_site.model.question import Body
from president_site.model.scenes import Facing, Scene
from president_site.render import prose
from tests.generator.helpers import QUIZ, edited, load


def parts(value):
    """A value and all that it holds. Anything that could change, or hide markup, fails."""
    yield value
    if isinstance(value, Rules):
        return
    if isinstance(value, Message):
        inner = value.arguments.values()
    elif isinstance(value, tuple | frozenset):
        inner = value
    elif dataclasses.is_dataclass(value):
        assert value.__dataclass_params__.frozen, type(value)
        inner = [getattr(value, field.name) for field in dataclasses.fields(value)]
    else:
        assert type(value) in (str, int, bool, type(None)), repr(value)
        inner = ()
    for each in inner:
        yield from parts(each)


def test_every_shipped_question_and_example_is_plain_data(course):
    entries = course.entries.values()
    found = [part for entry in entries for part in parts(entry.proved)]
    assert not [text for text in found if isinstance(text, str) and "<" in text]
    assert {*get_args(Scene), *get_args(Body), DrawnCards} <= set(map(type, found))


def test_a_choice_holds_its_move(folder):
    question = load(QUIZ + "      - {play: pass, right: true}\n").entries["nines"].proved
    choices = question.body.choices
    assert [choice.move for choice in choices] == list(map(Move.parse, ["JC JD", "AH", "pass"]))
    assert [choice.passes for choice in choices] == [False, False, True]
    assert isinstance(question.scene, Facing)


PROSE = [
    ("Plain, isn't it?", ("Plain, isn't it?",), "Plain, isn&#x27;t it?"),
    (
        "*a **b** c*",
        (Emphasis(("a ", Emphasis(("b",), strong=True), " c")),),
        "<em>a <strong>b</strong> c</em>",
    ),
    ("`<&amp;>`", (Code("<&amp;>"),), "<code>&lt;&amp;amp;&gt;</code>"),
    (r"<b> &rarr; \* &copy", ("<b> → * &copy",), "&lt;b&gt; → * &amp;copy"),
    (
        "a  \nb\n\nc",
        ("a", Break(), "\nb", Break(paragraph=True), "c"),
        "a<br/>\nb<br/><br/>c",
    ),
    (
        '[*it*](./my%20rules.md#top "Why")',
        (Link((Emphasis(("it",)),), Address("my rules.md#top", in_site=True), "Why"),),
        '<a href="@my rules.md#top" title="Why"><em>it</em></a>',
    ),
    (
        "[it](https://example.org/?a=1&copy=2)",
        (Link(("it",), Address("https://example.org/?a=1&copy=2", in_site=False)),),
        '<a href="https://example.org/?a=1&amp;copy=2">it</a>',
    ),
    (
        "![A hand](/hand.png)",
        (Image("A hand", Address("hand.png", in_site=True)),),
        '<img alt="A hand" src="@hand.png"/>',
    ),
]


def prompt(written):
    return (
        load(edited(QUIZ, "Which are legal?", json.dumps(written))).entries["nines"].proved.prompt
    )


@pytest.mark.parametrize(("written", "tree", "html"), PROSE)
def test_markdown_becomes_a_tree_and_the_tree_html(folder, written, tree, html):
    assert prompt(written) == tree
    assert prose.render(tree) == html


def test_prose_keeps_the_cards_that_it_names(folder):
    read = prompt("Beat **:cards[9H 9S]**, not `:cards[2H]`")
    nines = Emphasis((DrawnCards(("9H", "9S")),), strong=True)
    assert read == ("Beat ", nines, ", not ", Code(":cards[2H]"))
    assert 'aria-label="nine of hearts, nine of spades"' in prose.render(read)
