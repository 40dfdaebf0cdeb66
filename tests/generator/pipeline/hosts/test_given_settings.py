"""The settings are those that MkDocs has, however it got them."""

import sys
from pathlib import Path

import pytest

from tests.generator.helpers import (
    CONFIG,
    PLUGIN,
    QUIZ,
    assert_mistakes,
    mkdocs,
    run,
    site_settings,
    spawn,
    write,
)

pytestmark = pytest.mark.usefixtures("club")

GROUP = "  - group:\n      enabled: {}\n      plugins:\n        - president: {}\n"
PUB = "{presets: {pub: {name: No, preset: classic, jokers: 2}}, table: pub}"
HOOK = """\
def on_config(config):
    config.plugins["president"].config["table"] = {"preset": "classic", "jokers": 2}
"""
TWO_JOKERS = {"preset": "classic", "jokers": "2"}


def opening():
    site = site_settings("site/index.html")
    return site["presets"][site["opening"]]


@pytest.mark.parametrize(
    "config",
    [
        CONFIG + GROUP.format("true", PUB),
        CONFIG + GROUP.format("!ENV [NOT_SET, yes]", PUB) + GROUP.format("false", "{table: party}"),
        CONFIG + "  - president: {table: {preset: !ENV CLUB_RULES, jokers: !ENV [NOT_SET, 2]}}\n",
        CONFIG + "  - president: {enabled: true, table: {preset: classic, jokers: 2}}\n",
        "INHERIT: base.yml\nplugins: {president: {table: {jokers: 2}}}\n",
    ],
)
@pytest.mark.parametrize("host", ["mkdocs", "zensical"])
@pytest.mark.slow
def test_the_table_opens_with_the_rules_that_were_given(config, host, monkeypatch):
    monkeypatch.setenv("CLUB_RULES", "classic")
    write("base.yml", CONFIG + "  president: {table: {preset: classic}}\n")
    write("mkdocs.yml", config)
    result = run("build", "--with", host)
    assert result.code == 0, result.text
    assert opening()["rules"] == TWO_JOKERS


def test_a_hook_may_set_them():
    write("mkdocs.yml", PLUGIN + "hooks: [choose.py]\n")
    write("choose.py", HOOK)
    assert run("build").code == 0
    assert opening()["rules"] == TWO_JOKERS


def test_they_may_come_from_no_file_at_all():
    Path("mkdocs.yml").unlink()
    config = f"{CONFIG}  - president: {PUB}\n".encode()
    result = spawn(sys.executable, "-m", "mkdocs", "build", "-f", "-", input=config)
    assert result.code == 0, result.text
    assert opening()["rules"] == TWO_JOKERS


def test_a_group_gives_its_presets_to_a_file_checked_alone_and_keeps_names_as_typed():
    write("mkdocs.yml", CONFIG + GROUP.format("true", PUB))
    write("quizzes/pairs.yaml", "rules: pub\n" + QUIZ)
    assert run("check", "quizzes/pairs.yaml").code == mkdocs("build", "--strict").code == 0
    assert opening()["name"] == "No"


def test_a_mistake_in_a_group_has_its_line():
    write("mkdocs.yml", CONFIG + GROUP.format("true", "{table: clasic, ofline: true}"))
    assert_mistakes(run("check"), ("clasic", "mean 'classic'"), ("ofline", "mean 'offline'"))


@pytest.mark.parametrize("host", ["mkdocs", "zensical"])
def test_a_plugin_that_is_switched_off_builds_nothing(host):
    write("mkdocs.yml", CONFIG + GROUP.format("false", PUB))
    result = run("build", "--with", host)
    assert result.code == 2 and "switch it on" in result.text
    assert not Path("site").exists()
