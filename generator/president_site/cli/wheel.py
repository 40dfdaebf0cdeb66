"""Pack the running generator as a wheel, which a new site keeps for its publishing workflow.

The generator is in no package index, and the place it was installed from may be private or gone.
The format is https://packaging.python.org/specifications/binary-distribution-format/.
"""

import base64
import csv
import hashlib
import io
import zipfile
from collections.abc import Mapping
from importlib.metadata import distribution

_TAG = "py3-none-any"
_WHEEL = f"Wheel-Version: 1.0\nGenerator: president-site\nRoot-Is-Purelib: true\nTag: {_TAG}\n"
# The other metadata files describe this one installation, and may hold a secret URL.
_METADATA = ("METADATA", "entry_points.txt", "licenses/LICENSE")


def packed(packages: Mapping[str, bytes]) -> tuple[str, bytes]:
    """The wheel's name and content. The same files always give the same bytes."""
    installed = distribution("president-site")
    stem = f"president_site-{installed.version}"
    metadata = {name: installed.read_text(name) for name in _METADATA} | {"WHEEL": _WHEEL}
    files = dict(sorted(packages.items()))
    files |= {f"{stem}.dist-info/{name}": text.encode() for name, text in metadata.items() if text}
    record = f"{stem}.dist-info/RECORD"
    rows = [(name, _digest(content), len(content)) for name, content in files.items()]
    csv.writer(listing := io.StringIO()).writerows([*rows, (record, "", "")])
    files[record] = listing.getvalue().encode()
    with zipfile.ZipFile(wheel := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return f"{stem}-{_TAG}.whl", wheel.getvalue()


def _digest(content: bytes) -> str:
    encoded = base64.urlsafe_b64encode(hashlib.sha256(content).digest())
    return f"sha256={encoded.decode().rstrip('=')}"
