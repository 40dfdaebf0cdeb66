"""The coach's review of a finished round."""
