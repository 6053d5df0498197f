"""The stored format. A released migration never changes: a new format is a further one."""

from collections.abc import Callable

from ..database import CannotOpen, Tx
from . import format_1, format_2, format_3, format_4
from .dialect import Dialect

MIGRATIONS: list[Callable[[Tx, Dialect], None]] = [
    format_1.migrate,
    format_2.migrate,
    format_3.migrate,
    format_4.migrate,
]


def refuse_newer(version: int, name: object) -> None:
    if version > len(MIGRATIONS):
        raise CannotOpen(
            f"{name} was written by a newer Pharaoh's Tomb (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). Upgrade, or restore a backup with the newer version."
        )


def is_old(version: int) -> bool:
    """0 is an empty database, which is not."""
    return 0 < version < len(MIGRATIONS)


def in_use_error(version: int, name: object) -> CannotOpen:
    return CannotOpen(
        f"{name} has format {version}, and an older server is still using it. Stop that server first: this "
        f"version needs format {len(MIGRATIONS)}, which that one can't serve. Nothing was changed."
    )


def migrate(tx: Tx, dialect: Dialect, version: int, to: int | None = None) -> int:
    """Brings a database from that version to the newest, or to `to`. Gives the new version."""
    wanted = MIGRATIONS[:to]
    for migration in wanted[version:]:
        migration(tx, dialect)
    return len(wanted)
