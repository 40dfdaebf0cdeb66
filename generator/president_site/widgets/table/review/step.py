"""One moment of a round under review: what led to it, and the choices there."""

from collections.abc import Mapping, Sequence

from president import Move
from president.bots.judgement.choices import Choice
from president.bots.weighing import Weighed
from president.game.players import Player
from president.game.position import View
from president.teach.coach.advice import Verdict
from president.teach.coach.analysis import Swing
from president.teach.coach.prospects import named
from president.text.message import Message, Words, sentences
from president_site.model.figures import decimal
from president_site.render import cards
from president_site.render.markup import Child, Html, h, join

MOST_LISTED, MOST_PROSPECTS = 5, 3


def told(story: Words, swings: Sequence[Swing], decision: Child) -> Html:
    lucky = (
        h("div.say", h("b", Message("look-back-swing", good=change < 0)), " ", why)
        for _, change, why in swings
    )
    return h(
        "div.stack",
        decision,
        lucky,
        " ",
        story and h("small", Message("look-back-before", story=story)),
        data_part="told",
    )


def decision(view: View, verdict: Verdict, player: Player, repeats: int) -> Html:
    """`repeats` is the number of the move that this mistake is counted with, or 0."""
    best, made = verdict.options[0], verdict.made
    title = Message("look-back-chose", player=player, made=named("doing", view, made.choice))
    said = Message(
        "look-back-grade",
        grade=verdict.grade,
        best=named("doing", view, best.choice),
        cost=decimal(verdict.cost, 2),
    )
    once = Message("look-back-counted-with", move=repeats) if repeats else None
    lesson = verdict.lesson and h(
        "a", Message("look-back-lesson"), href=f"@lesson-{verdict.lesson}"
    )
    style = {"mistake": ".wrong", "loose": ""}.get(verdict.grade, ".right")
    why = sentences(said, verdict.reason and verdict.reason.words, once)
    return h(f"div.say.verdict{style}", h("b", title), " ", why, " ", lesson)


def listed(verdict: Verdict) -> list[Weighed]:
    top = verdict.options[:MOST_LISTED]
    return top if verdict.made in top else [*top[:-1], verdict.made]


def options(view: View, verdict: Verdict, tries: Mapping[Choice, str]) -> Child:
    """`tries` holds the packed game just after each."""

    def row(each: Weighed) -> Html:
        choice, label = each.choice, named("choice-label", view, each.choice)
        laid = choice if isinstance(choice, Move) else Move.of(choice.cards)
        rules = view.position.rules if isinstance(choice, Move) else None
        picture = cards.move_picture(
            view.position.spelled_out(laid) if rules else laid, "inline", rules
        )
        marks = (
            each == verdict.made and h("span.chip", Message("look-back-played")),
            each.proof and h("span.chip", Message("look-back-sure")),
        )
        link = choice in tries and h(
            "a.button.quiet",
            Message("look-back-try"),
            href=f"#try={tries[choice]}",
            data_do="try",
            aria_label=Message("look-back-try-this", choice=label),
        )
        return h(
            "tr",
            h("th", picture if choice.cards else label, " ", marks, scope="row"),
            h("td", decimal(each.place, 2)),
            h("td", link),
            data_made=each == verdict.made,
        )

    head = Message("look-back-choice"), Message("look-back-expected")
    return verdict.grade != "forced" and h(
        "table.facts.options",
        h("thead", h("tr", (h("th", text, scope="col") for text in head), h("td"))),
        h("tbody", map(row, listed(verdict))),
    )


def prospects(view: View, options: Sequence[Weighed], chart: Child) -> Html:
    """The best few choices, where a longer bar is a better place, and the round so far."""
    players = len(view.counts)
    rows = (
        (
            h("span" if index else "b", named("choice-label", view, each.choice)),
            h("i", style=f"width:{(players - each.place) / (players - 1):.0%}"),
            h("span", decimal(each.place, 2)),
        )
        for index, each in enumerate(options[:MOST_PROSPECTS])
    )
    return join(
        h("div", h("b.label", Message("look-back-expected")), h("div.prospects", rows)),
        chart and h("div", h("b.label", Message("side-so-far")), chart),
    )


def retry(link: str) -> Html:
    return h("a.button", Message("look-back-retry"), href=f"#try={link}", data_do="try")
