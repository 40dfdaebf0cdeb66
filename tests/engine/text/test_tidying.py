import pytest

from president.text.tidying import tidy

ENGLAND = "🏴" + "".join(chr(0xE0000 + ord(each)) for each in "gbeng\x7f")


@pytest.mark.parametrize(
    "text",
    [
        "نایب\u200cرئیس",
        "👩\u200d👩\u200d👧",
        "❤\ufe0f",
        ENGLAND,
        "അവന്\u200d",
        "ᠬᠠᠷ\u180eᠠ",
        "\U0001faff",
    ],
)
def test_joiners_and_emoji_newer_than_python_are_kept(text):
    assert tidy(text) == text


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [
        ("\ufeff Ann\u200b\xa0\n Lee\u202e ", "Ann Lee"),
        ("Zoe\u200b\u0308", "Zoë"),
        ("\u200c \u200d", ""),
        ("Ann \u200c Lee\ud83d", "Ann Lee"),
    ],
)
def test_what_cannot_be_seen_is_dropped(typed, tidied):
    assert tidy(typed) == tidied
