"""Rates a player's performance in one round, allowing for the luck of the deal."""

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
"""Corrects a bias: the coach puts an average deal `EDGE * (players - 1)` places above halfway."""


def performance(place: int, dealt: float, players: int, rivals: str) -> int:
    """The rating that one round suggests. `dealt` is the place expected from the deal."""
    return round(RIVALS[rivals] + SPAN * ((dealt - place) / (players - 1) + EDGE))
