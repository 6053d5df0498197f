"""Subcommands about players."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import click

from ..core.players import activity, devices, moderation, profiles
from ..db.database import Database, Tx
from . import locating
from .flags import public_url_flag
from .inviting import site_addresses
from .locating import database_flag

commands = click.Group()


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _table(entries: list[activity.Entry]) -> str:
    """Formats a list of players. The name is last, so its width and direction can't upset the columns."""

    def line(player_id: str, games: object, played: str, kind: str, name: str) -> str:
        return f"{player_id:12}  {games:>6}  {played:16}  {kind:3}  {name}"

    def when(moment: float | None) -> str:
        return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}" if moment else "never"

    lines = [line(each.id, each.games, when(each.played_at), "bot" * each.bot, each.name) for each in entries]
    return "\n".join([line("ID", "GAMES", "LAST PLAYED", "", "NAME"), *lines])


@contextmanager
def _opened(database: str | None) -> Iterator[Database]:
    try:
        with locating.opened(database) as opened:
            yield opened
    except moderation.SeveralPlayers as error:
        raise click.ClickException(f"{error}\n{_table(error.entries)}") from None


@commands.command("players")
@click.argument("search", nargs=-1)
@database_flag
def players(search: tuple[str, ...], database: str | None) -> None:
    """Lists players, the latest to play first. SEARCH is part of a name, an id, or a game's link."""
    with _opened(database) as opened:
        found, everyone = opened.transact(lambda tx: moderation.search(tx, " ".join(search)), write=False)
    if found:
        click.echo(_table(found))
    share = f"{len(found):,} of " if search else ""
    games = _count(sum(entry.games for entry in found), "game")
    click.echo(f"{share}{_count(len(everyone), 'player')}, with {games} played.")


@commands.command("remove-name")
@click.argument("who")
@click.option("--lock", is_flag=True, help="Nobody may take the name again.")
@database_flag
def remove_name(who: str, lock: bool, database: str | None) -> None:
    """Gives a player a made-up name. WHO is a name, a player's id, or a game's link."""
    with _opened(database) as opened:
        player, old_name = opened.transact(lambda tx: moderation.remove_name(tx, who, lock=lock), write=True)
    click.echo(f"Player {player.id} is now called {player.name}.")
    if lock:
        click.echo(f"Nobody can take the name {old_name} until you run unlock-name.")


@commands.command("unlock-name")
@click.argument("name")
@database_flag
def unlock_name(name: str, database: str | None) -> None:
    """Lets players take a locked NAME again."""
    with _opened(database) as opened:
        opened.transact(lambda tx: moderation.unlock_name(tx, name), write=True)
    click.echo(f"The name {name.strip()} is free again.")


@commands.command("sign-in-link")
@click.argument("who")
@database_flag
@public_url_flag
def sign_in_link(who: str, database: str | None, public_url: str | None) -> None:
    """Prints a link that signs one device in as a player, within a day. WHO is as for remove-name."""

    def issue(tx: Tx) -> tuple[str, str]:
        player = moderation.one_player(tx, who)
        code = devices.new_code_from_host(tx, player)
        return player.name, " or ".join(f"{url}/link#{code}" for url in site_addresses(tx, public_url))

    with _opened(database) as opened:
        name, link = opened.transact(issue, write=True)
    click.echo(f"Send this to {name} alone. It works once, within a day: {link}")


@commands.command("remove-player")
@click.argument("who")
@click.option("--yes", "-y", is_flag=True, help="Does not ask, even at a terminal.")
@database_flag
def remove_player(who: str, yes: bool, database: str | None) -> None:
    """Deletes a player and their games. WHO is as for remove-name."""
    with _opened(database) as opened:
        player = opened.transact(lambda tx: moderation.one_player(tx, who), write=False)
        if not yes and sys.stdin and sys.stdin.isatty():
            entry = opened.transact(lambda tx: activity.entry_of(tx, player.key), write=False)
            click.echo(_table([entry]))
            question = (
                f"Delete this player for good, with {_count(entry.games, 'game')} and all their scores?"
            )
            if not click.confirm(question):
                raise click.ClickException("Nothing was deleted.")
        asyncio.run(profiles.delete(opened, player, beside_a_server=True))
    click.echo(f"Player {player.id} and their games are deleted.")
