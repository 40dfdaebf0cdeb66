"""A translated page keeps its original's blocks, cards and addresses."""

from pathlib import Path

import pytest

from president_site.content.translation import pages
from president_site.content.translation.pages import PageText
from tests.generator.helpers import edited, write

pytestmark = pytest.mark.usefixtures("folder")

ORIGINAL = """\
---
description: The goal.
---

# The goal

The :cards[2S] beats the :cards[AS].

## *Your* [turn](a.md)

::quiz goal

```text
## No heading
::quiz shown
```

Your turn
---------

Write `:cards[9H]`.
"""
GERMAN = """\
---
description: Das Ziel.
original: brmfhgph
---

# Das Ziel

Das :cards[AS] verliert gegen die :cards[2S].

## Du bist dran { #your-turn }

::quiz goal

## Noch mal { #your-turn_1 }
"""


def compared(german=GERMAN, original=ORIGINAL, left=()):
    write("docs/goal.md", original)
    write("de/goal.md", german)
    return pages.compare(Path("docs"), Path("de"), ["goal.md"], left)


def test_rewrapping_or_saving_on_windows_changes_nothing():
    rewrapped = edited(ORIGINAL, " beats ", "\nbeats ")
    as_saved = (text.replace("\n", "\r\n").encode("utf-8-sig") for text in (GERMAN, rewrapped))
    assert compared(*as_saved) == ([], [])


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("original: brmfhgph\n", "", 1, "Add 'original: brmfhgph'"),
        ("brmfhgph", "bbbbbbbb", 3, "then write 'original: brmfhgph'"),
        (":cards[2S]", ":cards[KS]", 8, "has ':cards[2S]' (its line 7), not ':cards[KS]'"),
        ("::quiz goal\n", "", 1, "has '::quiz goal' (its line 11), and this page lacks it"),
        ("::quiz goal\n", "::quiz goal\n::table\n", 13, "'::table' is one more"),
        (" { #your-turn }", "", 10, "Write: Du bist dran { #your-turn }"),
        ("## Noch mal { #your-turn_1 }\n", "", 1, "Put { #your-turn_1 } after the heading"),
    ],
)
def test_a_difference_is_a_warning(old, new, line, words):
    (warning,) = compared(edited(GERMAN, old, new)).warnings
    assert (warning.path, warning.line) == (Path("de/goal.md"), line)
    assert words in warning.message


def test_a_page_with_no_original_is_a_warning():
    write("de/gaol.md", GERMAN)
    (warning,) = compared().warnings
    assert "Did you mean 'goal.md'?" in warning.message


@pytest.mark.parametrize("original", [ORIGINAL, ORIGINAL[ORIGINAL.index("# The") :]])
def test_a_starting_point_is_untranslated_until_it_is_written_over(original):
    copy = PageText(write("docs/goal.md", original)).starting_point()
    for now in original, f"{original}\nMore.\n":
        warnings, (untranslated,) = compared(copy, now)
        assert (warnings, untranslated.path) == ([], Path("docs/goal.md"))
    assert compared(copy, original, left=["go"]) == ([], [])
    assert compared(copy.replace("Your", "Dein"), original) == ([], [])
