"""Check each kind of question and example against the engine."""
