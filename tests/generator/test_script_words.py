import json
import re

from president.text.catalogue import COMPILED, Catalogue, built_in
from president.text.message import speaking
from president_site.build.runtime.bundle import engine_sources
from president_site.build.script_types import WEB
from president_site.build.script_words import SAYING, SCRIPTS_ONLY, worded
from president_site.live import api

SCRIPTS = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))


def test_scripts_say_only_literal_ids_and_all_that_are_meant_for_them():
    said = [call["id"] for call in SAYING.finditer(SCRIPTS)]
    assert len(said) == len(re.findall(r"\bsay\(", SCRIPTS))
    assert set(said) <= built_in().patterns.keys()
    assert {id for id in built_in().patterns if id.startswith(SCRIPTS_ONLY)} - set(said) == {
        "script-store"
    }


def test_a_script_gets_its_own_words_in_the_learners_language():
    german = Catalogue({"hi": ['"Tag"'], "to": ["an ", {"arg": "x"}], "other": ["nie"]}, {})
    with speaking(german):
        served = worded('f(say("hi"), say(\n"to", { x }))')
    assert served == r'f("\"Tag\"", say(["an ",{"arg":"x"}], { x }))'


def test_the_engine_travels_without_the_words_of_scripts():
    sources = engine_sources()
    shipped = json.loads(sources.pop(f"president/text/{COMPILED}"))["patterns"]
    assert "unreadable-damaged" in shipped
    assert SCRIPTS_ONLY.encode() not in json.dumps(shipped).encode()
    assert not [name for name, code in sources.items() if f'"{SCRIPTS_ONLY}'.encode() in code]


def test_the_worker_refuses_in_the_learners_language():
    patterns = {**built_in().patterns, "unreadable-damaged": ["Kaputt: ", {"arg": "what"}]}
    with speaking(Catalogue(patterns, {})):
        reply = api.connect("{}", "")("table.resume", "[{}]")
    assert json.loads(reply) == {"error": "Kaputt: match"}
