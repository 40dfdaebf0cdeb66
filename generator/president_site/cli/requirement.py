"""The requirements.txt of a new site, from which its workflow installs this same generator."""

import json
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

NAME = "president-site"
ADVICE = (
    f"Before publishing, edit requirements.txt to say where GitHub can get {NAME}: "
    "a public git URL, as its comment shows."
)
_HEADING = "# The publishing workflow installs the generator from here.\n"
_UNKNOWN = f"""\
# It was installed from somewhere that GitHub cannot reach. Put its public address in the line
# below and remove the '#', or commit a wheel of it and write that file's path instead.
# {NAME} @ git+https://github.com/OWNER/REPOSITORY@COMMIT
"""


def origin() -> dict[str, Any]:
    """Where the installer says that this package came from."""
    return dict(json.loads(distribution(NAME).read_text("direct_url.json") or "{}"))


def files(origin: dict[str, Any]) -> tuple[dict[str, bytes], str | None]:
    """The files to write, and what is left for the author to do.

    Never a bare name: this project is in no package index, so that could be anybody's.
    """
    url = urlsplit(origin.get("url", ""))
    # A user, a password or a query may be a secret.
    public = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"
    part = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    line, vendored, advice = _UNKNOWN, {}, None
    if url.scheme in ("https", "http") and (vcs := origin.get("vcs_info")):
        line = f"{NAME} @ {vcs['vcs']}+{public}@{vcs['commit_id']}{part}\n"
    elif url.scheme == "ssh" and url.hostname == "github.com" and "vcs_info" in origin:
        # A workflow has no SSH key.
        line = (
            f"{NAME} @ git+https://github.com{url.path}@{origin['vcs_info']['commit_id']}{part}\n"
        )
    elif url.scheme in ("https", "http") and not url.query:
        line = f"{NAME} @ {public}{part}\n"
    elif url.scheme == "file" and _is_wheel(wheel := Path(url2pathname(url.path))):
        line, vendored = f"./vendor/{wheel.name}\n", {f"vendor/{wheel.name}": wheel.read_bytes()}
    else:
        advice = ADVICE
    return vendored | {"requirements.txt": (_HEADING + line).encode()}, advice


def _is_wheel(path: Path) -> bool:
    return path.suffix == ".whl" and path.is_file()
