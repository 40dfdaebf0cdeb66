"""What a visitor does in the rules editor."""

RULES = {"preset": "classic", "jokers": "2", "powers": "3S on-joker clears; 9 turns"}
MINE = {"name": "Mine", "rules": RULES}


def unfold(page, *sections):
    for section in sections:
        page.locator("summary").get_by_text(section, exact=True).click()


def field(page, name):
    return page.locator(f"[data-field={name}]")
