"""An evening, which is one session on the score pad: its format, its checks, and its link."""

from collections.abc import Collection
from typing import Any, NotRequired, TypedDict

from president.game.players import check_players
from president_site.model import links
from president_site.model.links import NamedRules, expect

MOST_NAMES = 20
"""How many people may take part in one evening, counting those who have left."""
LINK_VERSION = 2
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class PadRound(TypedDict):
    players: list[int]
    """The players who are dealt in, in ascending order."""
    out: list[int]
    """The players in the order that they were tapped as going out."""
    fouled: list[int]
    places: list[int]
    """The players, best first, once the round is over. They stay even if the rules change later."""
    stale: NotRequired[bool]
    """Set if the taps no longer give these places, as the rules or an earlier round changed."""


class Evening(TypedDict):
    names: list[str]
    """A player's number is their index in this list, so a newcomer is added at the end."""
    seats: list[int]
    """Everybody, clockwise."""
    resting: list[int]
    """Who is sitting out for now."""
    left: list[int]
    dealer: int
    """The dealer of round one."""
    rules: NamedRules
    lasts: int | None
    target: int | None
    began: int | None
    """The start, in milliseconds since 1970. None for an evening from version 1 of the format."""
    rounds: list[PadRound]


def present(evening: Evening) -> list[int]:
    """Who will be dealt into the next round."""
    away = {*evening["resting"], *evening["left"]}
    return [player for player in evening["seats"] if player not in away]


def check(evening: Evening) -> None:
    """Raise ValueError for an invalid player, count or date. Call this inside `links.reading`."""
    everybody = range(len(evening["names"]))
    if len(everybody) > MOST_NAMES or not evening["rounds"]:
        raise ValueError("too many names, or not even an empty round")
    _check_among(evening["seats"], everybody, every=True)
    _check_among([*evening["resting"], *evening["left"]], everybody)
    _check_among([evening["dealer"]], everybody)
    for number in evening["lasts"], evening["target"], evening["began"]:
        if number is not None and not 0 <= expect(int, number) < 10**15:
            raise ValueError("no count, and no date")
    for each in evening["rounds"]:
        check_players(len(each["players"]))
        _check_among(each["players"], everybody)
        _check_among(each["out"], each["players"])
        _check_among(each["fouled"], each["out"])
        _check_among(each["places"], each["players"], every=bool(each["places"]))


def _check_among(numbers: list[int], players: Collection[int], every: bool = False) -> None:
    named = {expect(int, number) for number in expect(list, numbers)}
    if len(named) < len(numbers) or not named <= set(players):
        raise ValueError("no such player, or one twice")
    if every and len(named) < len(players):
        raise ValueError("not everybody")


def to_link(evening: Evening) -> str:
    fields: dict[str, object] = {key: evening.get(key) for key in Evening.__annotations__}
    fields["rounds"] = [_pack_round(each) for each in evening["rounds"]]
    return links.pack(fields, LINK_VERSION)


def from_link(link: str) -> Evening:
    """Unpack and check a `#pad=` link. Call this inside `links.reading`."""
    data = links.unpack(link, LINK_VERSION)
    names = [links.read_name(name) for name in expect(list, data["names"])]
    if link.startswith("1."):
        data = _from_version_1(data)
    else:
        data["rounds"] = [_unpack_round(expect(str, text)) for text in expect(list, data["rounds"])]
    rules = links.read_rules(data["rules"]["rules"])
    evening: Evening = {
        "names": names,
        "seats": data["seats"],
        "resting": expect(list, data["resting"]),
        "left": expect(list, data["left"]),
        "dealer": data["dealer"],
        "rules": {"name": links.read_name(data["rules"]["name"]), "rules": rules.spelling},
        "lasts": data["lasts"],
        "target": data["target"],
        "began": data["began"],
        "rounds": data["rounds"],
    }
    check(evening)
    if not all(each["places"] for each in evening["rounds"][:-1]):
        raise ValueError("only the last round can be under way")
    return evening


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """Upgrade a version 1 link. It holds only finished rounds' places, and everybody played."""
    everybody = list(range(len(data["names"])))
    rounds = [
        {"players": everybody, "out": expect(list, places)[:-1], "fouled": [], "places": places}
        for places in expect(list, data["rounds"]) or [[]]
    ]
    return data | {"seats": everybody, "resting": [], "left": [], "began": None, "rounds": rounds}


def _pack_round(played: PadRound) -> str:
    """Write a round as "taps/places/players", with a letter a player and a capital for a foul.

    In "Ba/acb/", b fouled and then a went out. Only a round under way lists its players: "B//abc".
    """

    def letters(players: list[int]) -> str:
        return "".join(_LETTERS[player] for player in players)

    fouled = letters(played["fouled"])
    taps = "".join(each.upper() if each in fouled else each for each in letters(played["out"]))
    waiting = [] if played["places"] else played["players"]
    return f"{taps}/{letters(played['places'])}/{letters(waiting)}"


def _unpack_round(text: str) -> PadRound:

    def numbers(letters: str) -> list[int]:
        return [_LETTERS.index(letter.lower()) for letter in letters]

    taps, places, players = text.split("/")
    return {
        "players": sorted(numbers(places + players)),
        "out": numbers(taps),
        "fouled": numbers("".join(filter(str.isupper, taps))),
        "places": numbers(places),
    }
