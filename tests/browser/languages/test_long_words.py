"""German words are long, and a phone is narrow."""

from president import Position, Rules
from president.game.players import DEFAULT_NAMES, YOU
from president_site.model.links import pack
from president_site.model.saved_game import Start
from tests.browser.steps import QUICK, phase, play_round

MISFITS = """() => {
  const found = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push(`The page is ${scrollWidth} wide.`);
  const UNSEEN = ".pr-speaker, .pr-card, .pr-holds, select, textarea, pre, svg";
  for (const block of document.querySelectorAll(".pr-block, .pr-toast")) {
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement: parent } = texts.currentNode;
      if (parent.closest(UNSEEN) || !parent.checkVisibility({ visibilityProperty: true })) continue;
      for (const { 0: word, index } of data.matchAll(/[^\\s\\u00ad\\u2013/-]+/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const { left, right } = range.getBoundingClientRect();
        const tops = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (tops.size > 1) found.push(`'${word}' is broken in '${parent.className}'.`);
        for (let box = parent; box !== block.parentElement; box = box.parentElement) {
          const { display, overflowX, position } = getComputedStyle(box);
          const edge = box.getBoundingClientRect();
          if (display === "contents") continue;
          if (overflowX === "auto" && !box.matches("dialog")) break; // It is meant to scroll.
          if (left < edge.left - 2 || right > edge.right + 2) {
            found.push(`'${word}' sticks out of '${box.className || box.localName}'.`);
            break;
          }
          if (position === "fixed") break;
        }
      }
    }
  }
  return [...new Set(found)];
}"""

"""A page that scrolls sideways, and each word of ours that is cut, broken or out of its box."""


def test_german_pages_fit_a_phone(visit, site):
    page = visit(site, "de/")
    for path in "learn/going-out", "quizzes/legal-plays", "rules":
        page.goto(f"{site.url}de/{path}/")
        page.wait_for_load_state("networkidle")
        assert (path, page.evaluate(MISFITS)) == (path, [])


def test_a_full_german_table_fits_a_phone_with_every_title(visit, site):
    hands = ["JC QC", "7C", "8C", "9C", "10C", "KC", "AC", "7D"]
    position = Position.setup(Rules.preset(), hands, last_places=range(8))
    start = Start.of(position, [YOU, *DEFAULT_NAMES[1:]], False).to_json()
    game = pack({"start": start, "moves": [], "you": 0, "seed": 7, "rounds": 2})
    page = visit(site, f"de/play/#game={game}", stored=QUICK)
    phase(page)
    assert page.locator("pr-table .pr-hand .pr-card").all_inner_texts() == ["B", "D"]
    assert "Teller\N{SOFT HYPHEN}wäscher" in page.locator("pr-table .pr-title").all_inner_texts()
    assert page.evaluate(MISFITS) == []
    play_round(page)
    assert "Vize-Tellerwäscher" in page.locator(".pr-standings").inner_text()
    assert page.evaluate(MISFITS) == []
