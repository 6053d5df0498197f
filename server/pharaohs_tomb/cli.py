"""The `pharaohs-tomb` command. Each subcommand imports what it needs, so that the others start quickly."""

import logging
import os
import secrets
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any, NamedTuple, get_args

import click

from . import settings
from .common.clock import Clock
from .common.refusals import Refusal, Unavailable
from .engine.strengths import Strength
from .players import moderation, profiles
from .rules.chance import SECRET_SEED_BYTES
from .store import copying
from .store.database import CannotOpen, Database
from .store.opening import open_database, require_existing, sqlite_path, typed_path

log = logging.getLogger(__name__)


class World(NamedTuple):
    """What differs from one run to the next. Only tests pass in another, and no flag reaches it."""

    clock: Clock = Clock()
    new_seed: Callable[[], bytes] = lambda: secrets.token_bytes(SECRET_SEED_BYTES)


def _flag(name: str, parse: Callable[[str], Any] | None = None, **details: Any) -> Callable[[Any], Any]:
    """A flag with its variable. `parse` raises ValueError."""

    def convert(context: click.Context, flag: click.Parameter, value: Any) -> Any:
        try:
            return parse(value) if parse and value is not None else value
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    variable = "PHARAOHS_TOMB_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, envvar=variable, show_envvar=True, callback=convert, **details)


def _database_flag(command: Callable[..., None]) -> Any:
    return _flag(
        "--database",
        metavar="PATH|URL",
        default="",
        help="An SQLite file, or a postgresql:// URL. A file in your data folder unless set.",
    )(command)


def _existing(location: str) -> str:
    """The database named after the subcommand, or else before it."""
    context = click.get_current_context()
    if context.parent and context.get_parameter_source("database") != click.core.ParameterSource.COMMANDLINE:
        location = context.parent.params["database"]
    require_existing(location := settings.database_or_default(location))
    return location


def _open(location: str) -> closing[Database]:
    return closing(open_database(_existing(location), timeouts=False))


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@_flag("--host", lambda text: text.strip(" []").lower(), default="127.0.0.1", help="0.0.0.0 lets others in.")
@_flag("--port", type=click.IntRange(0, 65535), metavar="PORT", default=8000, show_default=True)
@_database_flag
@_flag("--public-url", settings.parse_public_url, metavar="URL", help="The address that players use.")
@_flag(
    "--trusted-proxies",
    lambda texts: settings.parse_networks(" ".join(texts)),
    multiple=True,
    default=[settings.LOOPBACK],
    metavar="NETWORKS",
    help="Whose forwarded headers are believed. Loopback unless set.",
)
@_flag("--no-rate-limits", is_flag=True, help="For benchmarks and bots. Size limits stay.")
@_flag(
    "--ping-interval",
    type=click.FloatRange(0.05, 3600),
    metavar="SECONDS",
    default=20,
    help="Keeps idle sockets open through a proxy. 20 unless set.",
)
@click.version_option(settings.VERSION, prog_name="pharaohs-tomb", message="%(prog)s %(version)s")
def command(host: str, port: int, database: str, no_rate_limits: bool, **others: Any) -> None:
    """Serves Pharaoh's Tomb, a match-3 puzzle for the browser."""
    if click.get_current_context().invoked_subcommand:
        return
    from . import serving

    world: World = click.get_current_context().obj
    database = settings.database_or_default(database)
    try:
        listener = serving.listen(host, port)
    except (OSError, ValueError) as error:
        errno = getattr(error, "errno", None) or 0
        cause = os.strerror(errno) if errno > 0 else "no such address"
        raise click.ClickException(
            f"Cannot listen on {host} port {port}: {cause}. See --host and --port."
        ) from None
    with listener, closing(open_database(database, clock=world.clock)) as opened:
        from . import app
        from .services import Services
        from .web.addresses import lan_urls, url_of

        port = listener.getsockname()[1]
        chosen = settings.Settings(host, port, rate_limits=not no_rate_limits, **others)
        application = app.create_app(chosen, Services(opened, world.new_seed))
        log.info("Pharaoh's Tomb is at %s", url_of("localhost" if host in ("0.0.0.0", "::") else host, port))
        if shared := [chosen.public_url] if chosen.public_url else lan_urls(host, port):
            log.info("Friends can reach it at %s", " or ".join(shared))
        log.info("Games are kept in %s", sqlite_path(database) or "PostgreSQL")
        try:
            serving.run(application, listener, chosen.ping_interval)
        finally:
            log.info("Stopped.")


@command.command()
@click.argument("name", metavar="FILE")
@_database_flag
def backup(name: str, database: str) -> None:
    """Copies the database to a new FILE, while people play."""
    file = typed_path(name)
    if file.exists():
        raise click.ClickException(f"{file} already exists. Give the backup a new name.")
    if not file.parent.is_dir():
        raise click.ClickException(f"There is no folder {file.parent}.")
    copying.back_up(_existing(database), file)
    click.echo(f"Backed up to {file}")


@command.command()
@click.argument("url")
@_database_flag
def copy_to(url: str, database: str) -> None:
    """Copies the database into an empty PostgreSQL one at URL."""
    if sqlite_path(url.strip()):
        raise click.ClickException("The target must be a postgresql:// URL. For a file, use backup.")
    with _open(database) as source, closing(open_database(url.strip(), timeouts=False)) as target:
        counts = copying.copy(source, target)
    click.echo("Copied {players} players, {games} games and {moves} moves.".format(**counts))


@command.command()
@click.argument("who")
@_database_flag
def remove_name(who: str, database: str) -> None:
    """Gives a player a made-up name. WHO is a name, a player's id, or a game's link."""
    with _open(database) as opened:
        player = opened.transact(lambda tx: moderation.remove_name(tx, who, lock=False)[0], write=True)
    click.echo(f"Player {player.id} is now called {player.name}.")


@command.command()
@click.argument("who")
@_database_flag
def remove_player(who: str, database: str) -> None:
    """Deletes a player and their games. WHO is as for remove-name."""
    with _open(database) as opened:
        player = opened.transact(lambda tx: moderation.meant_by(tx, who), write=True)
        opened.transact(lambda tx: profiles.delete(tx, player), write=True)
    click.echo(f"Player {player.id} and their games are deleted.")


@command.command()
@click.argument("url")
@click.option("--name", help="The bot's name.")
@click.option("--pace", type=click.FloatRange(0, 600), metavar="SECONDS", help="The time between moves.")
@click.option(
    "--strength",
    type=click.Choice(get_args(Strength), case_sensitive=False),
    default="medium",
    show_default=True,
    help="How well it plays.",
)
def bot(url: str, name: str | None, pace: float | None, strength: Strength) -> None:
    """Joins the race at URL, or plays a game on that site."""
    from .bot import BotError, run_bot

    try:
        run_bot(url, name=name, pace=pace, strength=strength)
    except BotError as error:
        raise click.ClickException(str(error)) from None


def main(world: World | None = None) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S", stream=sys.stdout)
    logging.getLogger("pharaohs_tomb").setLevel(logging.INFO)
    try:
        command(standalone_mode=False, obj=world or World())
    except click.ClickException as error:
        click.echo(f"Error: {error.format_message()}", err=True)
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
    except Unavailable as error:
        sys.exit(f"Error: The database failed: {error}")
    except (CannotOpen, Refusal, OSError) as error:
        sys.exit(f"Error: {error}")
