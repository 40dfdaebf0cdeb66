"""Trains the bots' and the coach's judgement by self-play: `python -m trainer`."""
