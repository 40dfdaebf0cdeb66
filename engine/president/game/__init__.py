"""Rounds and matches: who holds what, and whose turn it is."""
