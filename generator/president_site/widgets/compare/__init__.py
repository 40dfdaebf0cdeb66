"""How two sets of rules differ."""
