"""Read YAML files tolerantly, and keep the line and column of every value."""
