"""What one round says of a player's strength, once the luck of the deal is taken out."""

RIVALS = {
    "easy": 950,
    "rash": 1050,
    "steady": 1200,
    "hoarder": 1250,
    "eager": 1330,
    "tidy": 1350,
    "expert": 1480,
}
"""Each bot's rating, as `benchmarks.ratings` fits it. `steady` is 1200 by definition."""
SPAN = 1500
"""The points between always coming last and always coming first."""


def performance(place: int, dealt: float, players: int, rivals: str) -> int:
    """`dealt` is the place to expect from the deal. One round says little: average many."""
    return round(RIVALS[rivals] + SPAN * (dealt - place) / (players - 1)) + OFFSET


OFFSET = 0
