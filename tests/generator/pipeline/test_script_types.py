import json
import re
import shutil
import subprocess
import sys
from typing import Any

import pytest

from president_site.model.saved_game import SavedStart, Start
from president_site.pipeline.script_types import WEB, TypeScript, declarations
from president_site.widgets import api

ROOT = WEB.parents[2]
TSC = ROOT / "node_modules/.bin/tsc"

SOUND = [
    'call("table.play", ["9H"], "");',
    '(await call("table.undo")).save.start.rules;',
    'call("compare.compare", { name: "", rules: {} }, { name: "", rules: {} });',
    'say("script-score", { right: 1, asked: 2 });',
]
WRONG = [
    'call("table.plai", ["9H"], "");',
    'call("table.play", "9H", "");',
    'call("table.play");',
    'call("compare.compare", { name: "" }, { name: "", rules: {} });',
    '(await call("table.undo")).mayUndo;',
    '(await call("table.undo")).phase === "finished";',
    '(await call("table.play", [], "")).felt;',
    'say("script-scor", { right: 1, asked: 2 });',
    'say("script-score", { right: 1 });',
]


def test_the_declarations_are_the_signatures_and_messages_as_they_stand():
    for path, text in declarations().items():
        assert path.read_text("utf-8") == text, "Run 'make types'."


@pytest.mark.skipif(not TSC.exists(), reason="'make lint' installs tsc")
def test_tsc_rejects_each_wrong_call_and_no_sound_one(tmp_path):
    shutil.copytree(WEB, tmp_path / "web")
    config = json.loads((ROOT / "tsconfig.json").read_bytes()) | {"include": ["trial.js"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(config))
    imports = [
        'import { call } from "./web/engine/engine.js";',
        'import { say } from "./web/common/words.js";',
    ]
    lines = [*imports, *SOUND, *WRONG]
    (tmp_path / "trial.js").write_text("\n".join(lines))
    said = subprocess.run([TSC], cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    assert {lines[int(n) - 1] for n in re.findall(r"trial\.js\((\d+),", said)} == set(WRONG)


@pytest.mark.parametrize("vague", [dict[str, Any], object, list, set[str]])
def test_a_type_that_says_too_little_is_refused(vague):
    with pytest.raises(TypeError, match="too vague"):
        TypeScript().spell(vague)


def test_a_saved_start_declares_every_field_of_a_start():
    assert SavedStart.__optional_keys__ == Start._field_defaults.keys()
    assert tuple(SavedStart.__annotations__) == Start._fields


@pytest.mark.parametrize("name", ["table._scene", "rulebook.saved_rules", "table.example", "table"])
def test_only_listed_calls_are_answered(name):
    with pytest.raises(LookupError):
        api.connect("{}", "")(name, "[]")


def test_a_call_imports_only_its_own_widget():
    code = """import sys
from president_site.widgets.api import connect
connect("{}", "")("referee.keys_for", '[{"preset": "classic"}]')
print(*sorted(name for name in sys.modules if name.startswith("president_site.widgets.")))"""
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[2] for name in loaded} == {"api", "referee"}
