"""The practice table: a match against bots."""
