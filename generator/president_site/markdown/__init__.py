"""Markdown pages: the blocks in them, and the links between them."""
