"""What a visitor does with a backup."""

import json

from tests.browser.steps import (
    hand,
    phase,
    press,
    take_turn,
)


def export(page, sample):
    page.goto(sample.url + "progress/")
    page.wait_for_selector("pr-backup[data-ready]")
    with page.expect_download() as download:
        press(page, "Export")
    return json.loads(download.value.path().read_bytes())


def file_of(backup):
    return {"name": "b.json", "mimeType": "application/json", "buffer": json.dumps(backup).encode()}


def take(page, sample, backup):
    """Import a file, and return what the page says of it."""
    page.goto(sample.url + "progress/")
    page.wait_for_selector("pr-backup[data-ready]")
    page.locator("input[type=file]").set_input_files(file_of(backup))
    return page.wait_for_selector("pr-backup [role=status]").inner_text()


def move(page, sample):
    page.goto(sample.url + "table/")
    phase(page)
    take_turn(page)
    phase(page)
    return hand(page)
