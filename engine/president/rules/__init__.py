"""Options, presets, and the judge that applies them to a play."""
