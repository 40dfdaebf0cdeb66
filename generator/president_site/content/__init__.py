"""Quiz files: read, typed, and proved by the engine."""
