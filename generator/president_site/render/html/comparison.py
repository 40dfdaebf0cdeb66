"""Two sets of rules, side by side."""

from collections.abc import Mapping, Sequence

from president import Rules
from president.rules.options import OPTIONS
from president.rules.wording import option_brief
from president.teach.compare import Evidence
from president.text.message import Message, Words
from president_site.render.html.cards import move_picture
from president_site.render.html.markup import Html, h, join
from president_site.render.html.rule_links import rule_link


def differences(
    columns: Sequence[tuple[Words, Rules]], found: Mapping[str, Evidence | None]
) -> Html:
    if not found:
        return h("div.say", Message("comparing-same"))

    def difference(name: str, evidence: Evidence | None) -> Html:
        results = evidence.results if evidence else ("", "")
        sides = (
            h(
                "div",
                h("small", title),
                h("b", option_brief(rules, name)),
                result,
                " ",
                rule_link(rules, OPTIONS[name].topic),
            )
            for (title, rules), result in zip(columns, results, strict=True)
        )
        return h(
            "section.difference",
            h("b", OPTIONS[name].label),
            evidence is not None
            and bool(evidence.moves)
            and h("div.felt", h("div.middle", map(move_picture, evidence.moves))),
            h("p", evidence.situation if evidence else Message("comparing-no-effect")),
            h("div.sides", sides),
        )

    return join(difference(name, evidence) for name, evidence in found.items())
