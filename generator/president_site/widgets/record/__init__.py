"""A player's rating, mistakes, daily deals and past matches."""
