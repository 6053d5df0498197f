"""Reaching into a database, to look at it or to move its clocks."""

import time
from contextlib import closing

from pharaohs_tomb.store.opening import open_database


def transact(database, work):
    with closing(open_database(str(database))) as opened:
        return opened.transact(work, write=True)


def query(database, sql, *args):
    return transact(database, lambda tx: tx.rows(sql, *args))


def execute(database, sql, *args):
    return transact(database, lambda tx: tx.run(sql, *args))


def set_race_clock(database, race, *, starts_in):
    """Moves a started race in time. Call it before anyone connects to its games."""
    starts_at = time.time() + starts_in

    def move(tx):
        tx.run("UPDATE races SET starts_at = ? WHERE id = ?", starts_at, race["id"])
        for player in race["players"]:
            sql = "UPDATE games SET starts_at = ?, ends_at = ? WHERE id = ?"
            tx.run(sql, starts_at, starts_at + race["seconds"], player["game"])

    transact(database, move)
