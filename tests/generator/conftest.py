import pytest

from president_site.pipeline.hosts import mkdocs_commands
from tests.generator.helpers import PLUGIN, QUIZ, ROOT, write


@pytest.fixture(scope="session")
def course():
    """This site's quizzes, checked. That takes seconds, so tests share it and only read it."""
    return mkdocs_commands.check(ROOT / "mkdocs.yml")[0].library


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
