"""One trick to win on a home page, played without loading the engine."""
