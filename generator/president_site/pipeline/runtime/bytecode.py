"""Compile Python to bytecode for the browser. The compiler must be Pyodide's version of Python."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from president_site.pipeline.runtime import download

BytecodeCompiler = Literal["pyodide-build", "node"]


class NodeFailed(Exception):
    """Node could not run Pyodide, perhaps as it is too old. The site then ships source files."""


def find_compiler() -> BytecodeCompiler | None:
    if sys.version_info[:2] == download.PYTHON and find_spec("pyodide_build"):
        return "pyodide-build"
    return "node" if shutil.which("node") else None


def compile_archive(archive: Path, compiler: BytecodeCompiler) -> None:
    """Turn each `.py` in a zip file into a `.pyc` with no docstrings or assertions."""
    if compiler == "node":
        _with_node(archive)
        return
    command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(archive)]
    environment = os.environ | {"SOURCE_DATE_EPOCH": "1000000000", "PYTHONOPTIMIZE": "2"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise download.RuntimeUnavailable(f"pyodide py-compile failed: {done.stderr[-400:]}")


def _with_node(archive: Path) -> None:
    script = Path(__file__).with_name("compile.mjs")
    command = [shutil.which("node") or "node", str(script), str(download.stock()), str(archive)]
    try:
        done = subprocess.run(
            command, capture_output=True, errors="replace", timeout=300, check=False
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise NodeFailed(error) from error
    # An old Node that can't load Pyodide's WebAssembly still exits with 0, so check the output too.
    if done.returncode or "compiled" not in done.stdout.split():
        errors = [line for line in done.stderr.splitlines() if "Error" in line and len(line) < 300]
        raise NodeFailed(errors[-1].strip() if errors else f"exit code {done.returncode}")
