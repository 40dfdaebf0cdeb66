"""Every block that a page can use."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, get_args

from president import PresidentError, Rules
from president.rules.option_kinds import Section
from president.text.errors import suggestion
from president.text.message import Message, Words
from president_site.content.inline_cards import named_cards
from president_site.content.library import Entry
from president_site.content.schema import code
from president_site.live import first_trick
from president_site.markdown import arguments
from president_site.markdown.arguments import Arguments
from president_site.markdown.manifest import Manifest
from president_site.model.example import Example
from president_site.model.marking import marked, marked_text
from president_site.model.question import Question
from president_site.render.html import (
    cards,
    classroom,
    course,
    editor,
    example,
    facts,
    interview,
    invitation,
    question,
    record,
    referee,
    rulebook,
    score_pad,
    table_shell,
    tools,
)
from president_site.render.html.frame import widget
from president_site.render.html.markup import Html, h, join

LIVE = (
    "table",
    "editor",
    "my-rulebook",
    "drills",
    "worksheets",
    "referee",
    "compare",
    "find-rules",
    "training",
    "puzzles",
    "score-pad",
)
"""The tools that need the engine in the browser."""


class Place(NamedTuple):
    """Where a block stands."""

    site: Manifest
    page: str


class Block(NamedTuple):
    """A block that has been checked. Drawing is the costly part, and the scan leaves it out."""

    draw: Callable[[], Html]
    asked: Sequence[str] = ()
    tested: Sequence[str] = ()
    solved: Sequence[str] = ()
    example: str | None = None


Reader = Callable[[Place, Arguments], Block]


def read(place: Place, name: str, words: Arguments) -> Block:
    if name not in BLOCKS:
        raise PresidentError(f"There is no block called '{name}'. {suggestion(name, BLOCKS)}")
    return BLOCKS[name](place, words)


def _quiz(place: Place, names: Arguments) -> Block:
    files = arguments.quiz_names(place.site, names)
    quizzes = [place.site.library.quizzes[name] for name in files]
    ids = [each for quiz in quizzes for each in quiz.ids]
    title = marked_text(quizzes[0].title, place.site.library.language)
    return _ask(
        place, title if len(quizzes) == 1 else Message("pages-quiz"), ids, course.key_of(files)
    )


def _question(place: Place, ids: Arguments) -> Block:
    named = arguments.ids(place.site, ids)
    known = [each for each in named if arguments.entry(place.site, each, "question")]
    files = (name for name, quiz in place.site.library.quizzes.items() if {*known} & {*quiz.ids})
    return _ask(place, Message("pages-your-turn"), known, course.key_of(files, known))


def _ask(place: Place, title: Words, ids: Sequence[str], key: str) -> Block:
    return Block(lambda: course.quiz(title, place.site.library.questions(ids), key), asked=ids)


def _test(place: Place, names: Arguments) -> Block:
    known = arguments.quiz_names(place.site, names)
    return Block(lambda: course.test(known), tested=known)


def _example(place: Place, ids: Arguments) -> Block:
    name = arguments.one_id(place.site, ids)
    entry = arguments.entry(place.site, name, "example")
    return Block(lambda: _shown(place, entry), example=name)


def _ruling(place: Place, ids: Arguments) -> Block:
    name = arguments.one_id(place.site, ids)
    entry = arguments.entry(place.site, name, "question")
    return Block(lambda: _shown(place, entry), solved=[name])


def _sample(place: Place, ids: Arguments) -> Block:
    """An item's own YAML above the item, so that a manual cannot show what does not work."""
    name = arguments.one_id(place.site, ids)
    if not (entry := arguments.entry(place.site, name, None)):
        return Block(Html)
    source = textwrap.dedent(entry.at.text()).strip()
    return Block(
        lambda: join(h("pre", h("code", source, tabindex=0)), _shown(place, entry)),
        solved=[name] if entry.is_question else [],
        example=None if entry.is_question else name,
    )


def _shown(place: Place, entry: Entry | None) -> Html:
    """An example, or a question with its answer."""
    match entry and marked(entry.proved, place.site.library.language):
        case Example() as proved:
            return example.render(proved)
        case Question() as proved:
            return widget("div", None, question.solved(proved), data_ruling=proved.id)
    return Html()


