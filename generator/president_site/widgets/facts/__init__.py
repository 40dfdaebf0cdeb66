"""Cards, rank ladders and tables of what the engine knows about some rules."""
