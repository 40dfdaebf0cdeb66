import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.browser.steps import answer, question
from tests.generator.helpers import PLUGIN, QUIZ, site_of, write

PASSWORD = "Made-up-for-this-test-4711-and-no-other"


@pytest.mark.journey
def test_an_unlocked_page_has_working_blocks_with_their_links_and_styles(visit, tmp_path):
    config = PLUGIN.replace("material}", "material, font: false}")
    encrypt = "  - search\n  - encryptcontent: {webcrypto: true, kdf_pow: 1}\n"
    write(tmp_path / "mkdocs.yml", f"{config}{encrypt}markdown_extensions: [attr_list]\n")
    write(tmp_path / "quizzes/pairs.yaml", QUIZ)
    write(tmp_path / "docs/index.md", "# Rules\n\n## Counting { #rule-wrong-count }\n")
    members = f"---\npassword: {PASSWORD}\n---\n# Members\n\n::quiz pairs\n\n::path\n"
    write(tmp_path / "docs/members.md", members)
    with serve(site_of(tmp_path)) as server:
        page = visit(server, "members/", is_mobile=True, has_touch=True)
        page.locator("#mkdocs-content-password").fill(PASSWORD)
        with page.expect_response("**/styles/progress.css") as styles:
            page.keyboard.press("Enter")
        assert styles.value.ok
        answer(asked := question(page, "nines"), right=False)
        expect(asked).to_have_attribute("data-answered", "wrong")
        asked.locator(".pr-choice").get_by_role("link", name="The rule").tap()
        expect(page).to_have_url(f"{server.url}#rule-wrong-count")