def _cards(place: Place, words: Arguments) -> Block:
    named = named_cards(" ".join(words))
    return Block(lambda: h("div.ui.felt", cards.row(named, "big")))


def _ladder(place: Place, words: Arguments) -> Block:
    rules = arguments.preset(place.site, [word for word in words if word != "reversed"])
    return Block(lambda: h("div.ui.felt", cards.rank_cards(rules, "reversed" in words)))


def _side_by_side(place: Place, names: Arguments) -> Block:
    if len(names) < 2:
        raise PresidentError("Name two presets or more, as in '::side-by-side two-deck classic'.")
    return Block(
        partial(facts.side_by_side, [arguments.preset(place.site, [name]) for name in names])
    )


def _changes(place: Place, names: Arguments) -> Block:
    if len(arguments.some(names, "preset")) > 2:
        raise PresidentError(f"This block takes one preset, or two. Remove '{names[2]}'.")
    rules, base = (
        arguments.preset(place.site, names[:1]),
        arguments.preset(place.site, names[1:] or ["classic"]),
    )
    return Block(partial(facts.changes, rules, base))


def _chapter(place: Place, words: Arguments) -> Block:
    known = {str(each): each for each in get_args(Section)}
    names = [str(code(word)) for word in arguments.some(words, "chapter's name")]
    preset = names[:1] if names[1:] and names[0] not in known else []
    if unknown := next((name for name in names[len(preset) :] if name not in known), None):
        raise PresidentError(
            f"There is no chapter called '{unknown}'. {suggestion(unknown, known)}"
        )
    wanted = [known[name] for name in names[len(preset) :]]
    return Block(partial(rulebook.chapters, arguments.preset(place.site, preset), wanted))


def _path(place: Place, words: Arguments) -> Block:
    arguments.nothing(words)
    return Block(lambda: course.path(place.site.lessons(place.page)))


def _next_up(place: Place, words: Arguments) -> Block:
    arguments.nothing(words)
    site = place.site
    return Block(
        lambda: record.next_up(
            [site.lessons(n) for n, p in site.pages.items() if "path" in p.blocks]
        )
    )


def _of_rules(view: Callable[[Rules], Html]) -> Reader:
    return lambda place, words: Block(partial(view, arguments.preset(place.site, words)))


def _plain(view: Callable[[], Html]) -> Reader:
    def reader(place: Place, words: Arguments) -> Block:
        arguments.nothing(words)
        return Block(view)

    return reader


BLOCKS: dict[str, Reader] = {
    "quiz": _quiz,
    "question": _question,
    "example": _example,
    "ruling": _ruling,
    "sample": _sample,
    "cards": _cards,
    "ladder": _ladder,
    "glance": _of_rules(facts.glance),
    "deal": _of_rules(facts.deal),
    "swap": _of_rules(facts.swaps),
    "titles": _of_rules(facts.titles),
    "scores": _of_rules(facts.scores),
    "rulebook": _of_rules(rulebook.rulebook),
    "chapter": _chapter,
    "sheet": _of_rules(rulebook.sheet),
    "side-by-side": _side_by_side,
    "changes": _changes,
    "options": _plain(facts.options),
    "path": _path,
    "test": _test,
    "review": _plain(course.review),
    "progress": _plain(course.progress),
    "worksheets": _plain(classroom.worksheets),
    "results": _plain(classroom.results),
    "record": _plain(record.record),
    "next-up": _next_up,
    "training": _plain(tools.training),
    "puzzles": _plain(tools.puzzles),
    "table": _plain(table_shell.practice),
    "first-trick": _plain(first_trick.block),
    "play": _of_rules(invitation.play),
    "editor": _plain(editor.shell),
    "find-rules": _plain(interview.shell),
    "my-rulebook": _plain(tools.my_rulebook),
    "drills": _plain(tools.drills),
    "referee": _plain(referee.shell),
    "compare": _plain(tools.compare),
    "score-pad": _plain(score_pad.shell),
}
