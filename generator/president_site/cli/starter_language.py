"""Make a starter site's translation its original, so that its author has one set of files."""

import re
from collections.abc import Mapping
from pathlib import Path

import yaml

from president_site.content.mistakes import WrongCall
from president_site.content.settings import LANGUAGES
from president_site.content.translation import quizzes, site_file, yaml_text
from president_site.content.translation.fingerprints import KEY
from president_site.pipeline.hosts.theme_languages import no_such_language, theme_languages

_FINGERPRINT = re.compile(rf"\A---\n{KEY}: .*\n---\n+|^{KEY}: .*\n", re.MULTILINE)


def named(given: str) -> str:
    """The theme's code for a language, from that code in any letter case."""
    codes = {code.lower(): code for code in theme_languages()}
    if code := codes.get(given.lower().replace("_", "-")):
        return code
    raise WrongCall(no_such_language(given))


def in_language(original: Mapping[str, bytes], root: Path, language: str) -> dict[str, bytes]:
    """Those of the files that change."""
    folder, texts = root / LANGUAGES / language, {}
    for name in original:
        if name.startswith("quizzes/") and (folder / name).is_file():
            texts[name] = quizzes.merged(root / name, folder / name)
        elif (folder / name).is_file():
            texts[name] = _FINGERPRINT.sub("", (folder / name).read_text("utf-8"), count=1)
    stated = folder / site_file.NAME
    about = site_file.SiteFile(**yaml.safe_load(stated.read_bytes()) if stated.is_file() else {})
    texts["mkdocs.yml"] = _config(original["mkdocs.yml"].decode(), about, language)
    return {name: text.encode() for name, text in texts.items()}


def _config(text: str, about: site_file.SiteFile, language: str) -> str:
    text = text.replace("  name: material\n", f"  name: material\n  language: {language}\n")
    for key, said in about.texts.items():
        text = re.sub(f"(?m)^{key}: .*", f"{key}: {yaml_text.scalar(said)}", text)
    labels = r"(?<=- )[A-Z].*?(?=:)|(?<=name: )Switch.*?(?=\})"
    return re.sub(labels, lambda label: yaml_text.scalar(about.label(label[0])), text)
