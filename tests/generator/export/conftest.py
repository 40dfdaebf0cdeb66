import pytest

from tests.generator.export.readers import read
from tests.generator.helpers import run


@pytest.fixture(scope="module", params=["moodle", "qti"])
def to(request):
    return request.param


@pytest.fixture
def export(folder, to):
    """Runs the command, and reads back what it wrote."""

    def exported(*paths):
        result = run("export", *paths, "--to", to, "--out", "out")
        assert result.code == 0, result.text
        return read(to, "out"), result.text

    return exported
