"""Show how two sets of rules differ, with a small position for each difference."""
