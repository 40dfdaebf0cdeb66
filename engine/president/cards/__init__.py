"""Cards, their notation and names, and the moves made of them."""
