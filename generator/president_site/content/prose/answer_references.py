"""Recognise a text answer that refers to the other answers, which matters as they are shuffled.

English, German and French are all tried, since a quiz file does not name its language.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from president_site.content import schema
from president_site.content.mistakes import Mistake
from president_site.content.passages import Passages
from president_site.content.prose.vocabulary import words
from president_site.content.yaml.node import YamlNode


def _any_of(patterns: str) -> str:
    return f"(?:{'|'.join(patterns.split())})"


# These patterns match the output of `_normalised`: lower case, with no accents or punctuation.
_ALL = _any_of("all both each alle alles beide beides jede[rs]? tou[st] toutes les.deux chacune?")
_NONE = _any_of("none neither keine? keine[rs] keins nichts weder aucune? rien ni")
_ANSWERS = _any_of(
    "answers? options? choices? statements? "
    "antwort(?:en)? option(?:en)? aussagen? moglichkeit(?:en)? "
    "reponses? propositions? choix affirmations?"
)
_THE_OTHERS = _any_of(
    "of the these those them above others? previous preceding listed two three four "
    "der die das den dem von davon diese[rnm]? oben obige[ns]? genannten? anderen? "
    "vorherigen? vorigen? aufgefuhrten? beiden noch zwei drei vier "
    "de des du l la les ce ces qui cela ceux celles ci dessus precede precedente?s? autres? "
    "un une ni d entre eux elles deux trois quatre proposee?s? citee?s?"
)
_ARE_RIGHT = _any_of(
    "is are right correct true appl(?:y|ies) "
    "ist sind richtig korrekt stimmt stimmen trifft treffen zu "
    "n est sont bonnes? correcte?s? vraie?s? justes?"
)
_WRONG = _any_of("wrong false falsch fausses? faux")
_OF_THEM = f"{_THE_OTHERS}|{_ANSWERS}|{_ARE_RIGHT}"
_ABOUT_ALL = re.compile(
    rf"(?:{_ALL}|{_NONE}|either|any)(?: (?:{_OF_THEM}|{_WRONG}))*"
    "|something else|other|etwas anderes|sonstiges|autre(?: chose| reponse)?"
)
_ALL_ARE_RIGHT = re.compile(rf"{_ALL}(?: (?:{_OF_THEM}))*")
_NONE_IS_RIGHT = re.compile(rf"{_NONE}(?: (?:{_OF_THEM}))*")

_PLACE = _any_of(
    "first second third fourth last previous next "
    "ersten? zweiten? dritten? vierten? letzten? vorigen? vorherigen? nachsten? "
    "premieres? deuxieme seconde troisieme quatrieme dernieres?"
)
_BY_PLACE = re.compile(
    rf"\b{_PLACE}(?: (?:two|three|beiden|zwei|drei))? {_ANSWERS}\b(?! to\b| auf\b)"
    rf"|\b{_ANSWERS} (?:[a-f1-6](?: (?:and|or|und|oder|et|ou)\b|$)|[b-f]\b|precedente|suivante)"
    r"|\b(?:as|the|one|answer|option) (?:above|below)$|\bwie oben$|\bci dess(?:o?us)$"
)
_AROUND_LETTERS = words(
    "both either neither only and or nor but not are is right correct true "
    "sowohl als auch weder noch nur und oder aber nicht sind ist richtig "
    "la fois ni seulement et ou mais pas sont correctes vraies"
)


def is_about_all(answer: str) -> bool:
    """Whether the answer is like "None of the above" or "Both", and so should be listed last."""
    return bool(_ABOUT_ALL.fullmatch(_normalised(answer)))


def names_another(answer: str, prompt: str, answers: Sequence[str]) -> bool:
    """Whether the answer is like "A and C" or "The first answer", which shuffling would break."""
    if is_about_all(answer):
        return False
    if _BY_PLACE.search(plain := _normalised(answer)):
        return True
    letters = words(plain) - _AROUND_LETTERS
    # Letters that the prompt uses, or that are answers themselves, name players or cards.
    names = {*map(str.lower, re.findall(r"\b[B-Z]\b", prompt)), *map(_normalised, answers)}
    is_lettered = letters <= set(ascii_lowercase[: len(answers) - 1]) and not letters & names
    return is_lettered and len(letters) > 1


def answers_that_name_others(prose: Passages, item: schema.TextQuestion) -> Iterator[Mistake]:
    nodes = [prose.get(("answers", index, "text")) for index in range(len(item.answers))]
    prompt, *texts = (at.data() if at else "" for at in (prose.get(("prompt",)), *nodes))
    for at, answer in zip(nodes, item.answers, strict=True):
        if at and answer.last is not False and names_another(at.data(), prompt, texts):
            yield at.warning(
                "This seems to name other answers by letter or place, but answers are shuffled. "
                "Repeat their words, or mark each right one. If it names none, add 'last: false'."
            )


def contradictory_marks(at: YamlNode, item: schema.TextQuestion) -> Iterator[Mistake]:
    """Warn if `right` on "All of the above" or "None of the above" conflicts with other answers.

    Marking only "All of the above" as right is fine, since the learner picks one answer.
    """
    summaries = [each for each in item.answers if each.last or _is_summary(each)]
    marks = [each.right for each in item.answers if each not in summaries]
    for index, answer in enumerate(item.answers):
        if not _is_summary(answer):
            continue
        rival = next((each for each in item.answers if each.right and each is not answer), None)
        is_all = _ALL_ARE_RIGHT.fullmatch(_normalised(answer.text))
        if _NONE_IS_RIGHT.fullmatch(_normalised(answer.text)) and answer.right and rival:
            why = f"This is marked right, but so is '{rival.text[:40]}'."
            fix = "Write 'right: false' for one of them."
        elif is_all and not answer.right and len(marks) > 1 and all(marks):
            why = "This is marked wrong, but the answers that it speaks of are all marked right."
            fix = "Write 'right: true' here and 'right: false' for them, or remove this answer."
        elif is_all and answer.right and any(marks) and not all(marks):
            why = "This is marked right, but only some of the answers that it speaks of are."
            fix = "Write 'right: false' here, or for all of them if this is the one to pick."
        else:
            continue
        message = f"{why} {fix} If it isn't about the other answers, add 'last: false'."
        yield at[index]["text"].warning(message)


def _is_summary(answer: schema.TextAnswer) -> bool:
    return answer.last is not False and is_about_all(answer.text)


def _normalised(text: str) -> str:
    """The text's words in lower case, without accents, punctuation or Markdown."""
    bare = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(bare).lower()))
