"""The JSON files that scripts fetch. Each is written only if some block needs it."""

from collections.abc import Iterator

from president import Rules
from president.rules.presets import ABROAD, BASIC
from president.rules.topics import TOPICS
from president.rules.wording import topic_title
from president.text.message import say
from president_site.markdown.manifest import Manifest
from president_site.model.question import Puzzle
from president_site.render.html import question
from president_site.render.html.markup import h


def files(site: Manifest) -> Iterator[tuple[str, object]]:
    if site.uses("test", "review", "progress"):
        yield from _question_bank(site)
    if site.uses("progress", "editor", "table", "record"):
        yield "stamps.json", {q.id: q.stamp for q in site.library.questions(site.library.entries)}
    if site.uses("my-rulebook", "referee"):
        yield from _rulings(site)
    if site.uses("editor"):
        yield "editor.json", [_in_the_editor(rules) for rules in _named_rules(site).values()]


def _in_the_editor(rules: Rules) -> dict[str, object]:
    """What the engine would answer, so that the form needn't wait for it."""
    from president_site.live import editor  # noqa: PLC0415 (Often unused.)

    values = editor.values(rules.spelling)
    return {"values": values, "draft": editor.edit(values, "", rules.spelling["preset"])}


def _rulings(site: Manifest) -> Iterator[tuple[str, object]]:
    from president_site.build import verdict_grid  # noqa: PLC0415 (Slow, and often unused.)
    from president_site.live import house  # noqa: PLC0415

    if site.uses("my-rulebook"):
        for index, rules in enumerate(_named_rules(site).values()):
            yield f"rulebook-{index}.json", house.book_of(rules)
    if site.uses("referee"):
        yield (
            "verdicts.json",
            [verdict_grid.verdicts(rules) for rules in _named_rules(site).values()],
        )


def menu(site: Manifest) -> dict[str, object]:
    """The rules on offer, in the order that the other files follow.

    `defaults` and each one's `changes` let scripts compare rules that are spelt in different ways.
    """
    offered, defaults = _named_rules(site), Rules()
    return {
        "defaults": defaults.texts,
        "presets": [
            {
                "key": key,
                "family": _family(rules),
                "name": rules.name,
                "title": say(rules.title),
                "rules": rules.spelling,
                "changes": rules.changes_from(defaults),
            }
            for key, rules in offered.items()
        ],
        "opening": max(n for n, each in enumerate(offered.values()) if each == site.settings.table),
    }


def _family(rules: Rules) -> str:
    key = rules.spelling["preset"]
    if rules.name or len(rules.spelling) > 1:
        return "site"
    return "basic" if key in BASIC else "abroad" if key in ABROAD else "variation"


def _named_rules(site: Manifest) -> dict[str, Rules]:
    named, settings = dict(site.settings.presets), site.settings
    for key, rules in ("opening-rules", settings.table), ("default-rules", settings.default):
        if rules not in (each for name, each in named.items() if name not in settings.broken):
            named[key] = rules
    return named


def _question_bank(site: Manifest) -> Iterator[tuple[str, object]]:
    """An index of the questions in use, and their HTML, one file a quiz."""
    # A question on several pages is listed under the one that asks most, which is its lesson.
    pages = sorted(site.pages.items(), key=lambda item: len(item[1].asked))
    asked = {each: name for name, page in pages for each in page.asked}
    tested = {quiz: name for name, page in pages for quiz in page.tested}
    index = {}
    for number, (name, quiz) in enumerate(site.library.quizzes.items()):
        ids = [each for each in quiz.ids if each in asked or name in tested]
        questions = [q for q in site.library.questions(ids) if not isinstance(q.body, Puzzle)]
        if questions:
            yield f"questions-{number}.json", {q.id: question.render(q) for q in questions}
        for each in questions:
            index[each.id] = {
                "stamp": each.stamp,
                "topic": each.main_topic(),
                "quiz": name,
                "file": number,
                "page": asked.get(each.id) or tested[name],
            }
    titles = {topic: topic_title(topic) for topic in TOPICS}
    rules = {topic: h("a.rule", title, href=f"@rule-{topic}") for topic, title in titles.items()}
    optional = [name for name, quiz in site.library.quizzes.items() if quiz.optional]
    used = {entry["page"] for entry in index.values()}
    links = {
        name: h("a", page.title, href=f"@{name}")
        for name, page in site.pages.items()
        if name in used
    }
    yield (
        "questions.json",
        {
            "questions": index,
            "titles": titles,
            "links": rules,
            "pages": links,
            "optional": optional,
        },
    )
