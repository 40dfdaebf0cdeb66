"""The `new` command: write the files of a new site."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from textwrap import indent
from urllib.parse import unquote

import yaml

import president
from president import Rules
from president.rules.presets import ALIASES, PRESETS
from president.text.message import Message, say, using_catalogue
from president_site.cli import short_course, wheel
from president_site.cli.writing import write_all
from president_site.content.config_file import CONFIG_NAMES
from president_site.content.mistakes import WrongCall
from president_site.content.schema import code, json_schema
from president_site.content.settings import LANGUAGES
from president_site.content.stated_rules import unknown_preset
from president_site.content.translation import quizzes, site_file, yaml_text
from president_site.content.translation.fingerprints import KEY
from president_site.model.links import saved_rules
from president_site.pipeline.hosts.theme_languages import no_such_language, theme_languages
from president_site.pipeline.words.fluent_files import built_in_language
from president_site.render.quiz_yaml import rules_yaml
from president_site.widgets.editor.calls import open_link

PACKAGE = Path(__file__).parents[1]
TEMPLATES = Path(__file__).parent / "templates"
COURSE = PACKAGE / "course" if (PACKAGE / "course").exists() else PACKAGE.parents[1]
"""The folder of the full course: a copy inside the installed package, or else the checkout."""

_LINK = re.compile(r"(?:^|[#&])rules=([\w.-]*[\w-])?")
_FINGERPRINT = re.compile(rf"\A---\n{KEY}: .*\n---\n+|^{KEY}: .*\n", re.MULTILINE)


def create(folder: Path, minimal: bool, given_rules: str | None, given_language: str) -> str:
    """Write a new site, and return the report to print.

    It gets the short course if rules are given, or if the full course lacks its language.
    """
    rules = None if given_rules is None else _given_rules(given_rules)
    language = language_code(given_language)
    lacks_course = not (minimal or _is_written_in(COURSE, language))
    with using_catalogue(built_in_language(language)):
        if rules or lacks_course:
            site = _short_course_site(rules or Rules.preset(), language)
        else:
            site = _site(TEMPLATES / "minimal" if minimal else COURSE, language)
    _write(folder, site)
    note = ""
    if not _is_written_in(TEMPLATES / "club", language):
        note = (
            f"There are no pages or messages in '{language}' yet, so they start in English. "
            f"Rewrite the pages, and run 'president-site translate {language}' for the messages.\n"
        )
    elif lacks_course and not rules:
        note = f"The full course has no translation into '{language}', so this is the short one.\n"
    return (
        f"{note}Your site is in {folder}. Go there and run 'president-site serve'.\n"
        "To publish it, commit everything there, with the copy of the generator in vendor/."
    )


def _write(folder: Path, site: dict[str, bytes]) -> None:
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


def _given_rules(given: str) -> Rules:
    """Read the value of `--rules`: a preset's name, or a link from the rules editor."""
    text = unquote(unquote("".join(given.split())))  # Mail and chat programs wrap and escape links.
    if link := _LINK.search(text):
        named = open_link(link[1] or "")
        return replace(saved_rules(named["rules"]), name=named["name"])
    if re.search("[/#]", text):
        raise WrongCall("This link holds no rules. Use the one that the rules editor shares.")
    name = str(code(given.strip()))
    if ALIASES.get(name, name) not in PRESETS:
        raise WrongCall(unknown_preset(name, {}))
    return Rules.preset(name)


def _has_content(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _must_be_free(path: Path) -> None:
    in_the_way = [path, *(parent for parent in path.parents if not parent.is_dir())]
    if clash := next(filter(os.path.lexists, in_the_way), None):
        raise WrongCall(f"{clash} exists already, so nothing was written. Choose a new folder.")


def _is_written_in(site: Path, language: str) -> bool:
    return language == "en" or (site / LANGUAGES / language).is_dir()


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
    return files if language == "en" else files | _in_language(files, root, language)


def language_code(given: str) -> str:
    """The theme's spelling of a language code, such as `pt-BR` for `pt_br`."""
    codes = {each.lower(): each for each in theme_languages()}
    if known := codes.get(given.lower().replace("_", "-")):
        return known
    raise WrongCall(no_such_language(given))


def _in_language(original: Mapping[str, bytes], root: Path, language: str) -> dict[str, bytes]:
    """The translated versions of the `original` files, for those that have one."""
    folder, texts = root / LANGUAGES / language, {}
    for name in original:
        if name.startswith("quizzes/") and (folder / name).is_file():
            texts[name] = quizzes.merged(root / name, folder / name)
        elif (folder / name).is_file():
            texts[name] = _FINGERPRINT.sub("", (folder / name).read_text("utf-8"), count=1)
    path = folder / site_file.NAME
    site = site_file.SiteFile(**yaml.safe_load(path.read_bytes()) if path.is_file() else {})
    texts["mkdocs.yml"] = _translated_config(original["mkdocs.yml"].decode(), site, language)
    return {name: text.encode() for name, text in texts.items()}


def _translated_config(text: str, site: site_file.SiteFile, language: str) -> str:
    text = text.replace("  name: material\n", f"  name: material\n  language: {language}\n")
    for key, value in site.texts.items():
        text = re.sub(f"(?m)^{key}: .*", f"{key}: {yaml_text.scalar(value)}", text)
    labels = r"(?<=- )[A-Z].*?(?=:)|(?<=name: )Switch.*?(?=\})"
    return re.sub(labels, lambda label: yaml_text.scalar(site.label(label[0])), text)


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
