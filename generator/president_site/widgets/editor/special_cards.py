"""List and build the editor's special cards, whether stored as powers or in rank options."""

from typing import TypedDict

from president import Rules, RulesError
from president.cards.deck import JOKER, RANK_OF, RANKS, SUITS
from president.cards.names import rank_letter
from president.rules.consistency import refuse_power
from president.rules.idle_powers import as_played, idle_parts
from president.rules.options import OPTIONS
from president.rules.powers import SHORTHANDS, VALUES, GoesOn, Power, read_power
from president.text.message import Message, Words, sentences
from president_site.render.cards import face
from president_site.render.markup import Html, h
from president_site.widgets.editor.form import FormValues, ParsedForm, read_form

MOST_PICTURED = 4


class SpecialCard(TypedDict):
    key: str
    name: Words
    picture: Html
    words: Words
    problem: Words
    caveat: Words
    """A warning about any part of the card that can hardly ever act."""
    picks: list[str]
    """The ticks that make this card in the dialog."""
    removal: FormValues
    """The change to the form that removes this card."""


class BuiltCard(TypedDict):
    words: Words
    """A description of the card so far, or of what it still needs."""
    caveat: Words
    goes_on: GoesOn
    """What the card goes on: the visitor's pick, unless another pick implies more."""
    changes: FormValues | None
    """The change to the form that adds the card, or None while the card is not valid."""
    needless: list[str]
    """The picks that can't apply."""


def special_cards(parsed: ParsedForm) -> list[SpecialCard]:
    def listed(power: Power, removal: FormValues, fault: RulesError | None) -> SpecialCard:
        words, caveat = _described(parsed.rules, power)
        return {
            "key": str(power),
            "name": power.cards_name,
            "picture": _picture(power),
            "words": words,
            "problem": fault.words if fault else "",
            "caveat": caveat,
            "picks": [*power.ranks, *power.cards, power.laid, power.goes_on, *power.does],
            "removal": removal,
        }

    powers = parsed.stated.get("powers", ())
    # A rank option's fault is shown beside its own menu, and not here.
    return [
        listed(power._replace(cards=(rank,)), {name: "none"}, None)
        for name, power in SHORTHANDS.items()
        if (rank := parsed.stated.get(name, "none")) != "none"
    ] + [
        listed(power, _powers(*(p for p in powers if p != power)), parsed.faults.get(str(power)))
        for power in powers
    ]


def special_card(form: FormValues, picks: list[str], replaces: str) -> BuiltCard:
    """Build a card from the ticks in the dialog.

    `picks` are ranks, single cards such as `3S` where only some suits count, and keywords.
    `replaces` is the key of the card that is being edited, if any.
    """
    listed = special_cards(read_form(form))
    old = next((card for card in listed if card["key"] == replaces), None)
    removal = old["removal"] if old else {}
    form = form | removal
    parsed = read_form(form)
    on_joker, order = "on-joker" in picks, parsed.rules.order()
    needless = [rank for rank in (*RANKS, JOKER) if rank not in order and rank not in picks]
    needless += [card for card, rank in RANK_OF.items() if card != rank and rank not in picks]
    if on_joker:  # A card that is laid on a joker needs neither `goes_on` nor `covers`.
        needless += [*VALUES["goes_on"], "covers"]
    elif JOKER not in order:
        needless.append("on-joker")
    # `covers` implies `same-size`, unless the card being edited had `covers` with `usual`.
    had_usual_cover = old and {"covers", "usual"}.issubset(old["picks"])
    if "covers" in picks and not (on_joker or had_usual_cover):
        needless.append("usual")
        picks = picks if {"one-more", "anything"}.intersection(picks) else [*picks, "same-size"]
    picks = [pick for pick in picks if pick not in needless]
    goes_on: GoesOn = next((each for each in VALUES["goes_on"] if each in picks), "usual")
    built = BuiltCard(words="", caveat="", goes_on=goes_on, changes=None, needless=needless)
    try:
        power = _picked(picks)
        refuse_power(parsed.rules, power)
        addition = _addition(form, parsed, power)
    except RulesError as error:
        return built | {"words": error.words}
    words, caveat = _described(read_form(form | addition).rules, power)
    return built | {"words": words, "caveat": caveat, "changes": removal | addition}


def _described(rules: Rules, power: Power) -> tuple[Words, Words]:
    """What a card does, and any part of it that can hardly ever act."""
    if all(power != each for _, each in rules.all_powers):  # `rules` leaves out an invalid power.
        return power.words(rules.jokers), ""
    caveats = (each.words for each in idle_parts(rules, power))
    return as_played(rules, power).words(rules.jokers), sentences(*caveats)


def _picked(picks: list[str]) -> Power:
    cards = []
    for rank in (rank for rank in (*RANKS, JOKER) if rank in picks):
        suited = [rank + suit for suit in SUITS if rank + suit in picks]
        cards += suited if 0 < len(suited) < len(SUITS) else [rank]
    if not cards:
        raise RulesError(Message("edit-power-pick-cards"))
    keyed = {key: [value for value in values if value in picks] for key, values in VALUES.items()}
    return read_power({"cards": cards, **keyed}, 0)


def _addition(form: FormValues, parsed: ParsedForm, power: Power) -> FormValues:
    """The change that adds `power`. It uses a rank option if it can, so that equal rules match."""
    if power in parsed.stated.get("powers", ()):
        return {}
    rank, *others = power.cards
    for name, shorthand in SHORTHANDS.items():
        fits = rank in RANKS and not others and power._replace(cards=()) == shorthand
        free = fits and form[name] in ("none", rank)
        if free and read_form(form | {name: rank}).faults.keys() <= parsed.faults.keys():
            return {name: rank}
    return _powers(*parsed.stated.get("powers", ()), power)


def _powers(*powers: Power) -> FormValues:
    option = OPTIONS["powers"]
    return {"powers": option.text(option.read("powers", powers))}


def _picture(power: Power) -> Html:
    faces = (
        face(each) if each in RANK_OF else h("span.card", rank_letter(each)) for each in power.cards
    )
    return h("span.cards.inline", list(faces)[:MOST_PICTURED], aria_hidden="true")
