""" "Find our rules": work out a table's rules by asking its players what happens there."""
