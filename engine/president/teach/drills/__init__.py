"""Generate practice questions for any rules. Each wrong answer reflects one misconception."""
