"""A site must build next year as it does today, so no new release may come in unasked."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
NEEDED, EXTRAS = SETTINGS["project"]["dependencies"], SETTINGS["project"]["optional-dependencies"]


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


def test_every_requirement_has_a_cap():
    groups = (SETTINGS["build-system"]["requires"], NEEDED, *EXTRAS.values())
    uncapped = [
        each.name
        for group in groups
        for each in map(Requirement, group)
        if not {"<", "=="} & {limit.operator for limit in each.specifier}
    ]
    assert set(uncapped) <= {"president-site"}


def test_all_that_the_generator_imports_is_required():
    modules = set()
    for path in (ROOT / "generator").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Import(names=aliases):
                    modules |= {alias.name.partition(".")[0] for alias in aliases}
                case ast.ImportFrom(module=str(module), level=0):
                    modules.add(module.partition(".")[0])
    modules -= {*sys.stdlib_module_names, "president", "president_site"}
    owners = packages_distributions()
    imported = names(owners[module][0] for module in modules)
    # pydantic pins its own core exactly.
    assert imported - names(NEEDED + EXTRAS["zensical"]) <= {"pydantic-core"}


def test_all_that_mkdocs_and_material_require_is_capped_here():
    theirs = map(Requirement, requires("mkdocs") + requires("mkdocs-material"))
    always = names(each.name for each in theirs if not each.marker)
    # packaging is numbered by the year, so a cap would say nothing.
    assert always - names(NEEDED) == {"packaging"}
