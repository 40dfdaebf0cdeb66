"""The runtime, from a local mirror or a stand-in for npm."""

import hashlib
import subprocess
import tarfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from president_site.build.runtime import bundle, download
from tests.generator.helpers import contents, run, write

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
        monkeypatch.setattr(bundle, "find_spec", lambda _: None)  # Compiling takes seconds.
        write("docs/index.md", "::table\n")
        yield server
        server.shutdown()


@pytest.fixture
def npm(mirror, monkeypatch):
    """Stands in for `npm pack`, with the mirror's files and faults."""

    def pack(command, cwd, **_):
        assert command == ["npm", "pack", f"pyodide@{download.VERSION}"]
        if mirror.fault == "missing":
            raise subprocess.CalledProcessError(1, command)
        packed = cwd / f"pyodide-{download.VERSION}.tgz"
        with tarfile.open(packed, "w:gz", compresslevel=1) as archive:
            for name in download.HASHES:
                swapped = mirror.fault == "tampered" and name == WASM
                archive.add(mirror.stock / ("pyodide.mjs" if swapped else name), f"package/{name}")
        if mirror.fault == "cut":
            packed.write_bytes(packed.read_bytes()[:1_000_000])

    monkeypatch.delenv("PRESIDENT_PYODIDE_URL")
    monkeypatch.setattr(download.shutil, "which", lambda name: name)
    monkeypatch.setattr(download.subprocess, "run", pack)


@pytest.mark.usefixtures("npm")
def test_npm_supplies_the_runtime_where_no_mirror_is_set(mirror):
    assert download.stock() != mirror.stock
    assert (download.stock() / WASM).read_bytes() == (mirror.stock / WASM).read_bytes()


@pytest.mark.parametrize("source", ["mirror", "npm"])
@pytest.mark.parametrize("fault", ["cut", "tampered", "missing"])
def test_a_bad_download_is_refused_and_never_cached(mirror, request, source, fault):
    request.getfixturevalue(source)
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


def test_checking_downloads_nothing(mirror):
    assert run("check").code == 0
    assert not Path("cache").exists()
