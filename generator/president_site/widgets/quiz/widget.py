"""`::quiz`, `::question`, `::test` and `::review`."""

from collections.abc import Sequence
from functools import partial

from president.text.message import Message, Words
from president_site.model.marking import marked_text
from president_site.model.question import Puzzle
from president_site.widgets import arguments
from president_site.widgets.arguments import Arguments
from president_site.widgets.declaration import Block, Place, Widget, plain
from president_site.widgets.quiz import data, html


def _quiz(place: Place, names: Arguments) -> Block:
    files = arguments.quiz_names(place.site, names)
    quizzes = [place.site.library.quizzes[name] for name in files]
    ids = [each for quiz in quizzes for each in quiz.ids]
    title = marked_text(quizzes[0].title, place.site.library.language)
    return _quiz_block(
        place, title if len(quizzes) == 1 else Message("pages-quiz"), ids, html.key_of(files)
    )


def _question(place: Place, ids: Arguments) -> Block:
    named = arguments.ids(place.site, ids)
    known = [each for each in named if arguments.entry(place.site, each, "question")]
    files = (name for name, quiz in place.site.library.quizzes.items() if {*known} & {*quiz.ids})
    return _quiz_block(place, Message("pages-your-turn"), known, html.key_of(files, known))


def _quiz_block(place: Place, title: Words, ids: Sequence[str], key: str) -> Block:
    questions = place.site.library.questions(ids)
    has_puzzle = any(isinstance(each.body, Puzzle) for each in questions)
    return Block(partial(html.quiz, title, questions, key), needs_engine=has_puzzle, asked=ids)


def _test(place: Place, names: Arguments) -> Block:
    known = arguments.quiz_names(place.site, names)
    return Block(lambda: html.test(known), tested=known)


WIDGET = Widget(
    blocks={"quiz": _quiz, "question": _question, "test": _test, "review": plain(html.review)},
    elements={"pr-question": "question.js", "pr-quiz": "quiz.js", "pr-mix": "mix.js"},
    data=data.files,
)
