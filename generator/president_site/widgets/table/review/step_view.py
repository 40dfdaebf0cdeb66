"""Draws one step of a review: what led to it, the coach's verdict, and the alternatives."""

from collections.abc import Mapping, Sequence

from president import Move
from president.bots.judgement.choices import MoveOrGift
from president.bots.weighing import Weighed
from president.game.players import Player
from president.game.position import View
from president.teach.coach.advice import Verdict
from president.teach.coach.analysis import Swing
from president.teach.coach.prospects import choice_message
from president.text.message import Message, Words, sentences
from president_site.model.figures import decimal
from president_site.render import cards
from president_site.render.markup import Child, Html, h, join

MOST_LISTED, MOST_PROSPECTS = 5, 3


def commentary(story: Words, swings: Sequence[Swing], decision: Child) -> Html:
    lucky = (
        h("div.say", h("b", Message("look-back-swing", good=change < 0)), " ", why)
        for _, change, why in swings
    )
    before = story and h("small", Message("look-back-before", story=story))
    return h("div.stack", decision, lucky, " ", before, data_part="told")


def decision(view: View, verdict: Verdict, player: Player, repeats: int) -> Html:
    """Draw the verdict. `repeats` is the number of the move that this mistake counts with, or 0."""
    best, made = verdict.options[0], verdict.made
    title = Message(
        "look-back-chose", player=player, made=choice_message("doing", view, made.choice)
    )
    said = Message(
        "look-back-grade",
        grade=verdict.grade,
        best=choice_message("doing", view, best.choice),
        cost=decimal(verdict.cost, 2),
    )
    once = Message("look-back-counted-with", move=repeats) if repeats else None
    lesson = verdict.lesson and h(
        "a", Message("look-back-lesson"), href=f"@lesson-{verdict.lesson}"
    )
    style = {"mistake": ".wrong", "loose": ""}.get(verdict.grade, ".right")
    why = sentences(said, verdict.reason and verdict.reason.words, once)
    return h(f"div.say.verdict{style}", h("b", title), " ", why, " ", lesson)


def listed_options(verdict: Verdict) -> list[Weighed]:
    top = verdict.options[:MOST_LISTED]
    return top if verdict.made in top else [*top[:-1], verdict.made]


def options(view: View, verdict: Verdict, tries: Mapping[MoveOrGift, str]) -> Child:
    """Draw the table of choices. `tries` has a packed link to the game just after each one."""

    position = view.position

    def row(each: Weighed) -> Html:
        choice, label = each.choice, choice_message("choice-label", view, each.choice)
        if isinstance(choice, Move):
            picture = cards.move_picture(position.spelled_out(choice), "inline", position.rules)
        else:
            picture = cards.move_picture(Move.of(choice.cards), "inline", None)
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
        h("tbody", map(row, listed_options(verdict))),
    )


def prospects(view: View, options: Sequence[Weighed], chart: Child) -> Html:
    """Draw the best few choices as bars, where longer is better, and then `chart`."""
    players = len(view.counts)
    rows = (
        (
            h("span" if index else "b", choice_message("choice-label", view, each.choice)),
            h("i", style=f"width:{(players - each.place) / (players - 1):.0%}"),
            h("span", decimal(each.place, 2)),
        )
        for index, each in enumerate(options[:MOST_PROSPECTS])
    )
    return join(
        h("div", h("b.label", Message("look-back-expected")), h("div.prospects", rows)),
        chart and h("div", h("b.label", Message("side-so-far")), chart),
    )
