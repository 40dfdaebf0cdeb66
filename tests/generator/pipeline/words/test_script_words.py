import json

from president.text.catalogue import COMPILED, Catalogue, built_in
from president.text.message import using_catalogue
from president_site.pipeline.runtime.bundle import engine_sources
from president_site.pipeline.words.script_words import SCRIPTS_ONLY, with_messages
from president_site.widgets import api


def test_a_script_gets_its_own_words_in_the_learners_language():
    german = Catalogue({"hi": ['"Tag"'], "to": ["an ", {"arg": "x"}], "other": ["nie"]}, {})
    with using_catalogue(german):
        served = with_messages('f(say("hi"), say(\n"to", { x }))')
    assert served == r'f("\"Tag\"", say(["an ",{"arg":"x"}], { x }))'


def test_the_engine_travels_without_the_words_of_scripts():
    sources = engine_sources()
    shipped = json.loads(sources.pop(f"president/text/{COMPILED}"))["patterns"]
    assert "unreadable-damaged" in shipped
    assert SCRIPTS_ONLY.encode() not in json.dumps(shipped).encode()
    assert not [name for name, code in sources.items() if f'"{SCRIPTS_ONLY}'.encode() in code]


def test_the_worker_refuses_in_the_learners_language():
    patterns = {**built_in().patterns, "unreadable-damaged": ["Kaputt: ", {"arg": "what"}]}
    with using_catalogue(Catalogue(patterns, built_in().numberings)):
        reply = api.connect("{}", "")("table.resume", "[{}]")
    assert json.loads(reply) == {"error": "Kaputt: match"}
