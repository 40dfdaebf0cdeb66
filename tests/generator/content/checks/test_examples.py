"""Examples, played through the engine step by step."""

from president_site.content.library import Library

LATE_TRY = """\
examples:
  - id: late
    title: Too late
    hands: {Ann: 9H, Ben: QS, Cat: 7C AD}
    steps:
      - {player: Ann, play: 9H}
      - {player: Ben, play: QS}
      - {player: Cat, try: AD, because: round-over}
"""


def test_a_try_after_the_round_names_the_player_who_makes_it(tmp_path):
    (tmp_path / "late.yaml").write_text(LATE_TRY)
    library = Library()
    library.add(tmp_path)
    assert str(library.entries["late"].proved.frames[-1].label) == "Cat tries an ace"
