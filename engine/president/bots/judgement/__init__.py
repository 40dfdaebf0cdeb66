"""The learned judgement: the place to expect after each choice, from one player's view."""
