"""Endless "What would you play?" questions, fresh or from your own mistakes."""
