"""The catalogue, held against all the Python and JavaScript that says it."""

import ast
import re
from pathlib import Path

import president
import president_site
from president.text.catalogue import built_in
from president_site.pipeline.assets import scripts
from president_site.pipeline.words.message_checks import references
from president_site.pipeline.words.script_words import SAY_CALL, SCRIPTS_ONLY

PATTERNS = built_in().patterns
NODES = [
    node
    for package in (president, president_site)
    for path in Path(package.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
SCRIPTS = "".join(path.read_text("utf-8") for path in scripts())
SAID_BY_SCRIPTS = [call["id"] for call in SAY_CALL.finditer(SCRIPTS)]


def calls(*names):
    return [n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", "") in names]


def spellings(node):
    """An expression for each id that a node may be. Only its fixed text is known of an f-string."""
    match node:
        case ast.Constant(value=str(id)):
            return [re.escape(id)]
        case ast.IfExp(body=one, orelse=other):
            return spellings(one) + spellings(other)
        case ast.JoinedStr(values=values):
            return ["".join((spellings(each) or ["[a-z0-9-]+"])[0] for each in values)]
    return []


def matching(spelling):
    return {id for id in PATTERNS if re.fullmatch(spelling, id)}


def ids_in_python():
    """Given to a call, or first to a variable or an argument called `id` or `last`."""
    nodes = [call.args[0] for call in calls("Message", "chained", "choice_message", "_first_swap")]
    for node in NODES:
        match node:
            case ast.Assign(targets=[ast.Name(id="id")]) | ast.keyword(arg="last"):
                nodes.append(node.value)
            case ast.FunctionDef(name="listed"):
                nodes += node.args.defaults
    return {spelling for node in nodes for spelling in spellings(node)}


def reached(ids):
    further = {ref for id in ids for ref in references(PATTERNS[id])} - ids
    return reached(ids | further) if further else ids


def variables(pattern, given):
    """Those that are shown or chosen by, less the variants that a literal argument rules out."""
    found = set()
    for part in pattern:
        match part:
            case {"arg": name}:
                found.add(name)
            case {"ref": id}:
                found |= variables(PATTERNS[id], given) - part.get("forms", {}).keys()
            case {"on": name, "cases": cases}:
                literal = isinstance(given.get(name), ast.Constant)
                taken = (
                    [built_in().case("", part, given[name].value)] if literal else cases.values()
                )
                found = found.union({name}, *(variables(case, given) for case in taken))
    return found


def test_every_id_in_the_source_is_in_the_catalogue():
    assert len(ids := ids_in_python()) > 300
    assert [spelling for spelling in ids if not matching(spelling)] == []
    assert set(SAID_BY_SCRIPTS) - PATTERNS.keys() == set()
    assert len(SAID_BY_SCRIPTS) == len(re.findall(r"\bsay\(", SCRIPTS)), "An id is not a literal."


def test_every_message_that_another_refers_to_exists():
    assert set().union(*map(references, PATTERNS.values())) - PATTERNS.keys() == set()


def test_every_message_is_used_and_python_uses_none_that_it_lacks_in_the_browser():
    by_python = reached(set().union(*map(matching, ids_in_python())))
    assert PATTERNS.keys() - by_python - reached(set(SAID_BY_SCRIPTS)) == set()
    assert [id for id in by_python if id.startswith(SCRIPTS_ONLY)] == []


def test_every_call_gives_its_message_the_variables_that_it_needs():
    """tsc does the same for scripts. `case` is given by the sentence that a message stands in."""
    lacking = []
    for call in calls("Message"):
        given = {keyword.arg: keyword.value for keyword in call.keywords}
        if None not in given and not isinstance(call.args[0], ast.JoinedStr):
            for id in set().union(*map(matching, spellings(call.args[0]))):
                if names := variables(PATTERNS[id], given) - given.keys() - {"case"}:
                    lacking.append((id, names))
    assert lacking == []
