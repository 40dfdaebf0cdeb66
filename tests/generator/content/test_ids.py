"""The schema and the check agree on what an id is, whatever reads the schema."""

import json
import shutil
import subprocess
from typing import Annotated

import jsonschema
import pytest
from pydantic import StringConstraints, TypeAdapter, ValidationError

from president_site.content import schema

GOOD = ["two-nines", "7_up", "größe", "gro\u0308ße", "大富豪", "पत्ते", "𠮷"]
BAD = ["", "-a", "a b", "a.b", "a/b", "a#b", 'a"b', "a[0]", "a\xa0b", "a\u2013b", "«a»"]
EXPECTED = [True] * len(GOOD) + [False] * len(BAD)
IN_SCHEMA = schema.json_schema()["$defs"]["LegalQuestion"]["properties"]["id"]
CHECK = TypeAdapter(schema.Id)


def takes(text, adapter=CHECK):
    try:
        return bool(adapter.validate_python(text))
    except ValidationError:
        return False


def test_the_check_and_pythons_validator_agree():
    validator = jsonschema.Draft202012Validator(IN_SCHEMA)
    assert list(map(takes, GOOD + BAD)) == list(map(validator.is_valid, GOOD + BAD)) == EXPECTED


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node")
@pytest.mark.parametrize("flags", ["", "u"])
def test_an_editors_javascript_agrees(flags):
    regex = f"new RegExp({json.dumps(IN_SCHEMA['pattern'])}, '{flags}')"
    code = f"JSON.stringify({json.dumps(GOOD + BAD)}.map((id) => {regex}.test(id)))"
    assert json.loads(subprocess.check_output(["node", "-p", code])) == EXPECTED


def test_every_letter_digit_and_accent_may_be_in_an_id():
    word = TypeAdapter(Annotated[str, StringConstraints(pattern=r"^\w$")])
    letters = [chr(code) for code in range(0xD800) if takes(chr(code), word)]
    assert len(letters) > 40_000 and all(map(takes, letters))
