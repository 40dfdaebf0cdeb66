"""Check that one item's translation is up to date, and apply it to the item."""

from dataclasses import replace

from president_site.content import schema
from president_site.content.library import Entry, Library
from president_site.content.mistakes import Mistake
from president_site.content.passages import (
    KeyPath,
    Passages,
    count_words,
    is_text,
    passages,
    really_translated,
    unwrapped,
)
from president_site.content.prose import own_cards, prose_warnings
from president_site.content.translation import (
    drawn_cards,
    fingerprints,
    lists,
    quiz_file,
)
from president_site.content.translation.fingerprints import KEY, Fingerprint
from president_site.content.translation.quiz_file import TranslatedItem
from president_site.content.yaml.node import YamlNode
from president_site.model.example import Example
from president_site.model.prose import InLanguage, Prose, TextIn


def is_begun(entry: Entry, item: TranslatedItem) -> bool:
    """Whether any of the item's prose has been translated, and not merely copied."""
    supplied = quiz_file.supplied(entry.at, item.at.muted())
    return bool(really_translated(passages(entry.at), supplied)) and not _is_copy(item, supplied)


def _is_copy(item: TranslatedItem, supplied: Passages) -> bool:
    """Whether the passages are a copy of the original as it was when it was fingerprinted."""
    then = _stored_fingerprint(item)
    return bool(then and then.prose == fingerprints.of_prose(supplied))


def _stored_fingerprint(item: TranslatedItem) -> Fingerprint | None:
    at = item.at[KEY]
    return Fingerprint.read(at.data()) if at is not item.at and is_text(at) else None


def usable(entry: Entry, item: TranslatedItem, result: Library, begun: bool) -> Passages | None:
    """The translated passages to show, or None if they may not fit the original's facts any more.

    Warnings are added to `result`.
    """
    if not (entry.stated and entry.proved):
        return None
    was = passages(entry.at)
    now, stated = fingerprints.of_item(*entry.stated, was), item.at[KEY]
    stored = _stored_fingerprint(item)
    then = stored or now._replace(need_for=False)
    if stored and then.facts == now.facts:  # So the lists have kept their order.
        now = now._replace(need_for=then.need_for)
    is_current = (then.facts, then.prose) == (now.facts, now.prose)
    # If the original has changed, a misfit is not the translator's mistake, so mute it.
    muted = item.at.muted()
    at = item.at if then.facts == now.facts else muted
    supplied = quiz_file.supplied(entry.at, at, None if is_current else muted.source)
    prose = really_translated(was, supplied, begun)
    if (not is_current and _is_copy(item, supplied)) or not (prose or muted.source.mistakes):
        return {}
    if then.facts != now.facts:
        why = "The original's cards, rules or answers have changed, so it is shown instead of this."
        result.warnings.append(out_of_date(stated, why, now))
        return None
    if mismatches := list(lists.mismatches(entry.at, muted, then.need_for)):
        result.warnings += [at.warning(why) for at, why in mismatches]
        return None
    if not is_current:
        result.warnings.append(out_of_date(stated, "The original's words have changed.", now))
    elif not stored:
        why = "so that you are told when the original changes"
        result.warnings.append(item.id.warning(f"Add the line '{KEY}: {now}' here, {why}."))
    return prose


def with_prose(entry: Entry, prose: Passages, original: Library, result: Library) -> Entry:
    """The entry with the translated `prose`. Untranslated prose is marked with its language."""
    if not (entry.stated and entry.proved):
        return entry
    item, was, earlier = entry.stated[0], passages(entry.at), len(result.mistakes)

    def reword(place: KeyPath, shown: Prose) -> Prose:
        if at := prose.get(place):
            return result.prose(at, at.data())
        is_words = place in was and count_words(was[place].data())
        return (InLanguage(shown, original.language),) if is_words else shown

    proved = own_cards.filled(item, entry.proved, reword)
    if len(result.mistakes) == earlier and (
        wrong := dict(drawn_cards.differences(entry, proved, prose, original.language))
    ):
        result.warnings += [prose[place].warning(why) for place, why in wrong.items()]
        sound = {place: at for place, at in prose.items() if place not in wrong}
        return with_prose(entry, sound, original, result)
    if isinstance(proved, Example):
        title = prose.get(("title",))
        shown = title.data() if title else TextIn(proved.title, original.language)
        proved = replace(proved, title=shown)
    remaining = {at.node for place, at in was.items() if place not in prose}
    result.prose.links += [link for link in original.prose.links if link[0].node in remaining]
    _report_equal_answers(item, prose)
    if prose and len(result.mistakes) == earlier:
        result.warnings += prose_warnings.in_prose(prose, item, proved, result.language)
    return replace(entry, proved=proved)


def _report_equal_answers(item: schema.QuizItem, prose: Passages) -> None:
    if not isinstance(item, schema.TextQuestion):
        return
    found = [prose.get(("answers", index, "text")) for index in range(len(item.answers))]
    texts = [unwrapped(at.data() if at else item.answers[n].text) for n, at in enumerate(found)]
    for at, text in zip(found, texts, strict=True):
        if at and texts.count(text) > 1:
            at.report("Another answer reads the same. Tell them apart, as the original does.")


def untranslated(id: str, entry: Entry, prose: Passages) -> list[Mistake]:
    if not prose:
        return [entry.at["id"].mistake(id)]
    return [
        at.mistake(f"{id}: {_describe_passage(entry.at, place)}")
        for place, at in passages(entry.at).items()
        if place not in prose and count_words(at.data())
    ]


def _describe_passage(original: YamlNode, place: KeyPath) -> str:
    """Name a passage by its `for`, since the translation may number its lists differently."""
    names = [f"under '{lists.FOR}: {name}'" for name in lists.names_along(original, place)]
    return ", ".join([str(place[-1]), *names[::-1]])


def out_of_date(stated: YamlNode, why: str, now: object) -> Mistake:
    return stated.warning(f"{why} Bring this up to date, and then write '{KEY}: {now}'.")
