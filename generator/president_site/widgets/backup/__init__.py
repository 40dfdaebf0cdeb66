"""Save all of a visitor's work to a file, and take such a file in."""
