"""Trains the network of the bots and the coach by self-play: `python -m trainer`."""
