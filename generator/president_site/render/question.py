"""A question as HTML. Every verdict is in the page, so scripts only reveal them."""

import json

from president import Rules
from president.cards.deck import RANK_OF
from president.cards.names import rank_name
from president.text.message import Message, say, sentences
from president_site.model.question import Choice, Choices, Ordering, Picks, Puzzle, Question
from president_site.render import cards, choices, paper, prose, scenes
from president_site.render.frame import loading, supposed_note
from president_site.render.markup import Child, Html, button, cached_per_language, h, join
from president_site.render.rule_links import rule_link, stated_rule


def render(question: Question, bare: bool = False) -> Html:
    """Draw a question to be answered. `bare` leaves out the chip that names its rules."""
    body, topic = question.body, question.main_topic()
    kind, inputs, answer = _parts(question)
    hint = prose.render(question.hint) or (topic and stated_rule(question.rules, topic))
    if isinstance(body, Ordering) and not question.hint:  # The rule's sentence would be the answer.
        hint = join(Message("question-order-hint"), " ", rule_link(question.rules, topic))
    scene, explain = scenes.render(question.scene), prose.render(question.explain)
    return h(
        "pr-question",
        paper.prompt(question, bare, tabindex=-1, data_prompt=True),
        supposed_note(question.supposed),
        h("div", scene, data_part="felt") if isinstance(body, Puzzle) else scene,
        inputs,
        h("div.say.result", hidden=True),
        answer and h("div.say.answer", answer),
        explain and h("div.say.explain", explain),
        _controls(isinstance(body, Picks | Puzzle), hint or None),
        bool(question.stamp) and paper.blanks(question, "A"),
        id=f"question-{question.id}" if question.stamp else None,
        data_id=question.id,
        data_stamp=question.stamp or None,
        data_kind=kind,
        data_topic=topic,
    )


@cached_per_language
def _controls(from_hand: bool, hint: Html | None) -> Html:
    main = Message("label-play") if from_hand else Message("question-check")
    return join(
        h(
            "div.buttons.scripted",
            button("again", Message("question-again")),
            from_hand and button("pass", Message("label-pass")),
            button("check", main, style=".main", disabled=True),
        ),
        hint and h("details.hint", h("summary", Message("question-hint")), h("div", hint)),
        h("details.hint.reveal", h("summary", Message("question-reveal"))),
    )


def solved(question: Question) -> Html:
    """A question shown with its verdicts, to illustrate a rule."""
    _, inputs, answer = _parts(question, solved=True)
    return h(
        "div.solved",
        paper.prompt(question),
        supposed_note(question.supposed),
        scenes.render(question.scene),
        inputs,
        (h("div.say", said) for said in (answer, prose.render(question.explain)) if said),
    )


def _parts(question: Question, solved: bool = False) -> tuple[str, Child, Child]:
    """Return the name of the question's kind, its controls, and its answer in words."""
    body = question.body
    if isinstance(body, Choices):
        shown = choices.as_written(body) if solved else choices.shuffled(body, question.id)
        kind = {"type": "radio", "name": question.id} if body.single else {"type": "checkbox"}
        box = None if solved else h("input", **kind)
        options = [
            _choice(each, choices.verdict(each, body), question.rules, box) for each in shown
        ]
        how = choices.instruction(body.single)
        basis = body.basis and h("small.why", body.basis)
        group = h("div.choices", options, role="group", aria_label=not solved and how)
        return "choices", join(not solved and h("small.how", how), group, basis), None
    answer = choices.solution(body, question.rules)
    if isinstance(body, Ordering):
        return "order", not solved and _ordering(body, question.id), answer
    if isinstance(body, Puzzle):
        hand = h("div", cards.hand(body.hand), data_part="hand")
        grade = body.grade and Message("question-grade", grade=body.grade)
        note = h("small.how", sentences(grade, Message("question-open-hands")))
        live = h("div", note, hand, loading(), data_start=json.dumps(body.start.to_json()))
        return "puzzle", cards.row(body.hand) if solved else live, answer
    if solved:
        return "pick", h("div.held", cards.row(body.hand)), answer
    return "pick", _picks(body, question.rules), answer


@cached_per_language
def _choice(choice: Choice, verdict: Message, rules: Rules, box: Html | None) -> Html:
    link = not choice.right and join(" ", rule_link(rules, choice.topic))
    return h(
        "div.choice",
        h("label" if box else "div.label", box, choices.label(choice, rules)),
        h("span.why", h("b", verdict), prose.render(choice.reason), link),
        data_right=choice.right,
        data_last=choice.last,
        data_topic=choice.topic,
        data_picture=choice.move is not None,
        data_code=box and choices.code(choice),
    )


def _picks(body: Picks, rules: Rules) -> Html:
    """Draw a hand, with the verdict on every possible pick in `data-verdicts`."""
    worded = {
        each: (say(each.text), each.true, say(each.reason), each.topic)
        for each in dict.fromkeys(body.verdicts)
    }
    distinct = {verdict: index for index, verdict in enumerate(dict.fromkeys(worded.values()))}
    table = {"verdicts": list(distinct), "picks": [distinct[worded[v]] for v in body.verdicts]}
    links = (
        h("span", rule_link(rules, topic), data_topic=topic)
        for topic in sorted({each.topic for each in worded if each.topic})
    )
    return h(
        "div",
        h("small.how", body.task, h("span.scripted", " ", Message("question-tap-to-pick"))),
        cards.hand(body.hand),
        h("template", links),
        data_verdicts=json.dumps(table, separators=(",", ":")),
    )


def _ordering(body: Ordering, question_id: str) -> Html:
    tiles = [
        h(
            "button.tile",
            cards.face(card),
            type="button",
            data_place=body.cards.index(card),
            aria_label=rank_name(RANK_OF[card]),
        )
        for card in choices.scrambled(body, question_id)
    ]
    return join(
        h(
            "div.felt",
            body.reversed and h("span.tag.gold", Message("question-order-reversed")),
            h("div.tiles", role="group", aria_label=Message("question-order-line"), data_line=True),
            cards.ends(),
        ),
        h("small.how", Message("question-order-how")),
        h(
            "div.tiles",
            tiles,
            role="group",
            aria_label=Message("question-order-pool"),
            data_pool=True,
        ),
    )
