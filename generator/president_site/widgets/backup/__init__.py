"""Export all of a visitor's work to a file, and import such a file."""
