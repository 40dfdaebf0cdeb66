"""What helps a learner: the coach, drills, puzzles, comparisons and rulebooks."""
