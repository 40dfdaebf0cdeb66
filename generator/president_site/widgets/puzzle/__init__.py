"""Puzzles: go out first, against rivals who defend as well as they can."""
