"""What describes this installation: its id, the host's stored settings, and which servers are alive."""

import os
from typing import Literal

from .database import Tx

# More than a move writes, so that a nearly full disk fails the probe too.
_PROBE_BYTES = 16 * 1024


def site_id(tx: Tx) -> str:
    return str(tx.value("SELECT id FROM site"))


def probe(tx: Tx) -> None:
    """Writes some meaningless bytes, to check that the database takes writes."""
    tx.run("UPDATE site SET probe = ?", os.urandom(_PROBE_BYTES))


Setting = Literal["private", "addresses"]
"""`private` is the host's choice, and `addresses` describes the server that started last."""


def setting(tx: Tx, name: Setting) -> str:
    """Empty if it is not set."""
    return str(tx.value("SELECT value FROM site_settings WHERE name = ?", name) or "")


def put_setting(tx: Tx, name: Setting, value: str) -> None:
    tx.run(
        "INSERT INTO site_settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        name,
        value,
    )


PRIVATE_MARK = b"private"
"""Left as the probe of a format that has no settings. The upgrade reads it."""


def is_private_in(tx: Tx, version: int) -> bool:
    """Whether a database of any format is of a site that this version would serve as private."""
    if version >= 3:
        sql = "SELECT 1 FROM site_settings WHERE name IN ('private', 'invite_only') AND value = 'on'"
        return bool(tx.row(sql))
    is_marked = tx.row("SELECT 1 FROM site WHERE probe = ?", PRIVATE_MARK)
    return bool(is_marked or (version == 2 and tx.row("SELECT 1 FROM invitations")))


def make_private_in(tx: Tx, version: int) -> None:
    if version >= 3:
        put_setting(tx, "private", "on")
    else:
        tx.run("UPDATE site SET probe = ?", PRIVATE_MARK)


def addresses(tx: Tx) -> list[str]:
    """Where the server that started last is reached, the likeliest first. Empty before the first start."""
    return setting(tx, "addresses").split()


def keep_alive(tx: Tx, server: str, seconds: float) -> bool:
    """Renews a server's entry and removes the dead ones. Tells whether it was still listed."""
    known = tx.run("UPDATE servers SET alive_until = ? WHERE id = ?", tx.now + seconds, server)
    if not known:
        tx.run("INSERT INTO servers VALUES (?, ?)", server, tx.now + seconds)
    dead = tx.rows(
        """DELETE FROM servers WHERE id IN (
        SELECT id FROM servers WHERE alive_until <= ? FOR UPDATE SKIP LOCKED) RETURNING id""",
        tx.now,
    )
    for (name,) in dead:
        tx.run("DELETE FROM followers WHERE server = ?", name)
    return bool(known)
