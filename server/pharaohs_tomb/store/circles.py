"""Circles and their members. A member who was removed keeps a row, marked as barred."""

from ..common.records import Player
from .database import Tx


def pass_on(tx: Tx, maker: Player, circle: int | None = None) -> None:
    """Leaves a player's circles, or one of them, in the care of the member of longest standing."""
    tx.run(
        f"""UPDATE circles SET maker = (
            SELECT player FROM members JOIN players ON players.key = player
            WHERE circle = circles.key AND player <> circles.maker AND barred = 0
            ORDER BY bot, members.key LIMIT 1)
        WHERE maker = ? {"AND key = ?" if circle else ""}""",
        *((maker.key, circle) if circle else (maker.key,)),
    )


def join_members(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Of two rows in one circle the earlier stays, but a membership outweighs a bar."""
    both = kept.key, absorbed.key
    tx.run(
        """DELETE FROM members WHERE key IN (SELECT key FROM (
            SELECT key, ROW_NUMBER() OVER (PARTITION BY circle ORDER BY barred, key) AS nth
            FROM members WHERE player IN (?, ?)) AS theirs WHERE nth = 2)""",
        *both,
    )
    tx.run("UPDATE members SET player = ? WHERE player = ?", *both)
