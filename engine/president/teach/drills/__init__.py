"""Endless questions under any rules. Each wrong answer stands for one misconception."""
