"""Subcommands for a private site."""

from collections.abc import Iterable
from contextlib import closing

import click
from click.core import ParameterSource

from ..core.players import privacy
from ..db import site
from ..db.database import Tx
from ..db.opening import open_database, sqlite_path
from . import locating
from .flags import public_url_flag
from .locating import database_flag

commands = click.Group()


def addresses_of(public_url: str | None, host: str, port: int) -> list[str]:
    """Where a server with these settings is reached."""
    from ..web.addresses import own_url, shared_urls

    return shared_urls(public_url, host, port) or [own_url(host, port)]


def links(code: str, addresses: Iterable[str]) -> str:
    return " or ".join(f"{url}/?invite={code}" for url in addresses)


def site_addresses(tx: Tx, public_url: str | None) -> list[str]:
    """Those of the server that started last, unless the command names another."""
    root = click.get_current_context().find_root()
    typed = ParameterSource.COMMANDLINE in map(root.get_parameter_source, ("host", "port"))
    stored = [] if public_url or typed else site.addresses(tx)
    return stored or addresses_of(public_url, root.params["host"], root.params["port"])


def _link(tx: Tx, public_url: str | None) -> str:
    return links(privacy.current_invitation(tx), site_addresses(tx, public_url))


@commands.command("private")
@click.argument("choice", type=click.Choice(["on", "off"], case_sensitive=False), required=False)
@database_flag
@public_url_flag
def private(choice: str | None, database: str | None, public_url: str | None) -> None:
    """Makes the site private or open, for every server on the database. Alone, it tells which it is."""
    # A site can be made private before its first start, so that it is never open.
    location = (locating.location_in_use if choice == "on" else locating.existing_location)(database)

    def choose(tx: Tx) -> list[str]:
        if choice:
            privacy.choose(tx, choice == "on")
        if privacy.is_private(tx):
            lines = [f"The site is private. This link lets people in: {_link(tx, public_url)}"]
        else:
            lines = ["The site is open to everyone."]
        if not site.addresses(tx):
            place = sqlite_path(location) or "this database"
            lines.append(f"No server has started on {place} yet. If yours has, give its --database here.")
        return lines

    with closing(open_database(location, timeouts=False)) as opened:
        click.echo("\n".join(opened.transact(choose, write=True)))


@commands.command("invitation")
@database_flag
@public_url_flag
def invitation(database: str | None, public_url: str | None) -> None:
    """Prints the link that lets people into a private site."""
    with locating.opened(database) as opened:
        click.echo(opened.transact(lambda tx: _link(tx, public_url), write=True))


@commands.command("void-invitations")
@database_flag
@public_url_flag
def void_invitations(database: str | None, public_url: str | None) -> None:
    """Stops every link shared so far from letting people in. Players stay in."""

    def void(tx: Tx) -> str:
        privacy.void_invitations(tx)
        return _link(tx, public_url)

    with locating.opened(database) as opened:
        link = opened.transact(void, write=True)
    click.echo(f"Links shared so far let nobody new in. This one does: {link}")
