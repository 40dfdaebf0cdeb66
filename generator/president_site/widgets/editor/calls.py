"""The editor's engine calls: fill the form, check it, build a special card, and read a link."""

from typing import TypedDict

from president import PresidentError, Rules
from president.cards.deck import JOKER, RANK_OF, RANKS
from president.rules.list_options import MAX_POWERS, RankListOption
from president.rules.option_kinds import NamingOption
from president.rules.options import DEFAULTS, OPTIONS, SECTIONS
from president.rules.wording import option_brief, option_sentence
from president.text.message import Message, Words
from president_site.model import links
from president_site.model.links import NamedRules, Spelling, saved_rules
from president_site.render.frame import changed_option
from president_site.render.markup import Html, h, join
from president_site.render.quiz_yaml import rules_yaml
from president_site.widgets.editor.form import FormValues, ParsedForm, form_of, opposed, read_form
from president_site.widgets.editor.special_cards import SpecialCard, special_card, special_cards

SAFE_LINK = 2_000
"""Some chat and mail programs cut off a link that is longer than this."""


class OptionView(TypedDict):
    applies: bool
    """Whether to show the option. One that is not at its default is always shown."""
    idle: bool
    """Whether the option is on but can never have an effect."""
    sentence: Words
    before: Words
    """The preset's value, if the form's differs."""
    needless: list[str]
    """The values to hide, because the deck lacks their cards."""


class FieldFault(TypedDict):
    field: str
    box: int
    """The index of the field's box that is at fault, or -1 for the whole field."""
    problem: Words
    opposed: str | None
    """The other option in a contradiction. The problem is shown beside it too."""


class FinishedRules(NamedRules):
    link: str
    long_link: bool
    yaml: str


class Draft(TypedDict):
    options: dict[str, OptionView]
    sections: dict[str, Html]
    """For each folded section, chips that show what has changed in it."""
    specials: list[SpecialCard]
    specials_full: bool
    faults: list[FieldFault]
    finished: FinishedRules | None
    """The rules, ready to save and share, or None if there is a fault."""


def values(spelling: Spelling) -> FormValues:
    return form_of(saved_rules(spelling))


def edit(form: FormValues, name: str, preset: str) -> Draft:
    """Check the form and describe its rules, marking where they differ from `preset`."""
    parsed, base = read_form(form), Rules.preset(preset)
    faults = _faults(parsed)
    try:
        name = links.read_name(name)
    except PresidentError as error:
        faults.append({"field": "name", "box": -1, "problem": error.words, "opposed": None})
    return {
        "options": {key: _view(parsed, base, key) for key in OPTIONS},
        "sections": {
            section: join(
                _change_chip(parsed, base, key)
                for key, option in OPTIONS.items()
                if option.section == section and not option.common
            )
            for section in SECTIONS
        },
        "specials": special_cards(parsed),
        "specials_full": len(parsed.stated.get("powers", ())) == MAX_POWERS,
        "faults": faults,
        "finished": None if faults else finished(name, parsed.rules),
    }


def finished(name: str, rules: Rules) -> FinishedRules:
    """Rules as they are saved and shared. `name` has been through `links.read_name`."""
    link = links.rules_link({"name": name, "rules": rules.spelling})
    return {
        "name": name,
        "rules": rules.spelling,
        "link": link,
        "long_link": len(link) > SAFE_LINK,
        "yaml": rules_yaml(rules),
    }


def _faults(parsed: ParsedForm) -> list[FieldFault]:
    return [
        {
            "field": each.option,
            "box": int((*each.where, -1)[0]),
            "problem": each.words,
            "opposed": opposed(parsed, each.option),
        }
        for each in parsed.faults.values()
    ]


def _view(parsed: ParsedForm, base: Rules, name: str) -> OptionView:
    rules, value = parsed.rules, parsed.stated.get(name)
    moot = name in rules.moot or (name == "must_open_with_card" and not rules.starting_card)
    before = Message("edit-before", preset=base.title, value=option_brief(base, name))
    return {
        "applies": not moot or value != DEFAULTS[name],
        "idle": name in rules.idle,
        "sentence": "" if name in parsed.faults else option_sentence(rules, name),
        "before": "" if value == getattr(base, name) else before,
        "needless": _not_in_deck(rules, name, value),
    }


def _not_in_deck(rules: Rules, name: str, value: object) -> list[str]:
    """An option's values that name cards not in the deck, except any that it has now."""
    option = OPTIONS[name]
    lacking = [rank for rank in (*RANKS, JOKER) if rank not in rules.order()]
    if isinstance(option, NamingOption):
        return [v for v in option.values if RANK_OF.get(v, v) in lacking and v != value]
    if isinstance(option, RankListOption) and not option.ordered and isinstance(value, tuple):
        return [rank for rank in lacking if rank not in value]
    return []


def _change_chip(parsed: ParsedForm, base: Rules, name: str) -> Html | None:
    label = OPTIONS[name].label
    if any(fault.option == name for fault in parsed.faults.values()):
        return h("span.chip", Message("edit-at-fault", option=label), data_fault=True)
    if name in parsed.rules.idle:
        return h("span.chip", Message("edit-idle", option=label), data_idle=True)
    if parsed.rules.texts[name] != base.texts[name]:
        return h("span.chip", changed_option(parsed.rules, name))
    return None


def open_link(link: str) -> NamedRules:
    with links.reading("link"):
        data = links.unpack(link)
        rules = links.read_rules(data["rules"])
        return {"name": links.read_name(data["name"]), "rules": rules.spelling}


CALLS = values, edit, special_card, open_link
