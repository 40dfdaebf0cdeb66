"""Quizzes, single questions, mixed tests and the review of missed questions."""
