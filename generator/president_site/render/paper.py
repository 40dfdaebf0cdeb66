"""Questions on paper: a worksheet in two versions, and its key."""

from collections.abc import Iterable, Sequence
from itertools import count
from random import Random
from typing import Literal, TypedDict, TypeVar

from president import Move
from president.cards.deck import RANK_OF, Cards
from president.teach.course.claims import Claim
from president.text.message import Message, say, series
from president_site.model.question import Choice, Choices, Ordering, Picks, Puzzle, Question
from president_site.render import cards, choices, prose, scenes
from president_site.render.frame import chip, what_if
from president_site.render.markup import Child, Html, h, join, remembered

T = TypeVar("T")
Version = Literal["A", "B"]
VERSIONS: tuple[Version, ...] = ("A", "B")


class Printed(TypedDict):
    """A worksheet shows `prompt`, `scene` and `blanks`, and its key `prompt` and `keys`."""

    prompt: Html
    scene: Html
    blanks: dict[str, Html]
    keys: dict[str, Html]


def printed(question: Question, bare: bool = False) -> Printed:
    """`bare` leaves out the chip, where the heading names the rules."""
    rules = not (bare or question.in_words) and chip(question.rules)
    scene = not isinstance(question.body, Puzzle) and scenes.render(question.scene)
    return {
        "prompt": h("div.prompt", h("div", prose.render(question.prompt)), rules),
        "scene": join(what_if(question.supposed), scene),
        "blanks": {version: blanks(question, version) for version in VERSIONS},
        "keys": {version: _key(question, version) for version in VERSIONS},
    }


def heading(title: Child = None, version: Child = None) -> Html:
    """The top of every printed page."""
    name = h("span.name-line", Message("paper-name"))
    return h("div.page-top", h("div", h("b", title), h("span", version), name))


def blanks(question: Question, version: Version) -> Html:
    """What a pupil fills in. A puzzle brings its own scene, as the one on screen is played on."""
    body = question.body
    if isinstance(body, Choices):
        lines = (
            _option(letter, choices.label(each, question.rules))
            for letter, each in _lettered(body, question.id, version)
        )
        return h("div.blanks", h("small", choices.how(body.single)), lines)
    if isinstance(body, Ordering):
        return h(
            "div.blanks",
            body.reversed and h("span.tag", Message("question-order-reversed")),
            h("small", Message("paper-number-them")),
            _boxed(_scrambled(body, question.id, version)),
        )
    task = body.task if isinstance(body, Picks) else Message("paper-first-move")
    return h(
        "div.blanks",
        isinstance(body, Puzzle) and scenes.render(question.scene),
        h("small", task, " ", Message("paper-tick-cards")),
        _boxed(_hand(body), passing=True),
    )


@remembered
def _option(letter: str, label: Html) -> Html:
    return h("div.option", h("i.box"), h("b", letter), label)


@remembered
def _box_under(picture: Html) -> Html:
    return h("span", picture, h("i.box"))


def _boxed(shown: Cards, passing: bool = False) -> Html:
    pictures = [cards.row((card,)) for card in shown] + [h("b", Message("cards-pass"))] * passing
    return h("div.boxed", map(_box_under, pictures))


def _hand(body: Picks | Puzzle) -> Cards:
    return body.hand if isinstance(body, Picks) else body.position.hand(body.position.turn)


def _lettered(body: Choices, question_id: str, version: Version) -> Iterable[tuple[str, Choice]]:
    order = choices.shuffled(body, question_id, turn=VERSIONS.index(version))
    alphabet = say(Message("paper-alphabet"))
    letters = (letter * times for times in count(1) for letter in alphabet)
    return zip(letters, order, strict=False)


def _turned(items: Sequence[T], version: Version) -> Sequence[T]:
    """In version B, nothing has the place that it has in A."""
    return [*items[1:], items[0]] if version == "B" else items


def _scrambled(body: Ordering, question_id: str, version: Version) -> Cards:
    """Never as they belong, unless two cards leave version B no other way."""
    rng = Random(question_id)
    while True:
        order = rng.sample(body.cards, len(body.cards))
        shown = {each: tuple(_turned(order, each)) for each in VERSIONS}
        if shown["A"] != body.cards and (shown["B"] != body.cards or len(order) == 2):
            return shown[version]


def _key(question: Question, version: Version) -> Html:
    body, lines = question.body, list[Child]()
    if isinstance(body, Choices):
        lettered = list(_lettered(body, question.id, version))
        answer: Child = series(letter for letter, each in lettered if each.right)
        lines += (
            join(
                h("b", letter), " ", choices.inline(each, question.rules), " ",
                h("b", choices.verdict(each, body)), " ", prose.render(each.reason),
            )
            for letter, each in lettered
        )  # fmt: skip
        lines.append(body.basis and h("small", body.basis))
    elif isinstance(body, Ordering):
        shown = _scrambled(body, question.id, version)
        answer = series(str(body.cards.index(card) + 1) for card in shown)
        lines.append(choices.solution(body, question.rules))
    else:
        answer = cards.alternatives(body.solutions, question.rules)
        lines += _reasons(body, question)
    lines.append(prose.render(question.explain))
    right = h("b.keyed", Message("question-answer", moves=join(answer)))
    return h("div.key", right, (h("div", line) for line in lines if line))


def _reasons(body: Picks | Puzzle, question: Question) -> list[Child]:
    hand = _hand(body)
    splits = any(_leaves_its_like(move, hand) for move in body.solutions)
    suits = splits and not question.rules.suited_cards and Message("paper-any-suits")
    if isinstance(body, Puzzle):
        return [Message("paper-only-win"), prose.render(question.hint), suits]
    return [*dict.fromkeys(each.reason for each in _of_solutions(body)), suits]


def _of_solutions(body: Picks) -> Iterable[Claim]:
    for move in body.solutions:
        left, mask = list(move.cards), 0
        for bit, card in enumerate(body.hand):
            if card in left:
                left.remove(card)
                mask |= 1 << bit
        yield body.verdicts[mask]


def _leaves_its_like(move: Move, hand: Cards) -> bool:
    ranks = {RANK_OF[card] for card in move.cards}
    return any(RANK_OF[card] in ranks and card not in move.cards for card in hand)
