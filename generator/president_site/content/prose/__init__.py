"""Read the prose of questions and examples, and warn where it contradicts their cards."""
