"""A set of quiz files, read and checked together."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from president import Rules
from president_site.content import (
    examples,
    play_questions,
    reading,
    round_questions,
    schema,
    trick_questions,
)
from president_site.content.checking import Check
from president_site.content.prose import Prose
from president_site.content.spot import Reported, Spot
from president_site.content.validation import one_of, rules_at, typed
from president_site.mistakes import Mistake, Source
from president_site.views.example import Example
from president_site.views.question import Question

CHECKS: dict[type[schema.Item], Callable[[Check, Any], Question | Example]] = {
    schema.LegalQuestion: play_questions.legal,
    schema.WhyQuestion: play_questions.why,
    schema.MoveQuestion: play_questions.move,
    schema.OrderQuestion: play_questions.order,
    schema.NextQuestion: trick_questions.what_next,
    schema.PuzzleQuestion: trick_questions.puzzle,
    schema.SwapQuestion: round_questions.swap,
    schema.SeatsQuestion: round_questions.seats,
    schema.TitlesQuestion: round_questions.titles,
    schema.ScoresQuestion: round_questions.scores,
    schema.Example: examples.example,
}


@dataclass
class Entry:
    """A question or an example. `proved` is None while it has mistakes."""

    at: Spot
    is_question: bool
    stated: tuple[schema.Item, Rules] | None = None
    proved: Question | Example | None = None


@dataclass
class Quiz:
    title: str
    ids: list[str] = field(default_factory=list)


@dataclass
class Library:
    presets: Mapping[str, Rules] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)
    entries: dict[str, Entry] = field(default_factory=dict)
    quizzes: dict[str, Quiz] = field(default_factory=dict)
    prose: Prose = field(default_factory=Prose)
    unread: bool = False
    """Some file was too broken to list its ids, so an unknown id may not be a mistake."""

    def add(self, path: Path) -> None:
        """Check a file, or every quiz file in a folder."""
        for file in quiz_files(path):
            name = file.relative_to(path if path.is_dir() else path.parent).with_suffix("")
            try:
                self._add_file(file, name.as_posix())
            except Reported:
                self.unread = True
                self.quizzes[name.as_posix()] = Quiz("")

    def questions(self, ids: Iterable[str]) -> list[Question]:
        found = (self.entries[each].proved for each in ids)
        return [each for each in found if isinstance(each, Question)]

    def _add_file(self, path: Path, name: str) -> None:
        source = Source(path, self.mistakes)
        if not (node := reading.read(source)):
            raise Reported
        at = Spot(source, node)
        file = typed(schema.File, at)
        if not (file.questions or file.examples):
            raise at.fail("This file has no 'questions' and no 'examples'. Add one.")
        rules = None
        with suppress(Reported):
            rules = rules_at(at["rules"], file.rules or "two-deck", self.presets)
        quiz = self.quizzes[name] = Quiz(file.title or name)
        for key, items in ("questions", file.questions), ("examples", file.examples):
            for index in range(len(items)):
                entry = Entry(at[key][index], key == "questions")
                self._register(entry, quiz)
                with suppress(Reported):
                    self._prove(entry, rules)

    def _register(self, entry: Entry, quiz: Quiz) -> None:
        at = entry.at["id"]
        if at is entry.at or not isinstance(name := at.node.value, str):
            return
        if first := self.entries.get(name := name.strip()):
            where = f"{first.at.source.path.name}, line {first.at['id'].node.start_mark.line + 1}"
            at.report(f"The id '{name}' is already used ({where}). Give this one its own.")
            return
        self.entries[name] = entry
        quiz.ids += [name] if entry.is_question else []

    def _prove(self, entry: Entry, rules: Rules | None) -> None:
        at, model = entry.at, schema.Example
        item: schema.Item
        if entry.is_question:
            ask = "legal" if at["ask"] is at else str(at["ask"].node.value) or "legal"
            kind = one_of(at["ask"], ask, list(schema.QUESTIONS), "kind of question")
            item = typed(schema.QUESTIONS[kind], at)
        else:
            item = typed(model, at)
        if item.rules:
            rules = rules_at(at["rules"], item.rules, self.presets)
        if rules:
            entry.stated = item, rules
            entry.proved = CHECKS[type(item)](Check(at, rules, self.prose), item)


def quiz_files(path: Path) -> list[Path]:
    """Hidden files are left out: editors and macOS leave them beside the real ones."""
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in (".yaml", ".yml")
        and file.stem != "mkdocs"
        and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
    )
