"""A proved question, and its HTML. Every verdict is in the page, so scripts only reveal them."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from president import Move, Position, Rules
from president.cards.deck import RANK_OF, Card, Cards
from president.cards.names import capital, rank_name
from president.rules import topics
from president.teach.claims import Claim
from president_site.render.html import cards
from president_site.render.html.frame import chip, loading
from president_site.render.html.markup import Child, Html, button, h, join, rule_link


class Choice(NamedTuple):
    text: str
    picture: Html | None
    right: bool
    reason: Html
    topic: str


class Choices(NamedTuple):
    choices: Sequence[Choice]
    single: bool = False
    about_plays: bool = False


class Picks(NamedTuple):
    hand: Cards
    task: str
    verdicts: Sequence[Claim]
    """One for every pick, indexed by its bit mask over the hand."""
    solutions: Sequence[Move]


class Ordering(NamedTuple):
    cards: Sequence[Card]
    reversed: bool


class Puzzle(NamedTuple):
    start: dict[str, Any]
    position: Position
    solutions: Sequence[Move]
    grade: str | None


Body = Choices | Picks | Ordering | Puzzle


@dataclass
class Question:
    id: str
    stamp: str
    """Changes with the position or the answer key. Blank if progress is not kept."""
    rules: Rules
    prompt: Html
    scene: Html
    body: Body
    hint: Html = field(default_factory=Html)
    explain: Html = field(default_factory=Html)
    topic: str | None = None

    def main_topic(self) -> str | None:
        """The rule that the question is most about: what its traps have in common."""
        if self.topic or not isinstance(self.body, Choices):
            return self.topic
        weights = Counter[str]()
        for choice in self.body.choices:
            # Nearly every question offers a pass and a plainly higher or lower play.
            basic = choice.topic in ("too-weak", "must-lead") or choice.text == "Pass"
            weights[choice.topic] += (1 if choice.right else 3) if basic else 5
        return weights.most_common(1)[0][0]


def render(question: Question, bare: bool = False) -> Html:
    """`bare` leaves out the chip, for a question inside an example."""
    body, topic = question.body, question.main_topic()
    kind, inputs, answer = _parts(question)
    # For an ordering, the rule's own sentence would be the answer.
    nudge = (
        "The order is not simply the numbers on the cards." if isinstance(body, Ordering) else ""
    )
    rule = topic and join(nudge or topics.sentence(question.rules, topic), " ", rule_link(topic))
    hint = question.hint or rule
    main = "Play" if isinstance(body, Picks | Puzzle) else "Check"
    return h(
        "pr-question",
        h(
            "div.prompt",
            h("div", question.prompt, tabindex=-1, data_prompt=True),
            not bare and chip(question.rules),
        ),
        h("div", question.scene, data_part="felt") if isinstance(body, Puzzle) else question.scene,
        inputs,
        h("div.say.result", hidden=True),
        answer and h("div.say.answer", answer),
        question.explain and h("div.say.explain", question.explain),
        h(
            "div.buttons.scripted",
            button("again", "Try again"),
            isinstance(body, Picks | Puzzle) and button("pass", "Pass"),
            button("check", main, style=".main", disabled=True),
        ),
        hint and h("details.hint", h("summary", "Hint"), h("div", hint)),
        h("details.hint.reveal", h("summary", "Show the answer")),
        id=f"question-{question.id}" if question.stamp else None,
        data_id=question.id,
        data_stamp=question.stamp or None,
        data_kind=kind,
        data_topic=topic,
    )


def solved(question: Question) -> Html:
    """A question shown with its verdicts, to illustrate a rule."""
    _, inputs, answer = _parts(question, solved=True)
    return h(
        "div.solved",
        h("div.prompt", h("div", question.prompt), chip(question.rules)),
        question.scene,
        inputs,
        (h("div.say", said) for said in (answer, question.explain) if said),
    )


def _parts(question: Question, solved: bool = False) -> tuple[str, Child, Child]:
    """The kind of input, the input, and the answer in words."""
    body, rng = question.body, Random(question.id)
    if isinstance(body, Choices):
        shown = body.choices if solved else rng.sample(body.choices, len(body.choices))
        options = [_choice(choice, body, None if solved else question.id) for choice in shown]
        how = "Choose one." if body.single else "Select all that apply."
        group = h("div.choices", options, role="group", aria_label=not solved and how)
        return "choices", join(not solved and h("small.how", how), group), None
    if isinstance(body, Ordering):
        answer = join("Weakest first: ", cards.row(tuple(body.cards), "inline"))
        return "order", not solved and _ordering(body, rng), answer
    answer = join("The answer: ", cards.alternatives(body.solutions))
    if isinstance(body, Puzzle):
        position = body.position
        hand = h("div", cards.hand(position.hand(position.turn)), data_part="hand")
        how = h(
            "small.how", body.grade and f"{capital(body.grade)}. ", "Everyone can see every card."
        )
        live = h("div", how, hand, loading(), data_start=json.dumps(body.start))
        return "puzzle", cards.row(position.hand(position.turn)) if solved else live, answer
    if solved:
        return "pick", h("div.held", cards.row(body.hand)), answer
    return "pick", _picks(body), answer


def _choice(choice: Choice, body: Choices, group: str | None) -> Html:
    yes, no = ("Allowed", "Not allowed") if body.about_plays else ("True", "Not so")
    label = choice.picture or h("span", choice.text)
    why = h(
        "span.why",
        h("b", f"✓ {yes}" if choice.right else f"✗ {no}"),
        choice.reason,
        not choice.right and join(" ", rule_link(choice.topic)),
    )
    box = group and h("input", type="radio" if body.single else "checkbox", name=group)
    name = (
        choice.picture and choice.text != "Pass" and h("span.name", choice.text, aria_hidden="true")
    )
    return h(
        "div.choice",
        h("label" if group else "div.label", box, label, name),
        why,
        data_right=choice.right,
        data_topic=choice.topic,
        data_picture=bool(choice.picture),
    )


def _picks(body: Picks) -> Html:
    distinct = {verdict: index for index, verdict in enumerate(dict.fromkeys(body.verdicts))}
    table = {"verdicts": list(distinct), "picks": [distinct[each] for each in body.verdicts]}
    links = (
        h("span", rule_link(topic), data_topic=topic)
        for topic in sorted({v.topic for v in distinct})
    )
    return h(
        "div",
        h("small.how", body.task, h("span.scripted", " Tap cards to pick them.")),
        cards.hand(body.hand),
        h("template", links),
        data_verdicts=json.dumps(table, separators=(",", ":")),
    )


def _ordering(body: Ordering, rng: Random) -> Html:
    tiles = [
        h(
            "button.tile",
            cards.face(card),
            type="button",
            data_place=place,
            aria_label=rank_name(RANK_OF[card]),
        )
        for place, card in enumerate(body.cards)
    ]
    rng.shuffle(tiles)
    return join(
        h(
            "div.felt",
            body.reversed and h("span.tag.gold", "The order is reversed"),
            h("div.tiles", role="group", aria_label="Your order, weakest first", data_line=True),
            h("div.ends", h("span", "weakest"), h("span", "strongest")),
        ),
        h("small.how", "Tap the cards from weakest to strongest. Tap one again to take it back."),
        h("div.tiles", tiles, role="group", aria_label="Cards to place", data_pool=True),
    )
