import doctest
from pathlib import Path


def test_the_manuals_python_examples_run():
    page = Path(__file__).parents[2] / "docs/manual/python.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)
