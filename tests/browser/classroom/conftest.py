import pytest

from tests.browser.classroom.friday import build_school
from tests.browser.harness import serve


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_school(tmp_path_factory.mktemp("school"))


@pytest.fixture
def school(built):
    with serve(built) as server:
        yield server
