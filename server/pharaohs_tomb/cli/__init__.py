"""The `pharaohs-tomb` command. Each subcommand imports what it needs, so that the others start quickly."""

import logging
import sys

import click

from ..common.refusals import Refusal, Unavailable
from ..db.database import CannotOpen
from . import announce, bot, copies, inviting, people
from .serve import World, command

__all__ = ["World", "main"]

for module in (announce, bot, copies, inviting, people):
    for name, subcommand in module.commands.commands.items():
        command.add_command(subcommand, name)


def main(world: World | None = None) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S", stream=sys.stdout)
    logging.getLogger("pharaohs_tomb").setLevel(logging.INFO)
    # Piped on Windows, output is in a code page that lacks most names' letters.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")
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
