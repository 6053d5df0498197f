"""Parses PostgreSQL URLs as providers give them, and refuses poolers that can't work."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from .database import CannotOpen, Row

# So that a dead network or a frozen server holds nobody up for long.
_NETWORK_DEFAULTS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}
# Hints to Prisma's pool and Supabase's tag. Whether a pooler can serve is found by trying it.
_OTHERS_OPTIONS = (
    "pgbouncer",
    "connection_limit",
    "pool_timeout",
    "socket_timeout",
    "statement_cache_size",
    "supa",
)
_MALFORMED = (
    "The PostgreSQL URL is malformed. Write postgresql://user:password@host:port/database, "
    "with any of @ / ? % and spaces in the password percent-encoded."
)


def parameters_of(url: str) -> dict[str, Any]:
    address, _, query = url.partition("?")
    # A "?" in the password: what follows is no list of options, and must not be quoted as one.
    if "@" in query and "@" not in address and address.count("/") < 3:
        address, query = url, ""
    _parsed(address)
    options = [option for option in query.split("&") if option and _is_for_libpq(option)]
    parameters = _parsed(f"{address}?{'&'.join(options)}" if options else address)
    return {**_NETWORK_DEFAULTS, **parameters, "client_encoding": "UTF8"}


def _parsed(url: str) -> dict[str, Any]:
    # libpq quotes the part that it can't parse, and takes a password's stray "@" or "/" for part of the host.
    try:
        parameters = conninfo_to_dict(url)
    except (psycopg.Error, ValueError):
        raise CannotOpen(_MALFORMED) from None
    places = "".join(str(parameters.get(part, "")) for part in ("host", "port", "dbname"))
    if "@" in places or not re.fullmatch(r"[0-9,]*", str(parameters.get("port", ""))):
        raise CannotOpen(_MALFORMED)
    return parameters


def _is_for_libpq(option: str) -> bool:
    name, equals, value = option.partition("=")
    if not equals or not re.fullmatch(r"\w+", name):
        raise CannotOpen(_MALFORMED)
    if name in ("schema", "currentSchema"):
        if unquote(value) != "public":
            raise CannotOpen(
                f"The PostgreSQL URL asks for the schema {unquote(value)!r}, and only public is supported. "
                "Give the game a database of its own."
            )
        return False
    if name in _OTHERS_OPTIONS:
        return False
    try:
        conninfo_to_dict(f"postgresql://?{option}")
    except (psycopg.Error, ValueError):
        raise CannotOpen(f"PostgreSQL does not understand the option {name} in the URL.") from None
    return True


def refuse_transaction_pooler(connect: Callable[[], psycopg.Connection[Row]]) -> None:
    """Raises CannotOpen for a pooler in transaction mode, which silently drops notifications and locks."""

    def backend(connection: psycopg.Connection[Row]) -> int:
        return int(connection.execute("SELECT pg_backend_pid()", prepare=False).fetchall()[0][0])

    with connect() as first:
        # A pooler makes up the process id that it greets with.
        if (own := backend(first)) == first.info.backend_pid:
            return
        with connect() as second:
            # Whether the pool reuses its newest backend or takes them in turn, this order shows it.
            other = backend(second)
            if other != own and [backend(second), backend(first), backend(first)] == [other, own, own]:
                return
    raise CannotOpen(
        "The PostgreSQL URL leads to a pooler in transaction mode, which drops LISTEN and session locks. "
        "Use the database's direct address, or a pooler in session mode."
    )
