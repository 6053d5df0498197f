"""Who has a race open, and on which server. It is written when that changes, and never in between."""

from collections.abc import Iterable

from .database import Tx
from .races import Seat


def arrive(tx: Tx, seats: Iterable[Seat], server: str) -> None:
    for seat in seats:
        tx.queue("UPDATE seats SET present_on = ? WHERE key = ?", server, seat.key)


def leave(tx: Tx, seats: Iterable[Seat]) -> None:
    for seat in seats:
        tx.queue("UPDATE seats SET present_on = NULL, present_until = ? WHERE key = ?", tx.now, seat.key)


def clear_for_dead_servers(tx: Tx, this_server: str) -> None:
    stranded = "present_on <> ? AND present_on NOT IN (SELECT id FROM servers)"
    sql = f"SELECT DISTINCT id FROM seats JOIN races ON races.key = race WHERE {stranded}"
    if race_ids := [race_id for (race_id,) in tx.rows(sql, this_server)]:
        tx.run(f"UPDATE seats SET present_on = NULL, present_until = ? WHERE {stranded}", tx.now, this_server)
        tx.announce(*race_ids)
