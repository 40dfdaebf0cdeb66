"""Each module goes in the archive of the tools whose imports reach it."""

import subprocess
import sys

import pytest

from president_site.build.runtime import archives, bundle
from president_site.live import api

LIVE = "president_site/live"
LARGE = b"#" * archives.WORTH_A_REQUEST


def homes(**changes):
    """Which archive has each file of a bare engine, with these modules in its `live` folder."""
    names = ["__init__", "api", "mounting", *(api.module_of(t).split(".")[-1] for t in api.CALLS)]
    modules = dict.fromkeys(names, b"") | changes
    sources = {f"{LIVE}/{name}.py": code for name, code in modules.items()}
    sources |= dict.fromkeys(["net/__init__.py", "net/layers.py", "net/weights.bin"], b"")
    return {path: name for name, files in archives.split(sources).items() for path in files}


@pytest.mark.parametrize(
    "code",
    [
        b"import president_site.live.guide",
        b"from president_site.live import guide",
        b"from president_site.live.guide import step",
        b"def later():\n    from president_site.live import guide",
    ],
)
def test_a_new_module_follows_its_importer_and_brings_its_own_imports(code):
    found = homes(session=code, guide=b"import net.layers")
    brought = [f"{LIVE}/guide.py", "net/layers.py", "net/__init__.py", "net/weights.bin"]
    assert {found[path] for path in brought} == {"table.zip"}


def test_what_no_call_reaches_is_not_shipped():
    assert not {f"{LIVE}/guide.py", "net/weights.bin"} & homes(guide=b"").keys()


@pytest.mark.parametrize(("code", "home"), [(b"", "engine.zip"), (LARGE, "house-table.zip")])
def test_shared_code_has_its_own_archive_if_it_is_worth_a_request(code, home):
    uses = b"from president_site.live import guide"
    assert homes(session=uses, house=uses, guide=code)[f"{LIVE}/guide.py"] == home


def test_a_relative_import_is_refused_rather_than_missed():
    with pytest.raises(ValueError, match=r"from \. import guide"):
        homes(session=b"from . import guide", guide=b"")


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archives")
    for name, files in archives.split(bundle.engine_sources()).items():
        (folder / name).write_bytes(bundle.zipped(files))
    return folder


@pytest.mark.parametrize("tool", api.CALLS)
def test_each_tool_opens_from_its_own_archives_alone(packed, tool):
    own = [str(path) for path in packed.iterdir() if tool in path.stem.split("-")]
    code = f"""import sys
sys.path.insert(0, {str(packed / archives.CORE)!r})
from president_site.live import api, mounting
for archive in {own}:
    mounting.mount(archive)
api.opened({tool!r})"""
    subprocess.run([sys.executable, "-I", "-S", "-c", code], check=True)
