"""Subcommands for a private site."""

from collections.abc import Callable

import click

from ..players import invitations
from ..store.database import Tx
from . import locating
from .flags import public_url_flag
from .locating import database_flag

commands = click.Group()


def links(code: str, public_url: str | None, host: str, port: int) -> str:
    from ..web.addresses import own_url, shared_urls

    urls = shared_urls(public_url, host, port) or [own_url(host, port)]
    return " or ".join(f"{url}/?invite={code}" for url in urls)


def _link_from(work: Callable[[Tx], str], database: str | None, public_url: str | None) -> str:
    serving = click.get_current_context().find_root().params
    with locating.opened(database) as opened:
        return links(opened.transact(work, write=True), public_url, serving["host"], serving["port"])


@commands.command("invitation")
@database_flag
@public_url_flag
def invitation(database: str | None, public_url: str | None) -> None:
    """Prints the link that lets people into a site served with --invite-only."""
    click.echo(_link_from(invitations.current, database, public_url))


@commands.command("void-invitations")
@database_flag
@public_url_flag
def void_invitations(database: str | None, public_url: str | None) -> None:
    """Stops every link shared so far from letting people in. Players stay in."""
    link = _link_from(invitations.void_all, database, public_url)
    click.echo(f"Links shared so far let nobody new in. This one does: {link}")
