import contextlib
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from president import Rules
from president_site.model import links
from president_site.render.markup import resolve_links
from president_site.render.rule_links import rule_link
from president_site.widgets.editor import calls
from president_site.widgets.editor.calls import open_link
from president_site.widgets.referee import calls as referee
from president_site.widgets.table.calls import TableSession
from tests.engine.helpers import any_rules, quick
from tests.generator.helpers import load
from tests.generator.widgets.largest import LARGEST

RULES = {"preset": "tycoon", "skip_rank": "9"}
START = {"rules": RULES, "names": ["A", "B", "C"], "hands": ["3C 4C", "5C", "6C 7C JK"], "turn": 2,
         "table": "", "reversed": False, "last_places": [0, 1, 2], "swap": True}  # fmt: skip
LATER = [{"hands": ["3C", "4C", "5C 6C"], "turn": 0, "moves": []}]
SOUND = [
    (open_link, {"name": "Friday", "rules": RULES}),
    (
        TableSession().open,
        {
            "start": START,
            "moves": ["give 3C 4C", "3C"],
            "you": 0,
            "level": "easy",
            "later": [],
            "rounds": 2,
            "seed": 1,
        },
    ),
    (
        referee.open_link,
        {
            "name": "x",
            "rules": RULES,
            "players": 4,
            "turns": [["9", 2, True, False]],
            "quick": None,
        },
    ),
]

any_json = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=6)
    | st.sampled_from(["9", "JK", "pass", 0, 1, LATER]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=5,
)


def with_one_value_changed(data, value):
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 5)):
        key = data.draw(
            st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))
        )
        changed = value.copy()
        changed[key] = with_one_value_changed(data, value[key])
        return changed
    return data.draw(any_json)


@pytest.mark.parametrize(("decode", "sound"), SOUND)
@quick(400)
@given(st.data())
@pytest.mark.slow
def test_only_our_own_errors_come_out_of_a_link(decode, sound, data):
    assert decode(links.pack(sound))
    for link in (
        data.draw(st.text()),
        "1." + data.draw(st.text()),
        links.pack(with_one_value_changed(data, sound)),
    ):
        with contextlib.suppress(links.Unreadable):
            decode(link)


@pytest.mark.parametrize(("decode", "sound"), SOUND)
def test_a_link_cut_anywhere_is_refused(decode, sound):
    link = links.pack(sound)
    for length in range(len(link)):
        with pytest.raises(links.Unreadable, match="damaged"):
            decode(link[:length])


def test_a_small_link_that_unpacks_to_a_lot_is_refused():
    with pytest.raises(links.Unreadable, match="too much"):
        open_link(links.pack({"name": " " * 1_000_000}))


@quick(50)
@given(any_rules)
def test_any_rules_survive_the_editor_and_a_link(rules):
    edited = calls.edit(calls.values(rules.spelling), "Friday", "classic")["finished"]
    opened = open_link(edited["link"].removeprefix("rules="))
    assert (opened["name"], links.read_rules(opened["rules"])) == ("Friday", rules)


def test_a_version_1_link_still_opens():
    assert open_link(
        "1.eNqrVspLzE1VslJyK8pMSaxU0lEqKs1JLVayqlYqKEotTi0BSpVUJufn5wGlirMzC-KLEvOygYKWSrW1AHbmFGI"
    ) == {"name": "Friday", "rules": RULES}


def test_a_pasted_name_loses_its_invisible_marks():
    assert (
        calls.edit(calls.values(RULES), "\u200ePub\xa0 night\u200b", "classic")["finished"]["name"]
        == "Pub night"
    )


def test_a_name_is_cleaned_just_as_a_title_is():
    pasted = "\u200eCafe\u0301\t night \u200b"
    assert links.read_name(pasted) == Rules.preset(titles=[pasted] * 5).titles[0] == "Café night"


def test_the_largest_rules_fit_a_link_with_room_for_a_game_and_are_said_to_make_a_long_one():
    made = calls.finished("\U0002000b" * links.MAX_NAME, LARGEST)
    opened = open_link(made["link"].removeprefix("rules="))
    assert (opened["name"], links.read_rules(opened["rules"])) == (made["name"], LARGEST)
    assert made["long_link"] and len(made["link"]) < links.MAX_LINK * 2 / 3
    assert not calls.finished("Friday", Rules.preset("daifugo", notes="Tea"))["long_link"]


@quick(25)
@given(any_rules)
@example(LARGEST)
def test_any_rules_survive_a_link_to_one_of_them(rules):
    link = resolve_links(rule_link(rules, "swap"), {"my-rulebook": "book/"}, "")
    spelling = dict(parse_qsl(urlsplit(unescape(link.split('"')[-2])).fragment))
    assert (spelling.pop("rule"), links.read_rules(spelling)) == ("1.swap", rules)


def test_the_largest_rules_survive_as_yaml_in_a_quiz_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    answers = "[{play: KC, right: true}, {play: 4C 5D, right: false}]"
    asked = f"questions: [{{id: one, prompt: Which, suppose: true, table: 9C, answers: {answers}}}]"
    library = load(f"title: Ours\n{calls.finished('', LARGEST)['yaml']}\n{asked}")
    assert [question.rules for question in library.questions(["one"])] == [LARGEST]
