"""The manual, whose tables and code no other page has."""

import pytest
from axe_playwright_python.sync_playwright import Axe


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_links_stand_out_and_code_is_legible_on_every_page(visit, site, scheme):
    page = visit(site, color_scheme=scheme)
    files = sorted(site.folder.glob("manual/**/index.html"))
    assert files
    found = []
    for path in (file.relative_to(site.folder).as_posix() for file in files):
        page.goto(site.url + path)
        result = Axe().run(page, options={"runOnly": ["link-in-text-block", "color-contrast"]})
        found += [(path, each["id"]) for each in result.response["violations"]]
    assert found == []
