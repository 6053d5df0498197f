"""How much each player has played, and when, which tells duplicates apart."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common.records import Player
from ...db.database import Tx, marks
from ..feature import FEATURES
from .messages import Roster, RosterEntry, named

_NEWEST_GAMES = 30


class Entry(NamedTuple):
    id: str
    name: str
    bot: bool
    games: int
    played_at: float | None
    key: int


def _entries(tx: Tx, condition: str, *args: object) -> list[Entry]:
    sql = f"""SELECT players.id, name, bot, COUNT(DISTINCT games.key), MAX(played_at), players.key
        FROM players LEFT JOIN seats ON seats.player = players.key
        LEFT JOIN games ON games.key = game AND begun_at IS NOT NULL
        WHERE {condition} GROUP BY players.key ORDER BY COALESCE(MAX(played_at), 0) DESC, players.key"""
    return [Entry(id_, name, bool(bot), *played) for id_, name, bot, *played in tx.rows(sql, *args)]


def everyone(tx: Tx) -> list[Entry]:
    """Every player but the server's own bots, the latest to play first."""
    bots = {key for feature in FEATURES for key in feature.house_bots(tx)}
    seated_bots = "SELECT player FROM seats WHERE strength IS NOT NULL AND player IS NOT NULL"
    return [entry for entry in _entries(tx, f"players.key NOT IN ({seated_bots})") if entry.key not in bots]


def entry_of(tx: Tx, player_key: int) -> Entry:
    return _entries(tx, "players.key = ?", player_key)[0]


def last_played(tx: Tx, player_keys: Sequence[int]) -> dict[int, float | None]:
    """When each last played. Only their newest games and the current one are read, however many they have."""
    sql = f"""SELECT key, (
        SELECT MAX(played_at) FROM games WHERE begun_at IS NOT NULL AND games.key IN (
            SELECT game FROM current_games WHERE player = players.key UNION ALL SELECT game FROM (
                SELECT game FROM seats JOIN games ON games.key = game
                WHERE player = players.key AND begun_at IS NOT NULL ORDER BY game DESC LIMIT {_NEWEST_GAMES}
            ) AS newest))
        FROM players WHERE key IN ({marks(player_keys)})"""
    return dict(tx.rows(sql, *player_keys)) if player_keys else {}


def roster(tx: Tx, players: Sequence[Player], barred: Sequence[Player]) -> Roster:
    played_at = last_played(tx, [player.key for player in (*players, *barred)])

    def entry(player: Player) -> RosterEntry:
        return {**named(player), "played_at": played_at.get(player.key)}

    return {"players": list(map(entry, players)), "barred": list(map(entry, barred))}
