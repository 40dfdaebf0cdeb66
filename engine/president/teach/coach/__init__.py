"""Hints, reviews and training. The coach is deterministic, and sees only the player's view."""
