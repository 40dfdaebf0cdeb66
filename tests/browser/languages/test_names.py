"""The scripts clean names exactly as Python does."""

import json
import random
import unicodedata

import pytest

from president.text.tidying import tidy

TIDY = """async (texts) => {
  const { tidyName } = await import("./assets/president/web/common/names.js");
  return JSON.parse(texts).map(tidyName);
}"""
SHORTEN = """async (text) => {
  const { shortened } = await import("./assets/president/web/common/names.js");
  return [2, 3, 4].map((most) => shortened(text, most));
}"""


@pytest.mark.journey
def test_scripts_tidy_a_name_as_python_does(visit, sample):
    characters = map(chr, [*range(0x20000), *range(0xE0000, 0xE0200)])
    unseen = [c for c in characters if unicodedata.category(c) in ("Cc", "Cf", "Zs", "Zl", "Zp")]
    mixed, chance = [*"eر👩 \n\u0308\u200b\u200c\u200d\ufe0f\ufeff\ud83d"], random.Random(1)
    texts = [f"{each}a{each}b {each}" for each in unseen]
    texts += ["".join(chance.choices(mixed, k=6)) for _ in range(2000)]
    assert visit(sample).evaluate(TIDY, json.dumps(texts)) == [*map(tidy, texts)]


def test_a_name_is_never_cut_inside_a_character(visit, sample):
    assert visit(sample).evaluate(SHORTEN, "ab👩c") == ["ab", "ab", "ab👩"]
