"""The `new` command: write the files of a new site."""

import json
import os
import re
from pathlib import Path
from textwrap import indent

import yaml

import president
from president import Rules
from president.text.message import Message, say, using_catalogue
from president_site.cli import short_course, wheel
from president_site.cli.starter_language import in_language
from president_site.cli.writing import write_all
from president_site.content.config_file import CONFIG_NAMES
from president_site.content.mistakes import WrongCall
from president_site.content.schema import json_schema
from president_site.content.settings import LANGUAGES
from president_site.pipeline.words.fluent_files import built_in_language
from president_site.render.quiz_yaml import rules_yaml

PACKAGE = Path(__file__).parents[1]
TEMPLATES = Path(__file__).parent / "templates"
COURSE = PACKAGE / "course" if (PACKAGE / "course").exists() else PACKAGE.parents[1]
"""The folder of the full course: a copy inside the installed package, or else the checkout."""


def create(folder: Path, minimal: bool, rules: Rules | None = None, language: str = "en") -> None:
    """Write a new site. Given `rules`, or a language that has no course, use the short course."""
    with using_catalogue(built_in_language(language)):
        if rules or not (minimal or has_course(language)):
            site = _short_course_site(rules or Rules.preset(), language)
        else:
            site = _site(TEMPLATES / "minimal" if minimal else COURSE, language)
    files = _read(TEMPLATES / "common") | site | _vendored_generator()
    files["quiz.schema.json"] = json.dumps(json_schema(), indent=1).encode()
    for name in CONFIG_NAMES:
        _must_be_free(folder / name)
    # mkdocs.yml is written last, so that a run that was killed can simply be repeated.
    names = sorted(files, key=lambda name: name in CONFIG_NAMES)
    missing = {folder / n: files[n] for n in names if not _has_content(folder / n, files[n])}
    for path in missing:
        _must_be_free(path)
    write_all(missing)


def _has_content(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _must_be_free(path: Path) -> None:
    in_the_way = [path, *(parent for parent in path.parents if not parent.is_dir())]
    if clash := next(filter(os.path.lexists, in_the_way), None):
        raise WrongCall(f"{clash} exists already, so nothing was written. Choose a new folder.")


def has_course(language: str) -> bool:
    return language == "en" or (COURSE / LANGUAGES / language).is_dir()


def _short_course_site(rules: Rules, language: str) -> dict[str, bytes]:
    """The files of a site that teaches just these rules, which it sets as `default_rules`."""
    stated = yaml.safe_load(rules_yaml(rules))["rules"]
    setting = {"default_rules": stated}
    if rules.name or not isinstance(stated, str):
        options = {"preset": stated} if isinstance(stated, str) else stated
        name = rules.name or say(Message("starter-our-rules"))
        setting = {"default_rules": "ours", "presets": {"ours": {"name": name, **options}}}
    lines = indent(yaml.safe_dump(setting, sort_keys=False, allow_unicode=True), " " * 6)
    files = _site(TEMPLATES / "club", language)
    files["mkdocs.yml"] = files["mkdocs.yml"].replace(
        b"      default_rules: two-deck\n", lines.encode()
    )
    return files | {name: text.encode() for name, text in short_course.quiz_files(rules).items()}


def _vendored_generator() -> dict[str, bytes]:
    """A wheel of the running generator, and a requirements.txt that installs it."""
    packages = {
        f"{package.name}/{name}": content
        for package in (Path(president.__file__).parent, PACKAGE)
        for name, content in _read(package).items()
        if not name.startswith("course/")
    }
    course = _site_files(COURSE, LANGUAGES)
    packages |= {f"{PACKAGE.name}/course/{name}": content for name, content in course.items()}
    name, content = wheel.packed(packages)
    requirements = f"# The publishing workflow installs the generator from here.\n./vendor/{name}\n"
    return {f"vendor/{name}": content, "requirements.txt": requirements.encode()}


def _site(root: Path, language: str) -> dict[str, bytes]:
    files = _site_files(root)
    return files if language == "en" else files | in_language(files, root, language)


def _site_files(root: Path, *extra_folders: str) -> dict[str, bytes]:
    """The files of the site at `root`, without the manual and the `translations` setting."""
    files = {
        f"{part}/{name}": content
        for part in ("docs", "quizzes", *extra_folders)
        for name, content in _read(root / part).items()
        if not name.startswith("manual/")
    }
    config = (root / "mkdocs.yml").read_text("utf-8")
    config = re.sub(r"(?m)^  - Manual:\n(    .*\n)+|^ +translations:.*\n", "", config)
    return files | {"mkdocs.yml": config.encode()}


def _read(folder: Path) -> dict[str, bytes]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    files = (path for path in files if path.parent.name != "__pycache__")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
