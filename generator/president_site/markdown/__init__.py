"""Markdown pages: the blocks in them, and the extension that draws those."""
