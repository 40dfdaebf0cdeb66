"""What the checks of every kind of item share."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from president import Move, Position, PresidentError, Rules, SetupError
from president.cards.deck import Cards, grouped
from president.cards.moves import Jump
from president.cards.notation import read_cards, read_said
from president.game import dealing, standings
from president.game.players import Player, check_players, read_player, spell_player
from president.game.stated import take
from president.game.steps import Step, attempt
from president.rules.judge import marked_cards
from president.rules.titles import OWN_TITLES, Title
from president.rules.topics import REASONS, Topic
from president.teach.claims import Claim
from president_site.content import schema, stamps, suits
from president_site.content.positions import must_arise
from president_site.content.prose import ProseReader
from president_site.content.validation import cut_by_comma, one_of
from president_site.content.yaml_node import Reported, YamlNode, plain_key
from president_site.model.prose import Prose
from president_site.model.question import Body, Choice, Choices, Question
from president_site.model.record import Start
from president_site.model.scenes import Scene

A = TypeVar("A", bound=schema.Answer)

Fact = tuple[object, ...]
"""What an answer asserts, free of wording and of players' names."""

MAX_NAME = 24

TITLES: dict[str, Title] = {
    "President": "president",
    "Vice President": "vice-president",
    "Citizen": "citizen",
    "Vice Dishwasher": "vice-dishwasher",
    "Dishwasher": "dishwasher",
    "Vice-Scum": "vice-scum",
    "Scum": "scum",
}
"""As quiz files write them in every language. Stamps hold these spellings, so they stay."""

_AS_OWN: dict[Title, Title] = {"vice-dishwasher": "vice-scum", "dishwasher": "scum"}


class Stated(NamedTuple):
    position: Position
    names: list[Player]
    beneath: tuple[Move, ...]
    turned: bool

    def start(self, swap: bool = False) -> Start:
        return Start.of(self.position, self.names, swap, self.beneath)._replace(turned=self.turned)


