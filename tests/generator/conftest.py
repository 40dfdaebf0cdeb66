import pytest

from tests.generator.helpers import PLUGIN, QUIZ, write


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def club(folder):
    """A site of one page and one quiz, which needs no runtime."""
    write("mkdocs.yml", PLUGIN)
    write("docs/index.md", "# Home\n\n::quiz pairs\n")
    write("quizzes/pairs.yaml", QUIZ)
    return folder
