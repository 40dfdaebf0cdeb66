""" "Find our rules": questions about how a table plays, which add up to its rules."""
