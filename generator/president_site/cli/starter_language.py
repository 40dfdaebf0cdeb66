"""For `new --language`: put a template's translation in place of its English files."""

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


def language_code(given: str) -> str:
    """The theme's spelling of a language code, such as `pt-BR` for `pt_br`."""
    codes = {code.lower(): code for code in theme_languages()}
    if code := codes.get(given.lower().replace("_", "-")):
        return code
    raise WrongCall(no_such_language(given))


def in_language(original: Mapping[str, bytes], root: Path, language: str) -> dict[str, bytes]:
    """The translated versions of the `original` files, for those that have one."""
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
    for key, value in about.texts.items():
        text = re.sub(f"(?m)^{key}: .*", f"{key}: {yaml_text.scalar(value)}", text)
    labels = r"(?<=- )[A-Z].*?(?=:)|(?<=name: )Switch.*?(?=\})"
    return re.sub(labels, lambda label: yaml_text.scalar(about.label(label[0])), text)
