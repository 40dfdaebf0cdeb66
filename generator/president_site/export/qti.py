"""A QTI 1.2 content package, laid out as Canvas's own export is: a quiz for each quiz file."""

import re
import zlib
from collections.abc import Iterator, Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from president.text.message import current_catalogue
from president_site.export.items import Bank, ExportedAnswer, ExportedQuestion, with_files_in
from president_site.export.xml_tree import document, element
from president_site.render.markup import Html, h, join

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imscp_v1p1"
_CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
_SETTINGS = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
_RESPONSE = "response1"
"""Keep this name. Canvas takes some others to mean another system's file, and marks differently."""


def write(banks: Sequence[Bank]) -> bytes:
    files: dict[str, bytes] = {}
    resources = []
    for bank in banks:
        ident = _ident("quiz", bank.items[0].id)
        questions, settings = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
        files[questions] = document(_assessment(ident, bank))
        files[settings] = document(_settings(ident, bank))
        needs = element("dependency", identifierref=f"{ident}_meta")
        resources.append(_resource(ident, "imsqti_xmlv1p2", questions, needs))
        resources.append(_resource(f"{ident}_meta", _SETTINGS, settings))
    images = {f"images/{n}": data for b in banks for i in b.items for n, data in i.files.items()}
    resources += (_resource(_ident("image", path), "webcontent", path) for path in images)
    manifest = element(
        "manifest",
        element("metadata", element("schema", "IMS Content"), element("schemaversion", "1.1.3")),
        element("organizations"),
        element("resources", *resources),
        identifier=_ident("package", " ".join(files)),
        xmlns=_PACKAGE,
    )
    return _zipped({"imsmanifest.xml": document(manifest)} | files | images)


def is_export(file: Path) -> bool:
    """Whether `write` made this file."""
    try:
        with ZipFile(file) as archive, archive.open("imsmanifest.xml") as manifest:
            return bool(re.search(rb'<manifest identifier="package_\w{24}"', manifest.read(200)))
    except (BadZipFile, KeyError, RuntimeError, zlib.error):  # Damaged, not ours, or encrypted.
        return False


def _ident(kind: str, name: str) -> str:
    """An ASCII identifier for `name`. It must be ASCII, as importers use it in file names."""
    return f"{kind}_{sha256(name.encode(errors='replace')).hexdigest()[:24]}"


def _resource(ident: str, kind: str, path: str, needs: Element | None = None) -> Element:
    file = element("file", href=path)
    return element("resource", file, needs, identifier=ident, type=kind, href=path)


def _zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(package := BytesIO(), "w") as archive:
        for path, data in files.items():
            entry = ZipInfo(path)  # Dated 1980, so that the same quizzes give the same bytes.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return package.getvalue()


def _settings(ident: str, bank: Bank) -> Element:
    return element(
        "quiz",
        element("title", bank.title),
        # Classic Quizzes shuffles the answers to all of a quiz's questions, or to none.
        element("shuffle_answers", str(not any(each.keeps_order for each in bank.items)).lower()),
        element("quiz_type", "assignment"),
        element("points_possible", str(len(bank.items))),
        element("show_correct_answers", "true"),
        identifier=ident,
        xmlns=_CANVAS,
    )


def _assessment(ident: str, bank: Bank) -> Element:
    section = element("section", *map(_item, bank.items), ident="root_section")
    assessment = element("assessment", section, ident=ident, title=bank.title)
    assessment.set("xml:lang", current_catalogue().language)
    return element("questestinterop", assessment, xmlns=_QTI)


def _material(html: Html) -> Element:
    # Canvas doesn't decode hexadecimal entities such as &#x27; in an answer's plain text.
    text = with_files_in("%24IMS-CC-FILEBASE%24/images", html).replace("&#x27;", "'")
    return element("material", element("mattext", text, texttype="text/html"))


def _by_ident(item: ExportedQuestion) -> dict[str, ExportedAnswer]:
    """The answers by identifier. Importers convert to QTI 2, where none may start with a digit."""
    return {f"answer{number}": option for number, option in enumerate(item.options, 1)}


def _item(item: ExportedQuestion) -> Element:
    kind = "multiple_choice_question" if item.single else "multiple_answers_question"
    fields = (
        element("qtimetadatafield", element("fieldlabel", label), element("fieldentry", entry))
        for label, entry in (("question_type", kind), ("points_possible", "1"))
    )
    options = _by_ident(item).items()
    labels = (element("response_label", _material(each.text), ident=n) for n, each in options)
    response = element(
        "response_lid",
        element("render_choice", *labels, shuffle="No" if item.keeps_order else "Yes"),
        ident=_RESPONSE,
        rcardinality="Single" if item.single else "Multiple",
    )
    score = element(
        "decvar", varname="SCORE", vartype="Decimal", defaultval="0", minvalue="0", maxvalue="100"
    )
    feedback = {"general": _general_feedback(item)} | {n: each.feedback for n, each in options}
    return element(
        "item",
        element("itemmetadata", element("qtimetadata", *fields)),
        element("presentation", _material(item.text), response),
        element("resprocessing", element("outcomes", score), *_conditions(item)),
        *(
            element("itemfeedback", element("flow_mat", _material(html)), ident=f"{name}_fb")
            for name, html in feedback.items()
            if html
        ),
        ident=_ident("item", item.id),
        title=item.id,
    )


def _general_feedback(item: ExportedQuestion) -> Html:
    """The question's feedback, with each answer's added if several can be chosen.

    Canvas's New Quizzes shows no feedback on the answers of such a question.
    """
    if item.single:
        return item.feedback
    alike: dict[Html, list[Html]] = {}
    for option in item.options:
        alike.setdefault(option.feedback, []).append(option.text)
    explained = (h("li", (h("p", text) for text in texts), said) for said, texts in alike.items())
    return join(h("ul", explained), item.feedback)


def _conditions(item: ExportedQuestion) -> Iterator[Element]:
    """The rules for marking a question and showing its feedback.

    Canvas reads only the answer key from them, and gives partial credit in its own way. They spell
    out the same partial credit for any system that follows the specification.
    """
    if _general_feedback(item):
        yield _condition(element("other"), _show("general"))
    share, key = 100 / sum(option.right for option in item.options), []
    for ident, option in _by_ident(item).items():
        # Add a negative share. With "Subtract", Canvas would treat a wrong answer as right.
        credit = None if item.single else _score("Add", share if option.right else -share)
        yield _condition(_chosen(ident), credit, _show(ident))
        if option.right or not item.single:
            key.append(_chosen(ident) if option.right else element("not", _chosen(ident)))
    yield _condition(key[0] if item.single else element("and", *key), _score("Set", 100), last=True)


def _chosen(ident: str) -> Element:
    return element("varequal", ident, respident=_RESPONSE)


def _condition(test: Element, *effects: Element | None, last: bool = False) -> Element:
    go_on = "No" if last else "Yes"
    return element("respcondition", element("conditionvar", test), *effects, continue_=go_on)


def _score(action: str, points: float) -> Element:
    return element("setvar", f"{points:.7g}", action=action, varname="SCORE")


def _show(name: str) -> Element:
    return element("displayfeedback", feedbacktype="Response", linkrefid=f"{name}_fb")
