"""Tombs: the seeds and starting positions that games are played in."""

from ..common.records import Tomb
from ..modes.mode import NewTomb
from ..rules.game import RULES_VERSION
from .codec import pack_state
from .database import Row, Tx, marks

_FIELDS = ("key", "mode", "seed", "relaxed", "start", "day", "race", "seconds", "puzzle")
COLUMNS = ", ".join(f"tombs.{name}" for name in _FIELDS)


def tomb_from(row: Row) -> Tomb:
    key, mode, seed, relaxed, *rest = row
    return Tomb(key, mode, seed, bool(relaxed), *rest)


def add(tx: Tx, mode: str, new: NewTomb) -> Tomb:
    start = new.start
    values = (
        new.mode or mode,
        start.seed,
        int(start.relaxed),
        pack_state(start),
        new.day,
        new.race,
        new.seconds,
        new.puzzle,
    )
    sql = f"INSERT INTO tombs ({', '.join(_FIELDS[1:])}, rules) VALUES ({marks(values)}, ?) RETURNING key"
    return tomb_from((tx.value(sql, *values, RULES_VERSION), *values))


def of_day(tx: Tx, day: str) -> Tomb | None:
    row = tx.row(f"SELECT {COLUMNS} FROM tombs WHERE day = ?", day)
    return tomb_from(row) if row else None
