"""All of the course and the samples, read back and held against the model."""

from xml.etree import ElementTree

import pytest

from president.cards.names import card_name, move_name
from president.text.message import Message, capital, say
from president_site.cli import exporting
from president_site.content.library import Library
from president_site.export import items
from president_site.export.layout import lay_out
from president_site.model.example import Example
from president_site.model.question import Choices, Ordering, Picks, Puzzle, Question
from tests.generator.export.readers import plain, read
from tests.generator.helpers import ROOT
from tests.sweeps import sampled

SOURCES = ["quizzes", "tests/generator/samples.yaml", "tests/generator/more-samples.yaml"]
NONE = "None of the other answers"


@pytest.fixture(scope="module", params=sampled(["moodle", "qti"], "moodle"))
def to(request):
    return request.param


@pytest.fixture(scope="module")
def libraries():
    """Apart, as they share some ids."""
    found = [Library() for _ in SOURCES]
    for library, source in zip(found, SOURCES, strict=True):
        for file in sorted((ROOT / source).rglob("*.yaml")) or [ROOT / source]:
            library.add(file)
        assert not library.mistakes
    return found


@pytest.fixture(scope="module")
def pairs(libraries, to, tmp_path_factory):
    found, out = [], tmp_path_factory.mktemp("export") / "out"
    for library in libraries:
        report = exporting.write(library, to, out)
        back, questions = read(to, out), library.questions(library.entries)
        assert list(back) == [each.id for each in questions]
        assert all(f"\n  {id}: An example" in report for id in library.entries.keys() - back.keys())
        found += [(each, back[each.id]) for each in questions]
    return found


def of_kind(pairs, kind):
    found = [(each, each.body, back) for each, back in pairs if isinstance(each.body, kind)]
    assert found
    return found


def named(move):
    return say(capital(move_name(move, with_suits=True)))


def words_of(prose):
    return [plain(say(span)) for span in prose if isinstance(span, str | Message)]


def credited(back):
    return [n for n in range(len(back.options)) if back.score([n]) > 0]


@pytest.mark.slow
def test_only_the_right_answers_together_earn_full_marks(pairs):
    for question, back in pairs:
        everything, right = range(len(back.options)), credited(back)
        assert back.score(right) == 100, question.id
        assert len(set(back.options)) == len(everything) > len(right), question.id
        assert len(right) == 1 if back.single else back.score(everything) < 100, question.id


def test_each_choice_keeps_its_verdict_and_its_reason(pairs):
    for question, body, back in of_kind(pairs, Choices):
        assert back.single == body.single
        assert len(set(back.options) - {NONE}) == len(body.choices)
        right = credited(back)
        for choice in body.choices:
            is_play = choice.move is not None and not body.basis
            place = back.options.index(named(choice.move) if is_play else say(choice.text))
            assert (place in right) == choice.right, question.id
            assert back.feedback[place][0] == "✗✓"[choice.right]
            assert all(each in back.feedback[place] for each in words_of(choice.reason))
        assert all(each in back.general for each in words_of((*question.explain, body.basis)))


def test_a_move_is_chosen_from_picks_that_the_engine_has_judged(pairs):
    for question, body, back in of_kind(pairs, Picks):
        position, [right] = question.scene.position, credited(back)
        verdicts = {}
        for mask, verdict in enumerate(body.verdicts):
            cards = " ".join(card for bit, card in enumerate(body.hand) if mask >> bit & 1)
            verdicts[named(position.read(cards or "pass"))] = verdict
        for place, option in enumerate(back.options):
            assert verdicts[option].true == (place == right), question.id
            assert say(verdicts[option].reason) in back.feedback[place]
        assert say(body.task) in back.text


def test_a_puzzle_offers_every_legal_first_move(pairs):
    for _, body, back in of_kind(pairs, Puzzle):
        assert set(back.options) - {NONE} == set(map(named, body.position.legal_moves()))
        assert {back.options[n] for n in credited(back)} == set(map(named, body.solutions))


def test_the_right_order_is_offered_but_not_shown(pairs):
    for question, body, back in of_kind(pairs, Ordering):
        ranks = [say(card_name(card)).split()[0].replace("two", "2") for card in body.cards]
        assert [back.options[n].lower() for n in credited(back)] == [", ".join(ranks)]
        assert [card for _, card in lay_out(question).middle[0].faces] != list(body.cards)
        assert ("reversed" in back.text.partition("Rules:")[2]) == body.reversed


def test_the_right_answer_is_not_always_first(pairs):
    places = [credited(back)[0] for _, back in pairs if back.single]
    assert places.count(0) < len(places) / 2


def test_every_question_has_its_prompt_its_rules_and_a_picture(pairs):
    for question, back in pairs:
        assert all(each in back.text for each in words_of(question.prompt))
        assert len(back.html) < 16_000, "Canvas would drop the text."
        assert ("Rules: " in back.text) == bool(back.images) != question.has_written_answers
        if question.has_written_answers:
            continue
        [picture] = map(ElementTree.fromstring, back.images)
        assert picture.tag == "{http://www.w3.org/2000/svg}svg"
        assert int(picture.get("width")) <= 625
        shapes = {f"#{each.get('id')}" for each in picture.iter()}
        assert {each.get("href") for each in picture.iterfind(".//{*}use")} <= shapes


@pytest.mark.slow
def test_the_course_is_well_within_what_moodle_takes(libraries, tmp_path):
    exporting.write(libraries[0], "moodle", tmp_path / "course.xml")
    [file] = tmp_path.iterdir()
    assert file.stat().st_size < 1_600_000


def test_the_scenes_of_examples_can_be_laid_out_too(libraries):
    proved = (entry.proved for library in libraries for entry in library.entries.values())
    frames = [frame for each in proved if isinstance(each, Example) for frame in each.frames]
    asked = [frame.say for frame in frames if isinstance(frame.say, Question)]
    kinds = set()
    for frame in frames:
        question = Question("id", "", asked[0].rules, (), frame.scene, asked[0].body)
        assert lay_out(question).seats
        kinds.add(type(frame.scene).__name__)
    assert kinds >= {"OpenTable", "Undecided"}
    assert all("<img" in items.item(each, {}.get).text for each in asked if each.scene)
