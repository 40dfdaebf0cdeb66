"""The public names of the solver, which gives exact answers with all cards face up."""

from president.bots.solver import TooHard, defence, interruption, winning_moves, wins

__all__ = ["TooHard", "defence", "interruption", "winning_moves", "wins"]
