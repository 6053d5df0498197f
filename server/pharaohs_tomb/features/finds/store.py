"""A player's doors and stars, which triggers keep: see db/migrations/format_4/finds.py."""

from ...common.records import Player, StoredGame
from ...core.tables import CASCADE, Table
from ...db.database import Tx


def doors(tx: Tx, player: Player) -> int:
    sql = """SELECT COUNT(opened_by) + COALESCE((SELECT doors FROM level_doors WHERE player = ?), 0)
        FROM chamber_days WHERE player = ?"""
    return int(tx.value(sql, player.key, player.key))


def stars(tx: Tx, player: Player) -> int:
    """The sum of each date's best."""
    return int(tx.value("SELECT COALESCE(SUM(stars), 0) FROM chamber_days WHERE player = ?", player.key))


def gives_finds(tx: Tx, game: StoredGame) -> bool:
    """False too for a chamber that its player has opened in another game."""
    sql = """SELECT 1 FROM door_modes WHERE mode = ?
        AND NOT EXISTS (SELECT 1 FROM chamber_days WHERE player = ? AND day = ? AND opened_by <> ?)"""
    day = game.tomb.day if game.tomb.series == "short" else None
    return tx.row(sql, game.mode, game.player.key, day, game.key) is not None


def _merge_levels(tx: Tx, kept: Player, absorbed: Player) -> None:
    sql = """INSERT INTO level_doors SELECT ?, doors FROM level_doors WHERE player = ?
        ON CONFLICT (player) DO UPDATE SET doors = level_doors.doors + excluded.doors"""
    tx.run(sql, kept.key, absorbed.key)


def _merge_days(tx: Tx, kept: Player, absorbed: Player) -> None:
    sql = """INSERT INTO chamber_days SELECT ?, day, opened_by, stars FROM chamber_days WHERE player = ?
        ON CONFLICT (player, day) DO UPDATE
        SET opened_by = COALESCE(chamber_days.opened_by, excluded.opened_by),
            stars = CASE WHEN excluded.stars > chamber_days.stars
                THEN excluded.stars ELSE chamber_days.stars END"""
    tx.run(sql, kept.key, absorbed.key)


TABLES = [
    Table("door_modes"),
    Table("level_doors", _merge_levels, CASCADE),
    Table("chamber_days", _merge_days, CASCADE),
]
