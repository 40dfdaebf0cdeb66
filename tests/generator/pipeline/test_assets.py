"""Scripts and styles are served smaller, and mean what they meant."""

import pytest

from president_site.pipeline.assets import minified


@pytest.mark.parametrize(
    ("name", "code", "kept"),
    [
        ("a.css", '/* why */\na::after {\n  content: "1 > 0.5";\n}\n', '"1 > 0.5"'),
        ("a.js", "// why\nconst text = `one = 1\n  // two`;\n", "`one = 1\n  // two`"),
    ],
)
def test_minifying_drops_comments_and_leaves_strings_alone(tmp_path, name, code, kept):
    (file := tmp_path / name).write_text(code)
    assert kept in minified(file) and "why" not in minified(file)
