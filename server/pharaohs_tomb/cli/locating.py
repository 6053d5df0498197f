"""Which database and which folder the host means."""

import logging
import os
import shlex
from contextlib import closing, suppress
from pathlib import Path

import click

from .. import features
from ..common import settings
from ..db import sqlite_files
from ..db.database import CannotOpen, Database
from ..db.opening import open_database, require_existing, sqlite_path, typed_path
from .flags import flag, unquoted

log = logging.getLogger(__name__)

database_flag = flag(
    "--database",
    metavar="PATH|URL",
    help="An SQLite file, or a postgresql:// URL. A file in your data folder unless set.",
)


def path_in(text: str) -> Path | None:
    return typed_path(text) if (text := unquoted(text)) else None


def _folder_in(text: str) -> Path | None:
    if (path := path_in(text)) and path.is_file():
        raise ValueError(f"{path} is a file. Name a folder")
    return path


backup_dir_flag = flag(
    "--backup-dir",
    _folder_in,
    metavar="DIR",
    help="Where daily backups go. Beside an SQLite file unless set.",
)


def named_location(typed: str | None) -> str:
    return settings.database_or_default(unquoted(typed or ""))


def _misnamed_file(typed: str | None) -> Path | None:
    """A database with games that version 1.0 made by taking quotes or a comment for part of the name."""
    literal = os.environ.get("PHARAOHS_TOMB_DATABASE", "")
    if typed and _given_as_flag():
        literal = typed
    with suppress(CannotOpen):
        path = sqlite_path(literal.strip()) if literal.strip() else None
        if path and path != sqlite_path(named_location(typed)) and sqlite_files.count_games(path):
            return path.absolute()
    return None


def _given_as_flag() -> bool:
    context = click.get_current_context()
    sources = [each.get_parameter_source("database") for each in (context, context.parent) if each]
    return click.core.ParameterSource.COMMANDLINE in sources


def location_in_use(typed: str | None) -> str:
    """The database to use: the one named or, if that does not exist, a misnamed one that holds the games."""
    path = sqlite_path(location := named_location(typed))
    found = _misnamed_file(typed)
    return str(found) if found and path and not path.exists() else location


def warn_of_misnamed_file(typed: str | None) -> None:
    if found := _misnamed_file(typed):
        location = named_location(typed)
        log.warning(
            "%s holds games: an earlier version took the setting's quotes or comment for part of the name. "
            "%s To move it, stop the server, run `pharaohs-tomb restore %s --database %s`, "
            "and delete the stray file.",
            found,
            "Those games are not being served."
            if location_in_use(typed) == location
            else "It is served for now.",
            shlex.quote(str(found)),
            shlex.quote(location),
        )


def existing_location(typed: str | None) -> str:
    require_existing(location := location_in_use(typed))
    return location


def opened(typed: str | None) -> closing[Database]:
    features.install()
    clock = click.get_current_context().obj.clock
    return closing(open_database(existing_location(typed), clock=clock, timeouts=False))
