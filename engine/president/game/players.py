"""How many may play, and their names: "You", a default such as Ann, or an author's own."""

from president.game.errors import SetupError
from president.text.message import Message, Words

MIN_PLAYERS, MAX_PLAYERS = 3, 8
TABLE_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)

Player = Words

YOU = Message("you")
DEFAULT_NAMES: tuple[Player, ...] = tuple(Message(f"stand-in-{n + 1}") for n in range(MAX_PLAYERS))

_SPELLINGS = {player: f"@{n}" for n, player in enumerate(DEFAULT_NAMES, 1)} | {YOU: "You"}
_PLAYERS = {text: player for player, text in _SPELLINGS.items()}


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        limits = {"least": MIN_PLAYERS, "most": MAX_PLAYERS}
        raise SetupError(Message("wrong-player-count", players=players, **limits))


def spell_player(player: Player) -> str:
    """Write a player as quiz files, saves and links do, which is the same in every language."""
    return player if isinstance(player, str) else _SPELLINGS[player]


def read_player(text: str) -> Player:
    return _PLAYERS.get(text, text)
