"""Find a table's rules by asking what happens there."""
