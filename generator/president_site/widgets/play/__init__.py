"""A button that leads from a page to a game at the practice table."""
