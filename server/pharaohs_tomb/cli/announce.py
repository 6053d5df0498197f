"""The subcommand that connects a circle to its group chat."""

import re
import sys
import zoneinfo
from collections.abc import Callable
from typing import Any

import click

from ..common.words import isolate, languages
from ..features.chat import connections, posts
from ..features.chat.schedule import RETRY_MINUTES
from ..features.chat.store import Chat
from ..features.circles.store import Circle
from . import locating
from .flags import unquoted
from .locating import database_flag

commands = click.Group()


def _time_of_day(text: str) -> str | None:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3])(?:[:.]([0-5][0-9]))?", text)
    return f"{found[1]:0>2}:{found[2] or '00'}" if found else None


def _timezone(text: str) -> str | None:
    return {name.lower(): name for name in zoneinfo.available_timezones()}.get(text.lower().replace(" ", "_"))


def _language(text: str) -> str | None:
    words = languages().find(text)
    return words.language if words else None


def _setting(
    *names: str, parse: Callable[[str], str | None], wanted: Callable[[], str], **details: Any
) -> Callable[[Any], Any]:
    """An option of a chat's. It has a callback, since an old click drops the message of a type's error."""

    def convert(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
        value = None if text is None else parse(unquoted(text))
        if text is not None and value is None:
            raise click.BadParameter(f"{text!r} is not {wanted()}.")
        return value

    return click.option(*names, callback=convert, **details)


def _table(found: list[tuple[Chat, Circle]]) -> str:
    """Formats the list of chats, without their addresses. The name is last, so it can't upset the columns."""

    def line(number: object, circle_id: str, service: str, time: str, language: str, name: str) -> str:
        return f"{number:>4}  {circle_id:12}  {service:10}  {time:26}  {language:8}  {name}"

    lines = [line("CHAT", "CIRCLE", "SERVICE", "EACH DAY AT", "LANGUAGE", "NAME")]
    for chat, circle in found:
        to = chat.to
        lines.append(
            line(chat.key, circle.id, to.service, f"{to.morning} {to.timezone}", to.language, circle.name)
        )
        if chat.problem:
            given_up = f" {chat.failures} times, and was given up" * (chat.failures > len(RETRY_MINUTES))
            lines.append(f"      Its last post failed{given_up}: {chat.problem}.")
    return "\n".join(lines)


@commands.command("announce")
@click.argument("arguments", nargs=-1, metavar="[CIRCLE [URL]]")
@_setting(
    "--at",
    "morning",
    parse=_time_of_day,
    wanted=lambda: "a time on the 24-hour clock, such as 09:00",
    metavar="HH:MM",
    help="09:00 for a new chat.",
)
@_setting(
    "--timezone",
    parse=_timezone,
    wanted=lambda: "a time zone's name, such as Europe/Berlin",
    metavar="ZONE",
    help="UTC for a new chat.",
)
@_setting(
    "--language",
    parse=_language,
    wanted=lambda: f"one of the languages: {', '.join(languages().by_code)}",
    metavar="CODE",
    help="English for a new chat.",
)
@click.option("--list", "listing", is_flag=True, help="Lists the connections, as does giving no URL.")
@click.option("--remove", is_flag=True, help="Removes CIRCLE's chats, or one by its URL or number.")
@database_flag
def announce(
    arguments: tuple[str, ...], listing: bool, remove: bool, database: str | None, **settings: str | None
) -> None:
    """Posts a circle's results, winners and races to its group chat.

    CIRCLE is its link or id. URL is an Apprise address, or - to read one from standard input.
    """
    # Click's own complaint about an extra argument would quote the address.
    if len(arguments) > 2 or (listing and (remove or len(arguments) > 1)) or (remove and not arguments):
        raise click.UsageError("Give CIRCLE URL to connect, CIRCLE [URL] --remove, or [CIRCLE] --list.")
    given = {name: value for name, value in settings.items() if value}
    if given and (remove or len(arguments) < 2):
        raise click.UsageError("Give CIRCLE URL with --at, --timezone or --language.")
    circle_id, address, *_ = *map(unquoted, arguments), None, None
    if address == "-":
        address = unquoted(sys.stdin.readline())
    with locating.opened(database) as opened:
        if circle_id is not None and remove:
            for chat in opened.transact(lambda tx: connections.remove(tx, circle_id, address), write=True):
                click.echo(f"Chat {chat.key} ({chat.to.service}) is disconnected.")
        elif circle_id is not None and address is not None:
            circle, to = connections.connect(opened, circle_id, address, **given)
            name, time = isolate(circle.name), f"{to.morning} {to.timezone}"
            click.echo(f"Sent a greeting. {name} now posts to {to.service}, each day at {time}.")
            site = opened.transact(posts.site_address, write=False)
            click.echo(f"Its links lead to {site}. If friends use another address, serve with --public-url.")
        else:
            found = opened.transact(lambda tx: connections.listed(tx, circle_id), write=False)
            click.echo(_table(found) if found else "No chat is connected.")
