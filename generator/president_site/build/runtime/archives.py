"""Sort the engine's files into archives by their imports, so that a tool fetches only its own."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from posixpath import dirname

from president_site.build.runtime.cache import Files
from president_site.live import api, mounting

CORE = "engine.zip"
"""What every tool needs. Any other archive is named for its tools, as in `table-training.zip`."""

WORTH_A_REQUEST = 32_000
"""Bytes of source. Where several tools share less than this, it goes in the core."""


def split(sources: Mapping[str, bytes]) -> dict[str, Files]:
    """No file is in two archives, and one that no call can reach is in none."""
    paths = {_module(path): path for path in sources if path.endswith(".py")}

    @cache
    def needs(module: str) -> set[str]:
        return paths.keys() & {module.rpartition(".")[0], *_imports(sources[paths[module]])}

    users = defaultdict[str, list[str]](list)
    for tool in sorted(api.CALLS):
        waiting = [api.__name__, mounting.__name__, api.module_of(tool)]
        while waiting:
            if tool not in users[paths[module := waiting.pop()]]:
                users[paths[module]].append(tool)
                waiting += needs(module)

    groups = defaultdict[tuple[str, ...], Files](dict)
    for path, content in sources.items():
        # `pkgutil.get_data` looks beside the package's `__init__`.
        if tools := users[path if path.endswith(".py") else f"{dirname(path)}/__init__.py"]:
            groups[tuple(tools)][path] = content
    archives = defaultdict[str, Files](dict)
    for sharing, files in groups.items():
        slight = len(sharing) > 1 and sum(map(len, files.values())) < WORTH_A_REQUEST
        core = slight or len(sharing) == len(api.CALLS)
        archives[CORE if core else f"{'-'.join(sharing)}.zip"] |= files
    return dict(archives)


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(source: bytes) -> Iterator[str]:
    """Those within functions too. Some are names in a module, and no modules themselves."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names=names):
                yield from (each.name for each in names)
            case ast.ImportFrom(module=str(module), names=names, level=0):
                yield from (module, *(f"{module}.{each.name}" for each in names))
            case ast.ImportFrom():
                raise ValueError(f"Code for the browser needs full names: {ast.unparse(node)}")
