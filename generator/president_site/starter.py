"""Start an author's own site."""

import json
import re
from pathlib import Path

from president_site.content.schema import json_schema
from president_site.mistakes import WrongCall

HERE = Path(__file__).parent
TEMPLATES = HERE / "templates"


def create(folder: Path, minimal: bool) -> None:
    files = _read(TEMPLATES / "common") | (_read(TEMPLATES / "minimal") if minimal else _course())
    files["quiz.schema.json"] = json.dumps(json_schema(), indent=1).encode()
    if clashes := [
        name for name in files if (folder / name).exists() or (folder / name).is_symlink()
    ]:
        raise WrongCall(
            f"{folder / clashes[0]} exists already, so nothing was written. Choose another folder."
        )
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _course() -> dict[str, bytes]:
    """This project's own site, less its manual. A wheel carries a copy; a checkout has the original."""
    root = HERE / "course" if (HERE / "course").exists() else HERE.parents[1]
    files = {
        f"{part}/{name}": content
        for part in ("docs", "quizzes")
        for name, content in _read(root / part).items()
        if not name.startswith("manual")
    }
    config = re.sub(r"(?m)^  - Manual:\n(    .*\n)+", "", (root / "mkdocs.yml").read_text("utf-8"))
    return files | {"mkdocs.yml": config.encode()}


def _read(folder: Path) -> dict[str, bytes]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
