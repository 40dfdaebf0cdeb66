"""Import from archives as they arrive. One package's modules may be spread over several."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter


class _Mounted(set[str]):
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        folder = "/".join(name.split(".")[:-1])
        return PathFinder.find_spec(name, [f"{archive}/{folder}" for archive in self])


_mounted = _Mounted()


def mount(archive: str) -> None:
    """Raises if it is no whole zip file. A better copy may then be mounted in its place."""
    if not _mounted:
        sys.meta_path.append(_mounted)
    zipimporter(archive)
    _mounted.add(archive)
