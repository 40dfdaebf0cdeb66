"""Convert rulings on one play to JSON: numbered entries, each a ruling or a follow-up question."""

from typing import TypedDict

from president import Move, Rules
from president.cards.deck import JOKER, RANK_OF, SUITS
from president.game.setup.flaws import Flaw
from president.rules.ruling_cache import reversal_rule
from president.rules.topics import Topic
from president.teach.referee.single_play import FollowUp, PlayOutcome, SinglePlayReferee
from president.teach.referee.single_play_words import (
    RULE_OF_FACT,
    answer_words,
    cited_rules,
    ruling_words,
)
from president.text.message import Message, Words, say, sentences
from president_site.render.markup import Html, h
from president_site.render.rule_links import stated_rule


class PickerKeys(TypedDict):
    """What the referee's pickers must offer under some rules."""

    most: list[tuple[str, int]]
    """Each rank, and the size of its largest set."""
    suited: list[str]
    """The ranks whose suits matter."""
    decks: int
    reverses: bool
    runs: bool
    jumps: bool


class RulingEntry(TypedDict):
    legal: bool | None
    """None if it cannot happen."""
    said: list[str | int]
    """The ruling's text, in pieces. A number is a gap for a play's name: see `Verdicts.gaps`."""
    does: str
    rules: list[Topic]


class FollowUpEntry(TypedDict):
    fact: str
    asks: str
    decides: bool
    rules: list[Topic]
    answers: list[tuple[str, str, str, int]]
    """Each answer's value, label and clause, and the number of the entry that it leads to."""


class VerdictEntries(TypedDict):
    entries: list[RulingEntry | FollowUpEntry]
    """A follow-up question comes after the entries that it leads to."""
    rules: dict[Topic, Html]
    """The text of each rule that the entries cite."""


def keys(rules: Rules) -> PickerKeys:
    natural = len(SUITS) * rules.decks + rules.jokers * rules.jokers_wild
    return {
        "most": [(rank, rules.jokers if rank == JOKER else natural) for rank in rules.order()],
        "suited": list(dict.fromkeys(RANK_OF[card] for card in rules.suited_cards)),
        "decks": rules.decks,
        "reverses": bool(reversal_rule(rules)),
        "runs": rules.runs != "none",
        "jumps": rules.jump_in,
    }


class EntryBuilder:
    """Collects entries without repeats. `names` are the words, or gaps, for the two plays."""

    def __init__(self, rules: Rules, **names: Words) -> None:
        self.rules, self.names = rules, names
        self.entries: list[RulingEntry | FollowUpEntry] = []
        self._numbers: dict[object, int] = {}

    def result(self) -> VerdictEntries:
        topics = [each for entry in self.entries for each in entry["rules"]]
        rules = {topic: h("p", stated_rule(self.rules, topic)) for topic in dict.fromkeys(topics)}
        return {"entries": self.entries, "rules": rules}

    def add(
        self, referee: SinglePlayReferee, play: Move, found: Flaw | PlayOutcome | FollowUp
    ) -> int:
        """Add what `referee` found for `play`, and return the number of its entry."""
        if isinstance(found, Flaw):
            tick = found.part == "reversed" and not referee.reversed
            said = sentences(self.flaw_words(found), Message("tick-reversed") if tick else None)
            return self._add_ruling(None, said, "", [found.rule])
        if isinstance(found, FollowUp):
            leads = {key: self.add(referee, play, each) for key, each in found.answers.items()}
            return self._add_follow_up(found, leads)
        why = ruling_words(self.rules, found, (referee.table, play), **self.names)
        said = sentences(why, referee.caveat and Message(f"doubt-{referee.caveat}"))
        kinds = " ".join(kind for kind, _ in found.does)
        return self._add_ruling(found.ruling.legal, said, kinds, cited_rules(found))

    def flaw_words(self, found: Flaw) -> Words:
        return found.words.but(table=self.names["table"])

    def parts(self, said: Words) -> list[str | int]:
        return [say(said)]

    def _add_ruling(self, legal: bool | None, said: Words, does: str, rules: list[Topic]) -> int:
        parts = self.parts(said)
        entry: RulingEntry = {"legal": legal, "said": parts, "does": does, "rules": [*rules]}
        return self._add((legal, *parts, *rules), entry)

    def _add_follow_up(self, question: FollowUp, leads: dict[str, int]) -> int:
        answers = []
        for value, number in leads.items():
            label, clause = map(say, answer_words(question, value))
            answers.append((value or "no", label, clause, number))
        entry: FollowUpEntry = {
            "fact": question.fact,
            "asks": say(Message(f"fact-{question.fact}")),
            "decides": question.decides,
            "rules": list(filter(None, [RULE_OF_FACT.get(question.fact)])),
            "answers": answers,
        }
        return self._add((question.fact, *leads.items()), entry)

    def _add(self, key: object, entry: RulingEntry | FollowUpEntry) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self.entries)
            self.entries.append(entry)
        return self._numbers[key]
