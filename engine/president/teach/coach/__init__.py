"""Hints, reviews and training. The coach sees only the player's view, and always says the same."""
