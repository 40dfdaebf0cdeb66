"""The tool that shows how two sets of rules differ."""
