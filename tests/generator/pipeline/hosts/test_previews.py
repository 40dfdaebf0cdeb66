"""What a chat app finds when it looks at a link."""

import struct
from html.parser import HTMLParser
from pathlib import Path

import pytest

from president_site.pipeline.previews import LONGEST
from tests.generator.helpers import PLUGIN, run, write

URL = "https://example.org/club/"
ABOUT = f"site_url: {URL}\nsite_description: Cards & tea\n"
AWKWARD = 'Say "pass" <b> & go'
LATE_TAGS = """
def on_post_page(output, **_):
    return output.replace("</head>", "<meta content=theirs.png property=og:image></head>")
"""


@pytest.fixture(params=["mkdocs", "zensical"])
def build(request, club):
    def built():
        result = run("build", "--with", request.param)
        assert result.code == 0, result.text

    return built


def tags(page):
    found = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attrs):
            given = dict(attrs)
            key = given.get("property") or given.get("name") or ""
            if tag == "meta" and key.startswith(("og:", "twitter:")):
                assert key not in found
                found[key] = given["content"]

    Reader().feed(Path(page).read_text("utf-8"))
    return found


def test_a_page_is_described_by_its_author_or_its_opening_or_the_site(build):
    write("mkdocs.yml", ABOUT + PLUGIN + "      offline: true\n")
    write("docs/é tea.md", f"---\ndescription: '{AWKWARD}'\n---\n# Q & A\n\nNot this.\n")
    write("docs/prose.md", "# Prose\n\n::quiz pairs\n\nLead *low*,\nlike :cards[9H 9S] & co.\n")
    write("docs/long.md", "# Long\n\n" + "word " * 100)
    build()
    assert tags("site/é tea/index.html") == {
        "og:type": "website",
        "og:site_name": "Club",
        "og:title": "Q & A - Club",
        "og:description": AWKWARD,
        "og:url": f"{URL}%C3%A9%20tea/",
        "og:image": f"{URL}link-preview.png",
        "og:image:width": "1200",
        "og:image:height": "630",
        "twitter:card": "summary_large_image",
    }
    assert tags("site/prose/index.html")["og:description"] == "Lead low, like two nines & co."
    long = tags("site/long/index.html")["og:description"]
    assert long.endswith(" word…") and len(long) <= LONGEST
    home = tags("site/index.html")
    assert (home["og:description"], home["og:url"]) == ("Cards & tea", URL)
    assert struct.unpack(">II", Path("site/link-preview.png").read_bytes()[16:24]) == (1200, 630)
    assert "link-preview" not in Path("site/sw.js").read_text("utf-8")


def test_an_own_picture_and_an_address_that_is_known_only_when_publishing(build, monkeypatch):
    write("mkdocs.yml", "site_url: !ENV SITE_URL\n" + PLUGIN + "      offline: true\n")
    write("docs/link-preview.png", b"ours")
    write("docs/more.md", "# More\n")
    monkeypatch.delenv("SITE_URL", raising=False)
    build()
    found = tags("site/more/index.html")
    assert found["og:image"] == "../link-preview.png"
    assert not {"og:url", "og:description", "og:image:width"} & found.keys()
    monkeypatch.setenv("SITE_URL", URL.removesuffix("/"))
    build()
    assert tags("site/more/index.html")["og:image"] == f"{URL}link-preview.png"
    assert Path("site/link-preview.png").read_bytes() == b"ours"
    assert "link-preview" not in Path("site/sw.js").read_text("utf-8")


def test_a_templates_own_tags_stand(build):
    write("mkdocs.yml", PLUGIN.replace("material", "material, custom_dir: own"))
    head = '{% block extrahead %}<meta property="og:title" content="Mine">{% endblock %}'
    write("own/main.html", '{% extends "base.html" %}' + head)
    build()
    assert tags("site/index.html").items() > {("og:title", "Mine"), ("og:site_name", "Club")}


def test_a_picture_that_a_later_plugin_gives_stands_without_our_size(club):
    write("mkdocs.yml", "hooks: [social.py]\n" + PLUGIN)
    write("social.py", LATE_TAGS)
    assert run("build").code == 0
    found = tags("site/index.html")
    assert found["og:image"] == "theirs.png" and "og:image:width" not in found


def test_each_language_has_its_own_address_and_words(club):
    languages = "[{locale: en, name: English, default: true}, {locale: de, name: Deutsch}]"
    write("mkdocs.yml", f"{ABOUT}{PLUGIN}      offline: true\n  - i18n: {{languages: {languages}}}")
    write("docs/index.de.md", "# Start\n\nWillkommen.\n")
    assert run("build").code == 0
    english, german = tags("site/index.html"), tags("site/de/index.html")
    assert (english["og:url"], german["og:url"]) == (URL, f"{URL}de/")
    assert (english["og:description"], german["og:description"]) == ("Cards & tea", "Willkommen.")
    assert english["og:image"] == german["og:image"] == f"{URL}link-preview.png"
    assert "link-preview" not in Path("site/sw.js").read_text("utf-8")
