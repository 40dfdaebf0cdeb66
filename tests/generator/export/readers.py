"""Exports as other people's parsers read them: moodle-xml-parser, and Pyslet for QTI."""

import re
from base64 import b64decode
from collections.abc import Callable, Collection
from html import unescape
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

from moodle_xml_parser import parser as moodle_parser
from pyslet.imscpv1p2 import ContentPackage
from pyslet.qtiv1.xml import QTIDocument
from pyslet.qtiv2.interactions import SimpleChoice
from pyslet.qtiv2.variables import ItemSessionState
from pyslet.xml.structures import Element

# As question_bank::fraction_options_full lists them, each with its negative too.
MOODLE_GRADES = {0, 1 / 20}.union(
    (1 / q for q in range(1, 11)),
    (p / q for q in (1, 2, 3, 4, 5, 6, 10) for p in range(1, q)),
)


class Read(NamedTuple):
    quiz: str
    html: str
    options: list[str]
    feedback: list[str]
    general: str
    single: bool
    score: Callable[[Collection[int]], float]
    """From 0 to 100, for ticking these options."""
    images: list[bytes]
    """Those in its HTML, wherever in the question, found as its importer would find them."""

    @property
    def text(self):
        return plain(self.html)


def plain(html):
    spaced = re.sub(r"</?(p|li|br|div)\b[^>]*>", " ", html)
    return " ".join(unescape(re.sub("<[^>]*>", "", spaced)).split())


def read(to, path):
    return {"moodle": _moodle, "qti": _qti}[to](Path(path))


def _moodle(path):
    # Its own tidying would unescape the HTML a second time.
    with patch.object(moodle_parser, "_extract_text_content", _untidied):
        parsed = iter(moodle_parser.parse_file(path)["multichoice"])
    found = {}
    for node in ElementTree.parse(path).getroot():  # It skips categories and files.
        if node.get("type") == "category":
            _, _, name = re.split("(?<!/)/(?!/)", node.findtext("category/text"))
            quiz = unescape(name.replace("//", "/").strip())
            continue
        question = next(parsed)
        found[question.name] = Read(
            quiz,
            question.text_pre_parse,
            [plain(each.answer) for each in question.options],
            [plain(each.feedback) for each in question.options],
            plain(question.general_feedback),
            question.single,
            _moodle_marking([each.score_fraction / 100 for each in question.options]),
            [
                b64decode(field.findtext(f"file[@name='{name}']"))
                for field in node.iter()
                for name in re.findall('src="@@PLUGINFILE@@/(.*?)"', field.findtext("text", ""))
            ],
        )
    return found


def _untidied(node):
    return "" if node is None else node.text or ""


def _moodle_marking(fractions):
    assert len(fractions) > 1, "Moodle would stop the import."
    for each in fractions:
        assert any(abs(abs(each) - grade) < 0.00001 for grade in MOODLE_GRADES), each
    return lambda ticked: round(100 * min(1, max(0, sum(fractions[n] for n in ticked))), 3)


def _qti(path):
    package, found = ContentPackage(str(path)), {}
    resources = package.manifest.root.Resources.Resource
    listed = [(each.type, str(file.href)) for each in resources for file in each.File]
    package.close()
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert sorted(files) == sorted(["imsmanifest.xml", *(name for _, name in listed)])
    for name in (name for kind, name in listed if kind == "imsqti_xmlv1p2"):
        (document := QTIDocument()).read(src=files[name])
        quiz = document.root.Assessment
        items = quiz.SectionMixin[0].SectionItemMixin
        texts = [
            [node.text for node in item.iterfind(".//{*}mattext")]
            for item in ElementTree.fromstring(files[name]).iterfind(".//{*}item")
        ]
        with patch.object(Element, "get_or_add_child", _get_or_add_child):
            converted = [each.root for each, _, _ in document.root.migrate_to_v2()]
        for old, new, html in zip(items, converted, texts, strict=True):
            paths = re.findall(r'src="\$IMS-CC-FILEBASE\$/(.*?)"', unquote("".join(html)))
            found[old.title] = _qti_item(quiz.title, new, html[0], [files[p] for p in paths])
    return found


def _get_or_add_child(parent, kind):
    """Pyslet's own calls a method that only Python 2 has."""
    child = next(parent.find_children_depth_first(kind, max_depth=1), None)
    return parent.add_child(kind) if child is None else child


def _qti_item(quiz, item, html, images):
    """Pyslet converts it to QTI 2, as Canvas does, and then sits it."""
    choices = list(item.ItemBody.find_children_depth_first(SimpleChoice))
    said = {each.identifier: plain(str(each)) for each in item.QTIModalFeedback}
    single = "single" in re.search('cardinality="(.*?)"', str(item.ResponseDeclaration[0]))[1]

    def sit(ticked):
        (session := ItemSessionState(item)).begin_session()
        session.begin_attempt()
        answers = [choices[n].identifier for n in ticked]
        session["response1"].set_value(answers[0] if single else answers)
        session.end_attempt()
        return session

    def feedback(number):
        [own] = set(sit([number])["FEEDBACK"].get_values()) - {"general_fb"}
        return said[own]

    return Read(
        quiz,
        html,
        [plain(str(each)) for each in choices],
        [feedback(number) for number in range(len(choices))],
        said.get("general_fb", ""),
        single,
        lambda ticked: round(max(0, sit(ticked)["SCORE"].value), 3),
        images,
    )
