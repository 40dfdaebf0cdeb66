"""What the rules editor shows for whatever its form holds."""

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
from president_site.widgets.editor import special_cards
from president_site.widgets.editor.form import Form, Reading, form_of, opposed, read_form
from president_site.widgets.editor.special_cards import BuiltCard, SpecialCard

SAFE_LINK = 2_000
"""Some chat and mail programs cut a longer one short."""


class OptionView(TypedDict):
    applies: bool
    """One that is on always does, so that it can't be lost from sight."""
    idle: bool
    sentence: Words
    before: Words
    """What the preset has, if this differs."""
    needless: list[str]
    """The values that can't apply."""


class FieldFault(TypedDict):
    field: str
    box: int
    """Which of the field's boxes, or -1 for all of it."""
    problem: Words
    opposed: str | None
    """The other side of a contradiction, where its reason is told too."""


class Finished(NamedRules):
    link: str
    long_link: bool
    yaml: str


class Draft(TypedDict):
    options: dict[str, OptionView]
    sections: dict[str, Html]
    """What has changed in each folded section."""
    specials: list[SpecialCard]
    specials_full: bool
    faults: list[FieldFault]
    finished: Finished | None
    """Unless there is a fault."""


def values(spelling: Spelling) -> Form:
    return form_of(saved_rules(spelling))


def edit(form: Form, name: str, preset: str) -> Draft:
    """Changes are told from `preset`."""
    reading, base = read_form(form), Rules.preset(preset)
    faults = _faults(reading)
    try:
        name = links.read_name(name)
    except PresidentError as error:
        faults.append({"field": "name", "box": -1, "problem": error.words, "opposed": None})
    return {
        "options": {key: _view(reading, base, key) for key in OPTIONS},
        "sections": {
            section: join(
                _glance(reading, base, key)
                for key, option in OPTIONS.items()
                if option.section == section and not option.common
            )
            for section in SECTIONS
        },
        "specials": special_cards.special_cards(reading),
        "specials_full": len(reading.stated.get("powers", ())) == MAX_POWERS,
        "faults": faults,
        "finished": None if faults else finished(name, reading.rules),
    }


def special_card(form: Form, picks: list[str], replaces: str) -> BuiltCard:
    return special_cards.build(form, picks, replaces)


def finished(name: str, rules: Rules) -> Finished:
    """Rules as they are saved and shared. `name` has been through `links.read_name`."""
    link = links.rules_link({"name": name, "rules": rules.spelling})
    return {
        "name": name,
        "rules": rules.spelling,
        "link": link,
        "long_link": len(link) > SAFE_LINK,
        "yaml": rules_yaml(rules),
    }


def _faults(reading: Reading) -> list[FieldFault]:
    return [
        {
            "field": each.option,
            "box": int((*each.where, -1)[0]),
            "problem": each.words,
            "opposed": opposed(reading, each.option),
        }
        for each in reading.faults.values()
    ]


def _view(reading: Reading, base: Rules, name: str) -> OptionView:
    rules, value = reading.rules, reading.stated.get(name)
    moot = name in rules.moot or (name == "must_open_with_card" and not rules.starting_card)
    before = Message("edit-before", preset=base.title, value=option_brief(base, name))
    return {
        "applies": not moot or value != DEFAULTS[name],
        "idle": name in rules.idle,
        "sentence": "" if name in reading.faults else option_sentence(rules, name),
        "before": "" if value == getattr(base, name) else before,
        "needless": _not_in_deck(rules, name, value),
    }


def _not_in_deck(rules: Rules, name: str, value: object) -> list[str]:
    """Less any that the option names now, which must stay to be seen and undone."""
    option = OPTIONS[name]
    lacking = [rank for rank in (*RANKS, JOKER) if rank not in rules.order()]
    if isinstance(option, NamingOption):
        return [v for v in option.values if RANK_OF.get(v, v) in lacking and v != value]
    if isinstance(option, RankListOption) and not option.ordered and isinstance(value, tuple):
        return [rank for rank in lacking if rank not in value]
    return []


def _glance(reading: Reading, base: Rules, name: str) -> Html | None:
    label = OPTIONS[name].label
    if any(fault.option == name for fault in reading.faults.values()):
        return h("span.chip", Message("edit-at-fault", option=label), data_fault=True)
    if name in reading.rules.idle:
        return h("span.chip", Message("edit-idle", option=label), data_idle=True)
    if reading.rules.texts[name] != base.texts[name]:
        return h("span.chip", changed_option(reading.rules, name))
    return None


def open_link(link: str) -> NamedRules:
    with links.reading("link"):
        data = links.unpack(link)
        rules = links.read_rules(data["rules"])
        return {"name": links.read_name(data["name"]), "rules": rules.spelling}


CALLS = values, edit, special_card, open_link
