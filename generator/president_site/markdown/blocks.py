"""Every block that a page can use."""

import re
import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, get_args

from president import PresidentError, Rules
from president.rules.option_kinds import Section
from president.rules.presets import ALIASES
from president.text.errors import suggestion
from president.text.message import Message, Words
from president_site.content.inline_cards import named_cards
from president_site.content.library import Entry
from president_site.content.schema import code
from president_site.content.spelling import as_known
from president_site.content.stated_rules import unknown_preset
from president_site.live import first_trick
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

Arguments = Sequence[str]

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
    example: str | None = None


Reader = Callable[[Place, Arguments], Block]


def read(place: Place, name: str, words: Arguments) -> Block:
    if name not in BLOCKS:
        raise PresidentError(f"There is no block called '{name}'. {suggestion(name, BLOCKS)}")
    return BLOCKS[name](place, words)


def _quiz(place: Place, names: Arguments) -> Block:
    quizzes = [place.site.library.quizzes[name] for name in _quiz_names(place, names)]
    ids = [each for quiz in quizzes for each in quiz.ids]
    title = marked_text(quizzes[0].title, place.site.library.language)
    return _ask(place, title if len(quizzes) == 1 else Message("pages-quiz"), ids)


def _question(place: Place, ids: Arguments) -> Block:
    known = [each for each in _ids(place, ids) if _entry(place, each, "question")]
    return _ask(place, Message("pages-your-turn"), known)


def _ask(place: Place, title: Words, ids: Sequence[str]) -> Block:
    return Block(lambda: course.quiz(title, place.site.library.questions(ids)), asked=ids)


def _test(place: Place, names: Arguments) -> Block:
    known = _quiz_names(place, names)
    return Block(lambda: course.test(known), tested=known)


def _example(place: Place, ids: Arguments) -> Block:
    entry = _entry(place, name := _one(place, ids), "example")
    return Block(lambda: _shown(place, entry), example=name)


def _ruling(place: Place, ids: Arguments) -> Block:
    entry = _entry(place, _one(place, ids), "question")
    return Block(lambda: _shown(place, entry))


def _sample(place: Place, ids: Arguments) -> Block:
    """An item's own YAML above the item, so that a manual cannot show what does not work."""
    if not (entry := _entry(place, name := _one(place, ids), None)):
        return Block(Html)
    source = textwrap.dedent(entry.at.text()).strip()
    return Block(
        lambda: join(h("pre", h("code", source, tabindex=0)), _shown(place, entry)),
        example=None if entry.is_question else name,
    )


def _shown(place: Place, entry: Entry | None) -> Html:
    """An example, or a question with its answer."""
    match entry and marked(entry.proved, place.site.library.language):
        case Example() as proved:
            return example.render(proved)
        case Question() as proved:
            return widget("div", None, question.solved(proved))
    return Html()


def _cards(place: Place, words: Arguments) -> Block:
    named = named_cards(" ".join(words))
    return Block(lambda: h("div.ui.felt", cards.row(named, "big")))


def _ladder(place: Place, words: Arguments) -> Block:
    rules = _preset(place, [word for word in words if word != "reversed"])
    return Block(lambda: h("div.ui.felt", cards.rank_cards(rules, "reversed" in words)))


def _side_by_side(place: Place, names: Arguments) -> Block:
    if len(names) < 2:
        raise PresidentError("Name two presets or more, as in '::side-by-side two-deck classic'.")
    return Block(partial(facts.side_by_side, [_preset(place, [name]) for name in names]))


def _changes(place: Place, names: Arguments) -> Block:
    if len(_some(names, "preset")) > 2:
        raise PresidentError(f"This block takes one preset, or two. Remove '{names[2]}'.")
    rules, base = _preset(place, names[:1]), _preset(place, names[1:] or ["classic"])
    return Block(partial(facts.changes, rules, base))


def _chapter(place: Place, words: Arguments) -> Block:
    known = {str(each): each for each in get_args(Section)}
    names = [str(code(word)) for word in _some(words, "chapter's name")]
    preset = names[:1] if names[1:] and names[0] not in known else []
    if unknown := next((name for name in names[len(preset) :] if name not in known), None):
        raise PresidentError(
            f"There is no chapter called '{unknown}'. {suggestion(unknown, known)}"
        )
    wanted = [known[name] for name in names[len(preset) :]]
    return Block(partial(rulebook.chapters, _preset(place, preset), wanted))


def _path(place: Place, words: Arguments) -> Block:
    _none(words)
    return Block(lambda: course.path(place.site.lessons(place.page)))


def _next_up(place: Place, words: Arguments) -> Block:
    _none(words)
    site = place.site
    return Block(
        lambda: record.next_up(
            [site.lessons(n) for n, p in site.pages.items() if "path" in p.blocks]
        )
    )


def _of_rules(view: Callable[[Rules], Html]) -> Reader:
    return lambda place, words: Block(partial(view, _preset(place, words)))


def _plain(view: Callable[[], Html]) -> Reader:
    def reader(place: Place, words: Arguments) -> Block:
        _none(words)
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


def _none(words: Arguments) -> None:
    if words:
        raise PresidentError(f"This block takes nothing after its name. Remove '{words[0]}'.")


def _some(words: Arguments, what: str) -> Arguments:
    if not words:
        raise PresidentError(f"Write the {what} after the block's name.")
    return words


def _ids(place: Place, words: Arguments) -> list[str]:
    return [as_known(word, place.site.library.entries) for word in _some(words, "id")]


def _one(place: Place, words: Arguments) -> str:
    if len(words) > 1:
        raise PresidentError("This block takes one id. Give each its own line.")
    return _ids(place, words)[0]


def _preset(place: Place, words: Arguments) -> Rules:
    if len(words) > 1:
        raise PresidentError(f"This block takes one preset. Remove '{words[1]}'.")
    settings = place.site.settings
    if not words:
        return settings.default
    name = str(code(words[0]))
    if found := settings.presets.get(ALIASES.get(name, name)):
        return found
    raise PresidentError(unknown_preset(name, settings.rules))


def _quiz_names(place: Place, words: Arguments) -> list[str]:
    library = place.site.library
    names = [re.sub(r"\.ya?ml$", "", word) for word in _some(words, "quiz file's name")]
    if (spaced := as_known(" ".join(names), library.quizzes)) in library.quizzes:
        names = [spaced]
    names = [as_known(name, library.quizzes) for name in names]
    for name in names:
        if name in library.quizzes and not (library.quizzes[name].ids or library.mistakes):
            raise PresidentError(f"'{name}' has no questions. Show an example with '::example ID'.")
        if name in library.entries and name not in library.quizzes:
            kind = "question" if library.entries[name].is_question else "example"
            raise PresidentError(f"'{name}' is an id, not a quiz file. Write '::{kind} {name}'.")
        if name not in library.quizzes:
            hint = suggestion(name.removeprefix("quizzes/"), library.quizzes)
            raise PresidentError(f"There is no quiz file called '{name}'. {hint}")
    return names


def _entry(place: Place, name: str, kind: str | None) -> Entry | None:
    library = place.site.library
    if not (entry := library.entries.get(name)):
        if library.unread:
            return None
        hint = suggestion(name, library.entries)
        raise PresidentError(f"There is no {kind or 'item'} with the id '{name}'. {hint}")
    actual = "question" if entry.is_question else "example"
    if kind and kind != actual:
        raise PresidentError(f"'{name}' is not that kind of item. Write '::{actual} {name}'.")
    return entry
