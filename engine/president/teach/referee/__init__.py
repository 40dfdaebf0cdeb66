"""Settle an argument about one play, or about a few moves."""
