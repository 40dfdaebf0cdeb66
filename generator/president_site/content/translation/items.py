"""One item's translation: whether it is up to date, and the item as it is then shown."""

from dataclasses import replace

from president_site.content import schema
from president_site.content.library import Entry, Library
from president_site.content.mistakes import Mistake, Source
from president_site.content.prose import own_cards, prose_warnings
from president_site.content.translation import (
    drawn_cards,
    fingerprints,
    lists,
    notes,
    quiz_file,
    rewording,
)
from president_site.content.translation.fingerprints import KEY, Fingerprint
from president_site.content.translation.passages import (
    Passages,
    Place,
    count_words,
    is_text,
    passages,
    really_translated,
    unwrapped,
)
from president_site.content.translation.quiz_file import Item
from president_site.content.yaml.node import YamlNode
from president_site.model.example import Example
from president_site.model.prose import InLanguage, Prose, TextIn


def is_begun(entry: Entry, item: Item) -> bool:
    aside = Source(item.at.source.path, [])
    supplied = quiz_file.supplied(entry.at, YamlNode(aside, item.at.node), aside)
    return bool(really_translated(passages(entry.at), supplied)) and not _is_copy(item, supplied)


def _is_copy(item: Item, supplied: Passages) -> bool:
    """Of the original as it was when the fingerprint was taken."""
    then = _stated(item)
    return bool(then and then.prose == fingerprints.of_prose(supplied))


def _stated(item: Item) -> Fingerprint | None:
    at = item.at[KEY]
    return Fingerprint.read(at.data()) if at is not item.at and is_text(at) else None


def usable(entry: Entry, item: Item, result: Library, begun: bool) -> Passages | None:
    """The prose to show, or None if it may have been written for other facts."""
    if not (entry.stated and entry.proved):
        return None
    was = passages(entry.at)
    now, stated = fingerprints.of_item(*entry.stated, was), item.at[KEY]
    then = _stated(item) or now._replace(need_for=False)
    if _stated(item) and then.facts == now.facts:  # The lists are in the order that was translated.
        now = now._replace(need_for=then.need_for)
    is_current = (then.facts, then.prose) == (now.facts, now.prose)
    # Where the original has moved on, what no longer fits it is not the translator's mistake.
    source = item.at.source
    aside = Source(source.path, [], source.lines)
    at = item.at if then.facts == now.facts else YamlNode(aside, item.at.node)
    supplied = quiz_file.supplied(entry.at, at, source if is_current else aside)
    prose = really_translated(was, supplied, begun)
    if (not is_current and _is_copy(item, supplied)) or not (prose or aside.mistakes):
        return {}
    if then.facts != now.facts:
        why = "The original's cards, rules or answers have changed, so it is shown instead of this."
        result.warnings.append(out_of_date(stated, why, now))
        return None
    again = YamlNode(aside, item.at.node)  # Its mistakes have been reported already.
    if doubted := list(lists.mismatches(entry.at, again, then.need_for)):
        result.warnings += [_warning(*each) for each in doubted]
        return None
    if not is_current:
        result.warnings.append(out_of_date(stated, "The original's words have changed.", now))
    elif not _stated(item):
        why = "so that you are told when the original changes"
        result.warnings.append(_warning(item.id, f"Add the line '{KEY}: {now}' here, {why}."))
    return prose


def with_prose(entry: Entry, prose: Passages, original: Library, result: Library) -> Entry:
    """Whatever prose of the original's remains is marked as being in its language."""
    if not (entry.stated and entry.proved):
        return entry
    item, was, earlier = entry.stated[0], passages(entry.at), len(result.mistakes)

    def reword(place: Place, shown: Prose) -> Prose:
        if at := prose.get(place):
            return result.prose(at, at.data())
        is_words = place in was and count_words(was[place].data())
        return (InLanguage(shown, original.language),) if is_words else shown

    proved = own_cards.filled(item, rewording.reworded(item, entry.proved, reword))
    if len(result.mistakes) == earlier and (
        wrong := dict(drawn_cards.differences(entry, proved, prose, original.language))
    ):
        result.warnings += [_warning(prose[place], why) for place, why in wrong.items()]
        sound = {place: at for place, at in prose.items() if place not in wrong}
        return with_prose(entry, sound, original, result)
    if isinstance(proved, Example):
        title = prose.get(("title",))
        shown = title.data() if title else TextIn(proved.title, original.language)
        proved = replace(proved, title=shown)
    remaining = {at.node for place, at in was.items() if place not in prose}
    result.prose.links += [link for link in original.prose.links if link[0].node in remaining]
    _no_answer_twice(item, prose)
    if prose and len(result.mistakes) == earlier:
        at = rewording.as_written(item, prose, next(iter(prose.values())))
        stated = rewording.as_stated(item, prose)
        result.warnings += prose_warnings.in_prose(at, stated, proved, result.language)
    return replace(entry, proved=proved)


def _no_answer_twice(item: schema.Item, prose: Passages) -> None:
    if not isinstance(item, schema.TextQuestion):
        return
    found = [prose.get(("answers", index, "text")) for index in range(len(item.answers))]
    texts = [unwrapped(at.data() if at else item.answers[n].text) for n, at in enumerate(found)]
    for at, text in zip(found, texts, strict=True):
        if at and texts.count(text) > 1:
            at.report("Another answer reads the same. Tell them apart, as the original does.")


def untranslated(id: str, entry: Entry, prose: Passages) -> list[Mistake]:
    if not prose:
        return [notes.part(entry.at["id"], id)]
    return [
        notes.part(at, f"{id}: {_where(entry.at, place)}")
        for place, at in passages(entry.at).items()
        if place not in prose and count_words(at.data())
    ]


def _where(original: YamlNode, place: Place) -> str:
    """A passage by its `for`, since the translation's numbers need not be the original's."""
    names = [f"under '{lists.FOR}: {name}'" for name in lists.names_along(original, place)]
    return ", ".join([str(place[-1]), *names[::-1]])


def out_of_date(stated: YamlNode, why: str, now: object) -> Mistake:
    return _warning(stated, f"{why} Bring this up to date, and then write '{KEY}: {now}'.")


def _warning(at: YamlNode, message: str) -> Mistake:
    start = at.node.start_mark
    return at.source.pointed(start.line, start.column, f"Warning: {message}")
