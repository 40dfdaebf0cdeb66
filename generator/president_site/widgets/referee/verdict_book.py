"""Hearings as a script reads them: numbered rulings, and questions that lead to them."""

from typing import TypedDict

from president import Move, Rules
from president.cards.deck import JOKER, RANK_OF, SUITS
from president.game.setup.flaws import Flaw
from president.rules.ruling_cache import reversal
from president.rules.topics import Topic
from president.teach.referee import single_play_words as words
from president.teach.referee.single_play import Finding, Hearing, Question
from president.text.message import Message, Words, say, sentences
from president_site.render.markup import Html, h
from president_site.render.rule_links import stated_rule


class Keys(TypedDict):
    """What the referee can be told under some rules."""

    most: list[tuple[str, int]]
    """Each rank, and the size of its largest set."""
    suited: list[str]
    """The ranks whose suits matter."""
    decks: int
    reverses: bool
    runs: bool
    jumps: bool


class Ruled(TypedDict):
    legal: bool | None
    """None if it cannot happen."""
    said: list[str | int]
    """A number is a gap for the name of a play, in a grid."""
    does: str
    rules: list[Topic]


class Asked(TypedDict):
    fact: str
    asks: str
    decides: bool
    rules: list[Topic]
    answers: list[tuple[str, str, str, int]]
    """Each one's value, label and clause, and the entry that it leads to."""


class Heard(TypedDict):
    entries: list[Ruled | Asked]
    """A question comes after the entries that it leads to."""
    rules: dict[Topic, Html]
    """Each rule that they cite, in words."""


def keys(rules: Rules) -> Keys:
    natural = len(SUITS) * rules.decks + rules.jokers * rules.jokers_wild
    return {
        "most": [(rank, rules.jokers if rank == JOKER else natural) for rank in rules.order()],
        "suited": list(dict.fromkeys(RANK_OF[card] for card in rules.suited_cards)),
        "decks": rules.decks,
        "reverses": bool(reversal(rules)),
        "runs": rules.runs != "none",
        "jumps": rules.jump_in,
    }


class Book:
    """`names` stand for the two plays. With gaps for names, many disputes share an entry."""

    def __init__(self, rules: Rules, **names: Words) -> None:
        self.rules, self.names = rules, names
        self.entries: list[Ruled | Asked] = []
        self._numbers: dict[object, int] = {}

    def heard(self) -> Heard:
        topics = [each for entry in self.entries for each in entry["rules"]]
        rules = {topic: h("p", stated_rule(self.rules, topic)) for topic in dict.fromkeys(topics)}
        return {"entries": self.entries, "rules": rules}

    def enter(self, hearing: Hearing, play: Move, found: Flaw | Finding | Question) -> int:
        """The number of the entry for what a hearing found."""
        if isinstance(found, Flaw):
            tick = found.part == "reversed" and not hearing.reversed
            said = sentences(self.flaw_words(found), Message("tick-reversed") if tick else None)
            return self._ruled(None, said, "", [found.rule])
        if isinstance(found, Question):
            leads = {key: self.enter(hearing, play, each) for key, each in found.answers.items()}
            return self._asked(found, leads)
        # Wording is slow, and with the names left out, most rulings are worded alike.
        table, (facts, trick, _, ruling, deeds) = hearing.table, found
        alike = (
            *(ruling.refusal, ruling.rule, bool(ruling.effects.overrides), deeds, hearing.doubt),
            *(play.size, play.jokers, table.size, play.rank == table.rank, trick.reversed),
            *(facts.get("cards"), facts.get("beneath"), facts.get("beneath") == table.rank),
        )
        if alike not in self._numbers:
            why = words.ruled(self.rules, found, (table, play), **self.names)
            said = sentences(why, hearing.doubt and Message(f"doubt-{hearing.doubt}"))
            does = " ".join(kind for kind, _ in deeds)
            self._numbers[alike] = self._ruled(ruling.legal, said, does, words.cited(found))
        return self._numbers[alike]

    def flaw_words(self, found: Flaw) -> Words:
        return found.words.but(table=self.names["table"])

    def parts(self, said: Words) -> list[str | int]:
        return [say(said)]

    def _ruled(self, legal: bool | None, said: Words, does: str, rules: list[Topic]) -> int:
        parts = self.parts(said)
        entry: Ruled = {"legal": legal, "said": parts, "does": does, "rules": [*rules]}
        return self._number((legal, *parts, *rules), entry)

    def _asked(self, question: Question, leads: dict[str, int]) -> int:
        if (key := (question.fact, *leads.items())) in self._numbers:
            return self._numbers[key]
        answers = []
        for value, number in leads.items():
            label, clause = map(say, words.answer(question, value))
            answers.append((value or "no", label, clause, number))
        entry: Asked = {
            "fact": question.fact,
            "asks": say(words.asking(question)),
            "decides": question.decides,
            "rules": list(filter(None, [words.rule_of(question)])),
            "answers": answers,
        }
        return self._number(key, entry)

    def _number(self, key: object, entry: Ruled | Asked) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self.entries)
            self.entries.append(entry)
        return self._numbers[key]
