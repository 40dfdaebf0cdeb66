"""Example tricks to step through, and questions shown with their answers."""
