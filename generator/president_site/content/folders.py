"""Find the quiz files in a folder."""

import os
from pathlib import Path

_HIDDEN = (".", "~$")


def quiz_files(path: Path) -> list[Path]:
    """The YAML files under a folder, except hidden ones and mkdocs.yml. For a file, `[path]`.

    Symbolic links are followed last, so a folder with two names is read once, under its real name.
    """
    if not path.is_dir():
        return [path]
    files, seen, tops = list[Path](), set[Path](), [path]
    above = path.resolve().parents
    for top in tops:
        for name, folders, names in os.walk(top):
            folder = Path(name)
            if (real := folder.resolve()) in seen or real in above:
                folders.clear()
                continue
            seen.add(real)
            folders[:] = sorted(each for each in folders if not each.startswith(_HIDDEN))
            tops += [folder / each for each in folders if (folder / each).is_symlink()]
            files += [folder / each for each in names if not each.startswith(_HIDDEN)]
    return sorted(f for f in files if f.suffix.lower() in (".yaml", ".yml") and f.stem != "mkdocs")
