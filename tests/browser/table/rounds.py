"""Stated rounds that several tests play."""

from tests.browser.steps import table_link

BLUNDER = table_link(["7C 2S", "KD", "9H AH"])
