"""Blocks that show cards, rank ladders and tables of facts about a set of rules."""
