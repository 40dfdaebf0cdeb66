"""The neural network that estimates a player's finishing place after each choice."""
