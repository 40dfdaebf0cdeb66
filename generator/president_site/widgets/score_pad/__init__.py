"""Keep the score of an evening played with real cards."""
