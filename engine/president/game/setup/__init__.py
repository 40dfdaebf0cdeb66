"""Positions that somebody states, and whether they could arise in a game."""
