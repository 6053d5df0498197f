"""Subcommands that copy the whole database."""

import gzip
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import click

from ..common.disk import cure_for
from ..db import copying
from ..db.database import CannotOpen
from ..db.opening import open_database, sqlite_path, typed_path
from . import locating
from .flags import unquoted
from .locating import backup_dir_flag, database_flag

commands = click.Group()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.{cure_for(path)}") from None


def _require_readable(path: Path) -> None:
    try:
        path.open("rb").close()
    except OSError as error:
        raise click.ClickException(f"Cannot read {path}: {error.strerror}.") from None


@commands.command("backup")
@click.argument("name", metavar="FILE")
@database_flag
def backup(name: str, database: str | None) -> None:
    """Copies the database to a new FILE, while people play. FILE may end in .gz, or be - for output."""
    if path := sqlite_path(location := locating.existing_location(database)):
        _require_readable(path)
    if name == "-":
        return _back_up_to_output(location)
    file = typed_path(unquoted(name))
    if file.exists():
        raise click.ClickException(f"{file} already exists. Give the backup a new name.")
    if not file.parent.is_dir():
        raise click.ClickException(f"There is no folder {file.parent}.")
    with _writing(file):
        copying.back_up(location, file)
    return click.echo(f"Backed up to {file}")


def _back_up_to_output(location: str) -> None:
    """Writes a backup to standard output. It is checked first, so a failure prints none of it."""
    if sys.stdout.isatty():
        raise click.ClickException("A backup can't go to a terminal. Add > FILE, and give Docker no -t.")
    with TemporaryDirectory() as folder:
        with _writing(file := Path(folder, "backup")):
            copying.back_up(location, file)
        with file.open("rb") as checked:
            shutil.copyfileobj(checked, sys.stdout.buffer)
        sys.stdout.flush()


@commands.command("restore")
@click.argument("name", metavar="FILE")
@database_flag
@backup_dir_flag
def restore(name: str, database: str | None, backup_dir: Path | None) -> None:
    """Replaces the database with a backup, and sets its data aside. FILE may be -, for standard input."""
    from .daily_backups import stamp_of

    if path := sqlite_path(location := locating.named_location(database)):
        # The write-ahead log lies beside what a link leads to.
        location = str(path := path.resolve())
        if path.is_dir():
            raise click.ClickException(f"{path} is a folder. Give --database the name of a file.")
    suffix = f"before-restore-{stamp_of(click.get_current_context().obj.clock.now())}"
    aside = Path(f"{path}.{suffix}") if path else (backup_dir or Path.cwd()) / f"tomb.db.{suffix}"
    while aside.exists():
        aside = Path(f"{aside}-again")
    with _writing(path or aside):
        aside.parent.mkdir(parents=True, exist_ok=True)
        with _backup_file(name, path, aside.parent) as file:
            restored = copying.restore(file, location, aside)
    if restored.set_aside:
        click.echo(f"The data that was there is now in {aside}. Restoring that undoes this.")
    click.echo(f"Restored {'the backup' if name == '-' else name} to {path or 'PostgreSQL'}.")
    click.echo(f"The site is {'private' if restored.is_private else 'open to everyone'}.")


@contextmanager
def _backup_file(name: str, database: Path | None, scratch: Path) -> Iterator[Path]:
    """The backup as a plain file."""
    if name == "-":
        with _saved(sys.stdin.buffer, scratch, "The input, taken as uncompressed,") as copy:
            yield copy
        return
    # A misnamed database's name does hold its quotes.
    file = typed_path(name if Path(name).exists() else unquoted(name))
    _require_readable(file)
    if database and database.exists() and file.samefile(database):
        raise click.ClickException(f"{file} is the database itself. Name a backup.")
    if not copying.is_compressed(file):
        yield file
        return
    try:
        with gzip.open(file) as packed, _saved(packed, scratch, str(file)) as copy:
            yield copy
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise click.ClickException(f"Cannot unpack {file}: {error}. Nothing was changed.") from None


@contextmanager
def _saved(stream: BinaryIO | gzip.GzipFile, scratch: Path, name: str) -> Iterator[Path]:
    """A stream as a file. An error calls it by that name, since the host knows nothing of the file."""
    with TemporaryDirectory(dir=scratch, prefix=".input-") as folder:
        with (file := Path(folder, "backup")).open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        try:
            yield file
        except CannotOpen as error:
            raise CannotOpen(str(error).replace(str(file), name)) from None


@commands.command("copy-to")
@click.argument("url")
@database_flag
def copy_to(url: str, database: str | None) -> None:
    """Copies the database into an empty PostgreSQL one at URL."""
    if sqlite_path(url := unquoted(url)):
        raise click.ClickException("The target must be a postgresql:// URL. For a file, use backup.")
    with locating.opened(database) as source, closing(open_database(url, timeouts=False)) as target:
        counts = copying.copy(source, target)
    click.echo("Copied {players} players, {games} games and {moves} moves.".format(**counts))
