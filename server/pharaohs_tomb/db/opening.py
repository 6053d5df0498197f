"""Opens the database that the host named: an SQLite file or a PostgreSQL URL."""

import re
from pathlib import Path

from ..common.clock import Clock
from .database import CannotOpen, Database
from .sqlite import Sqlite

# With the spellings of JDBC and SQLAlchemy.
_POSTGRES_SCHEME = re.compile(r"(jdbc:)?postgres(ql)?(\+\w+)?:", re.IGNORECASE)
# libpq's and .NET's "host=… password=…", and a URL that has lost its scheme.
_CONNECTION_STRING = re.compile(
    r"^(host|hostaddr|server|port|dbname|database|user|service|sslmode)\s*="
    r"|(^|[\s;])(password|pwd)\s*=|^[\w.-]{2,}:[^/\\]*@",
    re.IGNORECASE,
)


def typed_path(text: str) -> Path:
    try:
        return Path(text.strip()).expanduser()
    except RuntimeError:
        raise CannotOpen(f"Cannot find the home folder that {text} starts with.") from None


def sqlite_path(location: str) -> Path | None:
    """The file that a location names, or None if it is a PostgreSQL URL."""
    scheme = _POSTGRES_SCHEME.match(location)
    if scheme and location.startswith("//", scheme.end()):
        return None
    # A mistyped URL must not become a file with a password in its name.
    if scheme or "://" in location:
        raise CannotOpen("The database must be a path to an SQLite file, or a postgresql:// URL.")
    if _CONNECTION_STRING.search(location):
        raise CannotOpen(
            "The database is given as a connection string. Write postgresql://user@host:port/database, with "
            "the password in PGPASSWORD. If your games are in a file of that name, rename the file."
        )
    return typed_path(location)


def require_existing(location: str) -> None:
    path = sqlite_path(location)
    if path and not path.is_file():
        raise CannotOpen(f"There is no database at {path}. Name it with --database.")


def open_database(location: str, *, clock: Clock | None = None, timeouts: bool = True) -> Database:
    """Opens a database, creating and migrating it as needed. Long jobs turn `timeouts` off."""
    if path := sqlite_path(location):
        return Sqlite(path, clock or Clock())
    return open_postgres(location, clock=clock, timeouts=timeouts)


def open_postgres(url: str, *, clock: Clock | None = None, timeouts: bool, migrate: bool = True) -> Database:
    """Opens a PostgreSQL database. Without `migrate`, nothing in it is changed."""
    try:
        from .postgres import Postgres
    except ImportError:
        raise CannotOpen(
            "The PostgreSQL driver is missing. Install this package with its extra: pip install '.[postgres]'"
        ) from None
    url = "postgresql://" + url.partition("://")[2]
    return Postgres(url, clock or Clock(), timeouts=timeouts, migrate=migrate)
