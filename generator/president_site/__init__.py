"""Build a site that teaches President. Use it through `president-site` or the MkDocs plugin."""
