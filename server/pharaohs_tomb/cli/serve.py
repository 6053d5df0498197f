"""The command with no subcommand: serving the game."""

import logging
import os
import secrets
import signal
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import click

from .. import features
from ..common import settings
from ..common.clock import Clock
from ..db.database import CannotOpen, Database
from ..db.opening import open_database, sqlite_path
from ..rules.chance import SECRET_SEED_BYTES
from . import locating
from .flags import flag, platform_port, public_url_flag, unquoted, warnings_for

log = logging.getLogger(__name__)

_PORT, _COUNT, _SECONDS = click.IntRange(0, 65535), click.IntRange(0), click.FloatRange(0.05, 3600)
# An error says that a value "is not a valid" one of these.
_PORT.name, _COUNT.name, _SECONDS.name = "port number", "count, such as 0 or 14", "number of seconds"


class World(NamedTuple):
    """The clock and the source of seeds. Only tests replace them, and no flag can."""

    clock: Clock = Clock()
    new_seed: Callable[[], bytes] = lambda: secrets.token_bytes(SECRET_SEED_BYTES)


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@flag("--host", lambda text: text.strip(" []").lower(), default="127.0.0.1", help="0.0.0.0 lets others in.")
@flag("--port", type=_PORT, metavar="PORT", default=platform_port, help="$PORT, or else 8000, unless set.")
@locating.database_flag
@public_url_flag
@flag("--invite-only", is_flag=True, help="Makes the site private, until `private off`.")
@locating.backup_dir_flag
@flag("--backup-keep", type=_COUNT, metavar="COUNT", default=14, help="14 unless set. 0 makes none.")
@flag("--throwaway", is_flag=True, help="Lets the image serve with no volume, for a trial.")
@flag(
    "--trusted-proxies",
    lambda texts: settings.parse_networks(" ".join(map(unquoted, texts))),
    multiple=True,
    default=[settings.LOOPBACK],
    metavar="NETWORKS",
    help="Whose forwarded headers are believed. Loopback unless set.",
)
@flag(
    "--push-origins",
    lambda texts: settings.parse_origins(" ".join(map(unquoted, texts))),
    multiple=True,
    metavar="ORIGINS",
    help="Push services to call beside those of the big browsers.",
)
@flag("--no-rate-limits", is_flag=True, help="For benchmarks and bots. Size limits stay.")
@flag(
    "--ping-interval",
    type=_SECONDS,
    metavar="SECONDS",
    default=20,
    help="Keeps idle sockets open through a proxy. 20 unless set.",
)
@flag("--metrics-port", type=_PORT, metavar="PORT", help="Serves Prometheus metrics on this port.")
@flag(
    "--address-file", locating.path_in, metavar="FILE", help="Gets the server's host:port, for health checks."
)
@click.version_option(settings.VERSION, prog_name="pharaohs-tomb", message="%(prog)s %(version)s")
def command(**flags: Any) -> None:
    """Serves Pharaoh's Tomb, a match-3 puzzle for the browser."""
    context = click.get_current_context()
    for warning in warnings_for(command):
        click.echo(warning, err=True)
    if not context.invoked_subcommand:
        _serve(context.obj, **flags)


@command.command("serve", params=[each for each in command.params if each.envvar])
@click.pass_obj
def _serve_by_name(world: World, /, **flags: Any) -> None:
    """Serves the game, just as no subcommand does."""
    _serve(world, **flags)


def _serve(
    world: World,
    host: str,
    port: int,
    database: str | None,
    backup_dir: Path | None,
    backup_keep: int,
    invite_only: bool,
    throwaway: bool,
    no_rate_limits: bool,
    metrics_port: int | None,
    address_file: Path | None,
    **others: Any,
) -> None:
    from . import starting

    path = sqlite_path(location := locating.location_in_use(database))
    backup_dir = (backup_dir or (path and path.parent / "backups")) if backup_keep else None
    starting.check_image(path, throwaway, {"PUBLIC_URL": others["public_url"], "INVITE_ONLY": invite_only})
    with (
        _listen(host, port, "--port") as listener,
        closing(open_database(location, clock=world.clock)) as opened,
    ):
        from .. import app
        from ..core.services import Services
        from ..web import serving
        from ..web.addresses import own_url
        from ..web.guards.connections import Connections
        from .daily_backups import DailyBackups

        features.install()
        chosen = settings.Settings(host, listener.getsockname()[1], rate_limits=not no_rate_limits, **others)
        invitation = opened.transact(lambda tx: starting.record_start(tx, chosen, invite_only), write=True)
        services, connections = Services(opened, world.new_seed, chosen), Connections(chosen)
        application = app.create_app(chosen, services)
        chores: list[serving.Chore] = [
            connections.close_silent_ones,
            lambda: _stop_at_a_format_change(opened),
        ]
        backups = None
        if backup_dir:
            backups = DailyBackups(location, services.site_id, backup_dir, backup_keep, world.clock)
            chores.append(backups.keep_making)
        if metrics_port is not None:
            from ..web.metrics import Metrics

            metrics = application.state.metrics = Metrics(connections, backups.last_good if backups else None)
            with _listen(host, metrics_port, "--metrics-port") as free:
                address, metrics_port = free.getsockname()[:2]
            metrics.serve(address, metrics_port)
            chores.append(metrics.measure_lag)

        if address_file:
            starting.write_address(address_file, chosen)
        starting.report(chosen, invitation, path, backup_dir)
        if metrics_port:
            log.info("Metrics are at %s/metrics", own_url(host, metrics_port))
        locating.warn_of_misnamed_file(database)
        try:
            serving.run(application, listener, chosen.ping_interval, connections, chores)
        finally:
            log.info("Stopped.")
            if opened.format_fault:
                raise CannotOpen(
                    f"The database was upgraded or restored: {opened.format_fault}. "
                    "Start the version that fits it."
                )


async def _stop_at_a_format_change(database: Database) -> None:
    await database.wait_for_format_change()
    signal.raise_signal(signal.SIGTERM)


def _listen(host: str, port: int, port_flag: str) -> socket.socket:
    from ..web import serving

    try:
        return serving.listen(host, port)
    except (OSError, ValueError) as error:
        errno = getattr(error, "errno", None) or 0
        cause = os.strerror(errno) if errno > 0 else "no such address"
        raise click.ClickException(
            f"Cannot listen on {host} port {port}: {cause}. See --host and {port_flag}."
        ) from None
