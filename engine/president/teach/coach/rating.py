"""What one round says of a player's strength, once the luck of the deal is taken out."""

RIVALS = {
    "easy": 1000,
    "rash": 1080,
    "steady": 1200,
    "hoarder": 1210,
    "tidy": 1270,
    "eager": 1290,
    "expert": 1460,
}
"""Each bot's rating, fitted to `benchmarks.ratings`. `steady` is 1200 by definition."""
SPAN = 1500
"""The points between always coming last and always coming first."""
EDGE = 0.08
"""From an average deal the coach expects to beat par, by this share of the table."""


def performance(place: int, dealt: float, players: int, rivals: str) -> int:
    """`dealt` is the place to expect from the deal. One round says little: average many."""
    return round(RIVALS[rivals] + SPAN * ((dealt - place) / (players - 1) + EDGE))
