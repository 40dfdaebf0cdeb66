"""Endless questions on whichever rules a visitor picks."""
