from tests.browser.harness import serve
from tests.browser.steps import question
from tests.generator.helpers import PLUGIN, site_of, write

QUIZ = """\
questions:
  - id: deck
    ask: text
    prompt: How many cards has a Skat deck?
    answers:
      - {text: None of the above, right: true}
      - {text: 24, right: false}
      - {text: 36, right: false}
      - {text: 48, right: false}
      - {text: 52, right: false}
"""


def test_none_of_the_above_stays_last_while_the_others_are_shuffled(visit, tmp_path):
    write(tmp_path / "mkdocs.yml", PLUGIN.replace("material}", "material, font: false}"))
    write(tmp_path / "docs/index.md", "::question deck\n")
    write(tmp_path / "quizzes/deck.yaml", QUIZ)
    with serve(site_of(tmp_path)) as server:
        page, orders = visit(server, is_mobile=True, has_touch=True), set()
        for _ in range(8):
            orders.add(tuple(question(page, "deck").locator("label").all_inner_texts()))
            page.reload()
    assert len(orders) > 1 and {order[-1] for order in orders} == {"None of the above"}
