"""The `president-site` command."""
