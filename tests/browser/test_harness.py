"""The tests' own web server, which must never make a browser show an outdated file."""

import os

from tests.browser.harness import serve


def test_a_page_that_changes_within_one_second_is_shown_anew(browser, tmp_path):
    with serve(tmp_path) as server, browser.new_page() as page:
        for text in "old", "old", "new":
            (tmp_path / "index.html").write_text(text)
            os.utime(tmp_path / "index.html", (1e9, 1e9))
            page.goto(server.url)
            assert page.inner_text("body") == text
