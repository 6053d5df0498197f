"""Flags and their variables, read as people and platforms really write them."""

import os
import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import Any

import click
from click.core import ParameterSource

from ..common import settings

# As an env file may have it. `docker --env-file` passes comments on, as it does quotes.
_COMMENT = re.compile(r"\s+#(\s.*)?$", re.DOTALL)
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“«„](.*?)[”»“]|‘(.*?)’)(?:\s*#.*)?""", re.DOTALL)


def unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text := text.strip())
    return quoted[quoted.lastindex or 0].strip() if quoted else text


def variable(name: str) -> str | None:
    """An environment variable without its quotes or comment. None if it is unset or blank."""
    text = os.environ.get(name, "")
    return (unquoted(text) if _QUOTED.fullmatch(text.strip()) else _COMMENT.sub("", text).strip()) or None


class _Flag(click.Option):
    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        text = variable(str(self.envvar))
        # Kubernetes describes each Service in a variable, and one named after the game takes this name.
        is_a_service = text and str(self.envvar).endswith("_PORT") and re.match(r"(tcp|udp|sctp)://", text)
        return None if is_a_service else text


def flag(name: str, parse: Callable[[Any], Any] | None = None, **details: Any) -> Callable[[Any], Any]:
    """A flag with its variable. `parse` raises ValueError."""

    def convert(context: click.Context, flag: click.Parameter, value: Any) -> Any:
        # A subcommand takes its flags from before its name too.
        source, outer = context.get_parameter_source(str(flag.name)), context.parent
        if outer and source != ParameterSource.COMMANDLINE:
            return outer.params[str(flag.name)]
        try:
            return parse(value) if parse and value is not None else value
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    envvar = "PHARAOHS_TOMB_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, cls=_Flag, envvar=envvar, show_envvar=True, callback=convert, **details)


def platform_port() -> int:
    """The default port: $PORT if it holds a port number, since other programs use it too, and else 8000."""
    text = variable("PORT") or ""
    return int(text) if re.fullmatch(r"[0-9]{1,5}", text) and int(text) < 2**16 else 8000


public_url_flag = flag(
    "--public-url",
    lambda text: settings.parse_public_url(unquoted(text)),
    metavar="URL",
    help="The address that players use.",
)


_PREFIX = "PHARAOHS_TOMB_"
# With the usual misspellings of the name.
_MEANT_FOR_US = re.compile(r"PHAR[A-Z]*_?TOMB_?", re.IGNORECASE)
# The last is the tests'.
_WITHOUT_A_FLAG = {"PHARAOHS_TOMB_CONTAINER", "PHARAOHS_TOMB_CHROMIUM"}
# Kubernetes describes each Service in variables that start with its name.
_OF_A_SERVICE = re.compile(r"_SERVICE_(HOST|PORT)|_PORT_\d+_(TCP|UDP|SCTP)|_PORT=(tcp|udp|sctp)://")


def _read_by(command: click.Command) -> Iterator[str]:
    yield from (str(flag.envvar) for flag in command.params if flag.envvar)
    for subcommand in getattr(command, "commands", {}).values():
        yield from _read_by(subcommand)


def warnings_for(command: click.Command) -> Iterator[str]:
    """A line for each unknown variable, with the nearest right one. It shows no value: one may be secret."""
    known = {*_read_by(command), *_WITHOUT_A_FLAG}
    endings = [name.removeprefix(_PREFIX) for name in known]
    for name, value in sorted(os.environ.items()):
        prefix = _MEANT_FOR_US.match(name)
        if prefix and name not in known and not _OF_A_SERVICE.search(f"{name}={value}"):
            (nearest,) = get_close_matches(name[prefix.end() :].upper(), endings, n=1, cutoff=0)
            yield f"The variable {name} is unknown, and is ignored. Did you mean {_PREFIX}{nearest}?"
