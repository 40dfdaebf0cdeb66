"""Work round Material's search and storage. Zensical's theme has much the same markup."""

import json
from html import escape
from pathlib import Path

from president.text.message import Message, say
from president_site.render.markup import Html

STORAGE_GUARD = Html("try{localStorage}catch{__md_get=()=>null;__md_set=()=>{}}")
"""Material's storage helpers throw where storage is blocked, which would break its search."""

STEMMERS = "assets/javascripts/lunr/"
_INDEX = "search/search_index.json"
_SEGMENTERS = {"ja": "tinyseg.js", "hi": "wordcut.js", "th": "wordcut.js"}


def label_search_dialog(html: str, use_our_search: bool) -> str:
    """Name the search dialog for screen readers, and flag it if our script is to take it over."""
    dialog, label = 'data-md-component="search" role="dialog"', say(Message("pages-search"))
    named = f'{dialog} aria-label="{escape(label)}"{" data-words" * use_our_search}>'
    return html.replace(f"{dialog}>", named, 1)


def search_entries(out: Path) -> list[dict[str, str]]:
    """The entries that the theme's own search index holds at this moment."""
    index = out / _INDEX
    return json.loads(index.read_bytes())["docs"] if index.is_file() else []


def stemmers_in_use(out: Path) -> set[str]:
    """The files under `STEMMERS`, a megabyte in all, that `setupSearchLanguages` will load."""
    languages = {
        language
        for index in out.rglob(_INDEX)
        for language in json.loads(index.read_bytes()).get("config", {}).get("lang", ())
    } - {"en"}
    scripts = (*languages, "stemmer.support", "multi") if languages else ()
    segmenters = {_SEGMENTERS[each] for each in languages & _SEGMENTERS.keys()}
    return {f"min/lunr.{name}.min.js" for name in scripts} | segmenters