@dataclass(slots=True)
class Check:
    """A node of a quiz file that is being checked, and the rules in force there."""

    at: YamlNode
    rules: Rules
    markdown: ProseReader
    earlier: int = 0
    """How many mistakes had been found before this item."""

    def __getitem__(self, step: str | int) -> "Check":
        return Check(self.at[step], self.rules, self.markdown, self.earlier)

    def prose(self, key: str, text: str | None) -> Prose:
        return self.markdown(self.at[key], text) if text else ()

    def seat(self, name: str, names: Sequence[Player]) -> int:
        spelled = list(map(spell_player, names))
        return spelled.index(one_of(self.at, name, spelled, "player"))

    def names(self, names: Sequence[str]) -> list[Player]:
        with self.at.blame():
            check_players(len(names))
        if len(set(map(plain_key, names))) < len(names):
            raise self.at.fail("A player is listed twice here. Give each their own name.")
        if not all(0 < len(name) <= MAX_NAME for name in names):
            raise self.at.fail(f"A player's name is 1 to {MAX_NAME} characters long.")
        return list(map(read_player, names))

    def everyone(self, stated: Sequence[str], names: Sequence[Player]) -> list[int]:
        """The seats of a list that must name each player once."""
        seats = [self[index].seat(name, names) for index, name in enumerate(stated)]
        if sorted(seats) != list(range(len(names))):
            raise self.at.fail(
                f"List every player exactly once: {', '.join(map(spell_player, names))}."
            )
        return seats

    def title(self, stated: str, actual: Title | None) -> tuple[str, Title]:
        """A title's spelling in stamps, and its code.

        Either family will do, since the wrong one makes a fair wrong answer. A table's own names
        come first, and one that several places share means the `actual` one if it can.
        """
        own = () if isinstance(self.rules.titles, str) else self.rules.titles
        word = one_of(self.at, stated, [*TITLES, *own], "title")
        if word not in own:
            return word, _AS_OWN.get(TITLES[word], TITLES[word]) if own else TITLES[word]
        codes = [code for code, name in zip(OWN_TITLES, own, strict=True) if name == word]
        code = next((each for each in codes if each == actual), codes[0])
        spellings = [word for word, each in TITLES.items() if _AS_OWN.get(each, each) == code]
        return spellings[-1 if stamps.usual_titles(self.rules) == "scum" else 0], code

    def piles(self, piles: Sequence[tuple[YamlNode, str]]) -> list[Cards]:
        """Several piles of cards that must fit in one deck together."""
        readable = 0
        for at, text in piles:
            with suppress(Reported), at.blame():
                read_cards(text)
                readable += 1
        if readable < len(piles):
            raise Reported
        try:
            return take(self.rules, [text for _, text in piles])
        except SetupError as error:
            raise piles[error.seat or 0][0].fail(str(error)) from None

    def suits(
        self, stated: Sequence[tuple[YamlNode, str]], drawn: Sequence[Cards], may_lock: bool
    ) -> None:
        """Report each pile whose suits matter, and are left open."""
        earlier = len(self.at.source.mistakes)
        for (at, text), cards in zip(stated, drawn, strict=True):
            with suppress(Reported):
                suits.must_be_told(at, self.rules, text, cards, may_lock)
        if len(self.at.source.mistakes) > earlier:
            raise Reported

    def table_and_hands(
        self, item: schema.OnTable, hands: Sequence[tuple[YamlNode, str]]
    ) -> tuple[Move, list[Cards], tuple[Move, ...]]:
        """The top play, the hands and the plays beneath, all from one deck."""
        table = self.at["table"], nothing_as_blank(item.table)
        beneath = [(self.at["beneath"][n], text) for n, text in enumerate(item.beneath)]
        if beneath and not table[1]:
            raise self.at["beneath"].fail("Nothing lies on these. Put the top play under 'table'.")
        drawn = self.piles(stated := [table, *hands, *beneath])
        self.suits(stated, drawn, may_lock=bool(beneath) or isinstance(item, schema.WithHands))
        top, *earlier = (
            Move.of(cards, read_said(text))
            for cards, (_, text) in zip(
                (drawn[0], *drawn[1 + len(hands) :]), (table, *beneath), strict=True
            )
        )
        return top, drawn[1 : 1 + len(hands)], tuple(earlier)

    def no_blank_hands(self, hands: dict[str, str]) -> None:
        """`{Ann: 9H, 9S}` would otherwise seat a player called 9S, who has gone out."""
        for name in hands:
            if self.at[name].data() == "":
                blank = f"'{name}' has no cards. List them, or write 'none' if they are out."
                raise self.at.key(name).fail(cut_by_comma(self.at, name) or blank)

    def position(self, item: schema.WithHands, just_dealt: bool = False) -> Stated:
        self["hands"].no_blank_hands(item.hands)
        names = self["hands"].names(list(item.hands))
        hands = [
            (self.at["hands"][name], nothing_as_blank(text)) for name, text in item.hands.items()
        ]
        table, held, beneath = self.table_and_hands(item, hands)
        last = self["last_round"].everyone(item.last_round, names) if item.last_round else []
        turn = standings.later_leader(self.rules, last) if last else 0
        if last and dealing.starts_as_first(self.rules, last):
            turn = dealing.first_leaders(self.rules, list(map(grouped, held)))[0]
        by_default = turn
        if item.lead:
            turn = self["lead"].seat(item.lead, names)
        setup = partial(
            Position.setup, self.rules, held, turn, table=table.written, reversed=item.reversed,
            last_places=last, beneath=[play.written for play in beneath],
        )  # fmt: skip
        try:
            position = setup()
            way = item.direction or schema.WAYS[position.backwards]
            if turned := schema.is_backwards(way) != position.backwards:
                position = setup(turned=True)
        except SetupError as error:
            if error.part == "turn":
                message = f"{names[turn]} has no cards to start with. Name another 'lead'."
                raise self.at["lead"].fail(message) from None
            raise self.at["direction" if error.part == "turned" else error.part].fail(
                str(error)
            ) from None
        # Where the starting card says who leads, the swap may yet move it.
        open_lead = just_dealt and dealing.starts_as_first(self.rules, last)
        seen = position._replace(turn=by_default) if open_lead else position
        must_arise(self.at, item, seen, names, just_dealt)
        return Stated(position, names, beneath, turned)

    def attempt(self, position: Position, text: str, seat: int) -> Step:
        """A move from a hand that is shown, in turn or not."""
        with self.at.blame():
            move = position.cutting_in(seat).read(text)
        if move.size:
            suits.must_be_told(self.at, self.rules, text, move.cards, True, position.hand(seat))
        return attempt(position, move if seat == position.turn else Jump(seat, move))

    def reason(self, step: Step, stated: str | None) -> None:
        """Hold a stated `because` against the engine's."""
        at = self.at["because"]
        if stated and one_of(at, stated, list(REASONS), "reason") != step.refusal:
            found = f"The reason is {step.refusal}" if step.refusal else "This move is legal"
            mend = f"Write 'because: {step.refusal}'" if step.refusal else "Remove 'because'"
            at.report(f"{found}, not {stated}. {step.verdict} {mend}.")

    def choices(
        self,
        answers: Sequence[A],
        judge: Callable[["Check", A], tuple[Fact, Claim, Move | None]],
    ) -> tuple[Choices, list[Fact]]:
        """Hold each stated answer against the engine. `judge` adds the move, if it is one."""
        choices, facts = [], list[Fact]()
        for index, answer in enumerate(answers):
            here = self[index]
            with suppress(Reported):
                fact, claim, move = judge(here, answer)
                if (*fact, claim.true) in facts:
                    here.at.report("This very answer is offered twice. Remove or change one.")
                if claim.true != answer.right:
                    here.at["right"].report(_disagreement(fact, claim))
                facts.append((*fact, claim.true))
                choices.append(Choice.of(claim, move, here.prose("explain", answer.explain)))
        if len(choices) < len(answers):
            raise Reported
        if not any(choice.right for choice in choices):
            if len(self.at.source.mistakes) == self.earlier:  # Or mending those may supply one.
                self.at.report("No answer here is right. Add one that is.")
            raise Reported
        kinds = {fact[0] for fact in facts}
        # Rival answers to one and the same thing: "whose turn?", "what does Dan give Ann?".
        rivals = len({fact[:-2] for fact in facts}) == 1 and kinds != {"play"}
        single = rivals and sum(choice.right for choice in choices) == 1
        return Choices(tuple(choices), single), sorted(facts, key=repr)

    def solutions(
        self, position: Position, stated: Sequence[str], found: Sequence[Move], picked: bool = False
    ) -> None:
        """The author must list just the moves that the engine found, up to suits that don't matter.

        Cards that are only `picked` are one solution, whatever their jokers stand for.
        """
        if not found:
            raise self.at.fail("No move does this, so there is no right answer. Change the cards.")
        listed, mend = set(), f"Write: solutions: [{', '.join(map(str, found))}]"
        marked = marked_cards(position.rules, position.trick)

        def choice(move: Move) -> object:
            return (Move.of(move.cards) if picked else move).shape(marked)

        for index, text in enumerate(stated):
            try:
                position.play(move := position.read(text))
            except PresidentError as error:
                raise self.at[index].fail(f"{error} {mend}") from None
            listed.add(choice(position.spelled_out(move)))
        if listed != set(map(choice, found)):
            raise self.at.fail(f"The engine finds other solutions. {mend}")

    def question(
        self,
        item: schema.Question,
        scene: Scene | None,
        body: Body,
        key: object,
        topic: Topic | None = None,
    ) -> Question:
        """`key` is the position and answer key: progress is dropped when it changes."""
        return Question(
            id=item.id,
            stamp=stamps.stamp(self.rules, key),
            rules=self.rules,
            prompt=self.prose("prompt", item.prompt),
            scene=scene,
            body=body,
            hint=self.prose("hint", item.hint),
            explain=self.prose("explain", item.explain),
            topic=topic,
            supposed=item.suppose,
        )


def nothing_as_blank(text: str | None) -> str:
    return "" if not text or text.lower() in ("empty", "none", "nothing", "out") else text


def stated_keys(check: Check, answer: schema.Answer, *forms: str) -> str:
    """Which of `forms` (each some keys, space-separated) an answer takes."""
    given = set(answer.model_dump(by_alias=True, exclude_none=True)) - {"right", "explain"}
    for form in forms:
        if set(form.split()) == given:
            return form
    choices = "; ".join(" and ".join(form.split()) for form in forms)
    raise check.at.fail(f"An answer here says one thing. Give just one of: {choices}.")


def _disagreement(fact: Fact, claim: Claim) -> str:
    if fact[0] == "play":
        found = "legal" if claim.true else f"refused ({fact[2]})"
        finding = f"The engine finds that {fact[1]} is {found}."
    else:
        finding = f"The engine finds that “{claim.text}” is {str(claim.true).lower()}."
    mend = f"Write 'right: {str(claim.true).lower()}', or change the answer."
    if claim.topic == "must-open-with-card":
        mend += " If this is not the first lead of round one, add 'mid_match: true'."
    return f"{finding} {claim.reason} {mend}"
