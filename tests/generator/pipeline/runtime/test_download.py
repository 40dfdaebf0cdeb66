"""The runtime, from a local mirror or a stand-in for npm."""

import hashlib
import os
import shutil
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from president_site.pipeline.runtime import bundle, bytecode, download
from tests.generator.helpers import PLUGIN, contents, run, write

WASM = "pyodide.asm.wasm"


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.removeprefix("/")
        fault = self.server.fault if name == WASM else None
        body = (self.server.stock / name).read_bytes()
        self.send_response(404 if fault == "missing" else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(
            {"cut": body[:99], "tampered": b"!" + body[1:], "missing": b""}.get(fault, body)
        )

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(club, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.stock, server.fault = download.stock(), None
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("PRESIDENT_PYODIDE_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("PRESIDENT_CACHE", str(club / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(bytecode, "find_compiler", lambda: None)  # Compiling takes seconds.
        write("docs/index.md", "::table\n")
        yield server
        server.shutdown()


@pytest.fixture
def npm(mirror, club, monkeypatch):
    """Puts a stand-in for `npm pack` on the PATH, with a given fault. The mirror is the CDN."""

    def install(fault=None):
        packed = club / f"pyodide-{download.VERSION}.tgz"
        with tarfile.open(packed, "w:gz", compresslevel=0) as archive:
            for name in download.HASHES:
                swapped = fault == "tampered" and name == WASM
                archive.add(mirror.stock / ("pyodide.mjs" if swapped else name), f"package/{name}")
        if fault == "cut":
            packed.write_bytes(packed.read_bytes()[:1_000_000])
        script = f"""\
            import shutil, sys
            assert sys.argv[1:] == ["pack", "pyodide@{download.VERSION}"]
            if {fault == "missing"}:
                sys.exit("npm error code E401")
            shutil.copy({str(packed)!r}, ".")
        """
        command = f'"{sys.executable}" "{write(club / "npm.py", script)}"'
        write("bin/npm", f'#!/bin/sh\nexec {command} "$@"\n').chmod(0o755)
        write("bin/npm.cmd", f"@{command} %*\n")

    monkeypatch.setattr(download, "CDN", os.environ["PRESIDENT_PYODIDE_URL"])
    monkeypatch.delenv("PRESIDENT_PYODIDE_URL")
    monkeypatch.setenv("PATH", str(club / "bin"))
    return install


def test_npm_supplies_the_runtime_where_no_mirror_is_set(mirror, npm):
    npm()
    mirror.fault = "missing"
    assert download.stock() != mirror.stock
    assert (download.stock() / WASM).read_bytes() == (mirror.stock / WASM).read_bytes()


@pytest.mark.parametrize(
    ("fault", "said"), [("missing", "E401"), ("cut", "cut off"), ("tampered", "altered")]
)
@pytest.mark.slow
def test_a_failing_npm_is_quoted_and_the_cdn_stands_in(mirror, npm, fault, said):
    npm(fault)
    write("mkdocs.yml", "strict: true\n" + PLUGIN)
    result = run("build")
    assert result.code == 0 and said in result.text, result.text
    assert next(Path("site").rglob(WASM)).read_bytes() == (mirror.stock / WASM).read_bytes()


def test_when_npm_and_the_cdn_both_fail_both_are_quoted(mirror, npm):
    npm("missing")
    mirror.fault = "missing"
    with pytest.raises(download.RuntimeUnavailable, match=r"(?s)404.*E401"):
        download.stock()


@pytest.mark.parametrize("fault", ["cut", "tampered", "missing"])
def test_a_bad_download_is_refused_and_never_cached(mirror, fault):
    mirror.fault = fault
    result = run("build")
    assert result.code == 1 and "try again" in result.text.lower()
    assert not Path("site").exists()
    for path, content in contents("cache").items():
        assert hashlib.sha256(content).hexdigest() == download.HASHES[path.name]


def test_a_cached_runtime_needs_no_network(mirror):
    assert run("build").code == 0
    mirror.shutdown()
    mirror.server_close()
    assert run("build").code == 0
    assert (download.stock() / WASM).read_bytes() == next(Path("site").rglob(WASM)).read_bytes()


def test_a_damaged_cache_is_fetched_again(mirror):
    (download.stock() / WASM).write_bytes(b"damaged")
    assert (download.stock() / WASM).read_bytes() == (mirror.stock / WASM).read_bytes()


def shipped(runtime):
    shutil.rmtree("out", ignore_errors=True)
    for part in runtime:
        part.copy_to(Path("out"))
    return {path: hash(content) for path, content in contents("out").items()}


DAMAGE = {
    "deleted": lambda path, content: path.unlink(),
    "emptied": lambda path, content: path.write_bytes(b""),
    "halved": lambda path, content: path.write_bytes(content[: len(content) // 2]),
    "clipped": lambda path, content: path.write_bytes(content[:-40]),
    "zeroed": lambda path, content: path.write_bytes(content[:99] + bytes(99) + content[198:]),
}


@pytest.mark.parametrize("damage", [*DAMAGE])
@pytest.mark.slow
def test_whatever_befalls_the_cache_the_whole_runtime_ships(mirror, damage):
    whole = shipped(earlier := bundle.prepare())
    for path, content in contents("cache").items():
        DAMAGE[damage](path, content)
    assert shipped(earlier) == whole  # A build that was already under way.
    assert shipped(bundle.prepare()) == whole


def test_builds_that_share_an_empty_cache_all_get_the_runtime_and_leave_it_warm(mirror):
    with ThreadPoolExecutor(3) as pool:
        runtimes = list(pool.map(lambda _: bundle.prepare(), range(3)))
    shutil.rmtree(download.stock())
    mirror.fault = "missing"
    assert [shipped(each) for each in runtimes] == [shipped(bundle.prepare())] * 3


def test_checking_downloads_nothing(mirror):
    assert run("check").code == 0
    assert not Path("cache").exists()
