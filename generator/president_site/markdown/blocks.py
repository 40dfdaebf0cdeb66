"""Every block that a page can use."""

import re
import textwrap
from collections.abc import Callable, Sequence

from president import PresidentError, Rules
from president.rules.options import ALIASES
from president.text.errors import suggestion
from president_site.content.library import Entry
from president_site.content.schema import code
from president_site.content.stated_rules import unknown_preset
from president_site.markdown.inline import drawn
from president_site.markdown.site import Page
from president_site.model.example import Example
from president_site.model.question import Puzzle, Question
from president_site.render.html import (
    cards,
    course,
    example,
    facts,
    practice_table,
    question,
    rulebook,
    tools,
)
from president_site.render.html.frame import widget
from president_site.render.html.markup import Html, h, join

Words = Sequence[str]
Block = Callable[[Page, Words], Html]

PATH_MARK = Html("<pr-path></pr-path>")
"""Stands in for `::path` until every other page has been read."""

LIVE = ("table", "editor", "my-rulebook", "drills", "referee", "compare")
"""The tools that need the engine in the browser."""


def render(page: Page, name: str, words: Words) -> Html:
    if name not in BLOCKS:
        raise PresidentError(f"There is no block called '{name}'. {suggestion(name, BLOCKS)}")
    if name == "table" and name in page.blocks:
        raise PresidentError("A page holds one practice table. Remove this one.")
    page.blocks.append(name)
    return BLOCKS[name](page, words)


def _quiz(page: Page, names: Words) -> Html:
    library = page.site.library
    quizzes = [library.quizzes[name] for name in _quiz_names(page, names)]
    ids = [each for quiz in quizzes for each in quiz.ids]
    return _ask(page, quizzes[0].title if len(quizzes) == 1 else "Quiz", ids)


def _question(page: Page, ids: Words) -> Html:
    return _ask(
        page, "Your turn", [each for each in _some(ids, "id") if _entry(page, each, "question")]
    )


def _ask(page: Page, title: str, ids: Words) -> Html:
    questions = page.site.library.questions(ids)
    page.questions += questions
    for each in ids:
        if f"question-{each}" in page.anchors:  # The two would share their radio buttons.
            raise PresidentError(f"This page already asks '{each}'. Ask it once.")
        page.anchors.add(f"question-{each}")
    if any(isinstance(each.body, Puzzle) for each in questions):
        page.blocks.append("puzzle")
    return course.quiz(title, questions)


def _test(page: Page, names: Words) -> Html:
    page.tested.extend(known := _quiz_names(page, names))
    return course.test(known)


def _example(page: Page, ids: Words) -> Html:
    entry = _entry(page, _one(ids), "example")
    page.anchors.add(f"example-{ids[0]}")
    return example.render(entry.proved) if entry and isinstance(entry.proved, Example) else Html()


def _ruling(page: Page, ids: Words) -> Html:
    entry = _entry(page, _one(ids), "question")
    proved = entry.proved if entry else None
    return widget("div", None, question.solved(proved)) if isinstance(proved, Question) else Html()


def _sample(page: Page, ids: Words) -> Html:
    """An item's own YAML above the item, so that a manual cannot show what does not work."""
    if not (entry := _entry(page, _one(ids), None)):
        return Html()
    source = h("pre", h("code", textwrap.dedent(entry.at.text()).strip(), tabindex=0))
    return join(source, _ruling(page, ids) if entry.is_question else _example(page, ids))


def _ladder(page: Page, words: Words) -> Html:
    rules = _preset(page, [word for word in words if word != "reversed"])
    return h("div.ui.felt", cards.rank_cards(rules, "reversed" in words))


def _side_by_side(page: Page, names: Words) -> Html:
    if len(names) < 2:
        raise PresidentError("Name two presets or more, as in '::side-by-side two-deck classic'.")
    return facts.side_by_side([_preset(page, [name]) for name in names])


def _of_rules(view: Callable[[Rules], Html]) -> Block:
    return lambda page, words: view(_preset(page, words))


def _plain(view: Callable[[], Html]) -> Block:
    def block(page: Page, words: Words) -> Html:
        if words:
            raise PresidentError(f"This block takes nothing after its name. Remove '{words[0]}'.")
        return view()

    return block


BLOCKS: dict[str, Block] = {
    "quiz": _quiz,
    "question": _question,
    "example": _example,
    "ruling": _ruling,
    "sample": _sample,
    "cards": lambda page, words: h("div.ui.felt", drawn(" ".join(words), "big")),
    "ladder": _ladder,
    "glance": _of_rules(facts.glance),
    "deal": _of_rules(facts.deal),
    "swap": _of_rules(facts.swaps),
    "titles": _of_rules(facts.titles),
    "scores": _of_rules(facts.scores),
    "rulebook": _of_rules(rulebook.rulebook),
    "sheet": _of_rules(rulebook.sheet),
    "side-by-side": _side_by_side,
    "options": _plain(facts.options),
    "path": _plain(lambda: PATH_MARK),
    "test": _test,
    "review": _plain(course.review),
    "progress": _plain(course.progress),
    "table": _plain(practice_table.shell),
    "editor": _plain(tools.editor),
    "my-rulebook": _plain(tools.my_rulebook),
    "drills": _plain(tools.drills),
    "referee": _plain(tools.referee),
    "compare": _plain(tools.compare),
}


def _some(words: Words, what: str) -> Words:
    if not words:
        raise PresidentError(f"Write the {what} after the block's name.")
    return words


def _one(words: Words) -> str:
    if len(_some(words, "id")) > 1:
        raise PresidentError("This block takes one id. Give each its own line.")
    return words[0]


def _preset(page: Page, words: Words) -> Rules:
    if len(words) > 1:
        raise PresidentError(f"This block takes one preset. Remove '{words[1]}'.")
    name, settings = str(code(words[0])) if words else "two-deck", page.site.settings
    if found := settings.presets.get(ALIASES.get(name, name)):
        return found
    raise PresidentError(unknown_preset(name, settings.rules))


def _quiz_names(page: Page, words: Words) -> list[str]:
    library = page.site.library
    names = [re.sub(r"\.ya?ml$", "", word) for word in _some(words, "quiz file's name")]
    if (spaced := " ".join(names)) in library.quizzes:
        names = [spaced]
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


def _entry(page: Page, name: str, kind: str | None) -> Entry | None:
    library = page.site.library
    if not (entry := library.entries.get(name)):
        if library.unread:
            return None
        hint = suggestion(name, library.entries)
        raise PresidentError(f"There is no {kind or 'item'} with the id '{name}'. {hint}")
    actual = "question" if entry.is_question else "example"
    if kind and kind != actual:
        raise PresidentError(f"'{name}' is not that kind of item. Write '::{actual} {name}'.")
    return entry
