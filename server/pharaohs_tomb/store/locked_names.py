"""Names that nobody may take."""

from ..common.names import skeleton_of
from .database import Tx


def has(tx: Tx, name: str) -> bool:
    return bool(tx.row("SELECT 1 FROM locked_names WHERE skeleton = ?", skeleton_of(name)))


def add(tx: Tx, name: str) -> None:
    tx.run("INSERT INTO locked_names VALUES (?) ON CONFLICT DO NOTHING", skeleton_of(name))


def remove(tx: Tx, name: str) -> bool:
    return bool(tx.run("DELETE FROM locked_names WHERE skeleton = ?", skeleton_of(name)))
