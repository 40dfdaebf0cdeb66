"""Read YAML files as people save them, and keep the line of every value."""
