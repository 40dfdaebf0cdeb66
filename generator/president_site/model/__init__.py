"""Checked questions, examples and games, as plain data."""
