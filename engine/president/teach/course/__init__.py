"""What a course is made of: statements to judge, goals, puzzles and the guided round."""
