"""What a starting server checks, stores about itself, and tells its host."""

import logging
import re
from pathlib import Path

import click

from ..common.settings import Settings
from ..core.players import privacy
from ..db import site
from ..db.database import Tx
from ..web.addresses import own_url, shared_urls
from .flags import variable
from .inviting import addresses_of, links

log = logging.getLogger(__name__)


def check_image(path: Path | None, throwaway: bool, settings: dict[str, object]) -> None:
    """In the image, refuses a start that would lose the games, or ignore a setting.

    `settings` has the value in force for each name that hosts write without its prefix.
    """
    if (variable("PHARAOHS_TOMB_CONTAINER") or "").lower() not in ("1", "true", "yes", "on"):
        return
    ignored = [
        f"PHARAOHS_TOMB_{name}={variable(name)}"
        for name, in_force in settings.items()
        if variable(name) and not (in_force or variable(f"PHARAOHS_TOMB_{name}"))
    ]
    if ignored:
        raise click.ClickException(f"A variable needs its whole name. Write: {' and '.join(ignored)}")
    if path and not throwaway and not is_on_a_mount(path := path.resolve()):
        raise click.ClickException(
            f"No volume is mounted on {path.parent}, so the games would go with the container. Before the "
            f"image's name, add: -v tomb:{path.parent}  For a trial, add --throwaway after it."
        )


def is_on_a_mount(path: Path) -> bool:
    """Whether a path is on a mounted volume. Device numbers can't tell, since a bind mount may share one."""
    table = Path("/proc/self/mountinfo").read_text(encoding="utf-8", errors="replace")
    # The fifth field is the mount point, with a space written as \040.
    escaped = (line.split()[4] for line in table.splitlines())
    points = {re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), point) for point in escaped}
    return any(path.is_relative_to(point) for point in points - {"/"})


def record_start(tx: Tx, chosen: Settings, invite_only: bool) -> str | None:
    """Stores this server's addresses and its flag. Gives a private site's link."""
    addresses = addresses_of(chosen.public_url, chosen.host, chosen.port)
    site.put_setting(tx, "addresses", " ".join(addresses))
    if invite_only:
        privacy.choose(tx, True)
    return links(privacy.current_invitation(tx), addresses) if privacy.is_private(tx) else None


def write_address(file: Path, chosen: Settings) -> None:
    try:
        file.write_text(own_url(chosen.host, chosen.port).removeprefix("http://"), encoding="utf-8")
    except OSError as error:
        log.warning("Cannot write %s, so a health check that reads it fails: %s", file, error.strerror)


def report(chosen: Settings, invitation: str | None, path: Path | None, backup_dir: Path | None) -> None:
    log.info("Pharaoh's Tomb is at %s", own_url(chosen.host, chosen.port))
    if shared := shared_urls(chosen.public_url, chosen.host, chosen.port):
        log.info("Friends can reach it at %s", " or ".join(shared))
    if invitation:
        log.info("It is private. This link lets people in: %s", invitation)
    log.info("Games are kept in %s", path or "PostgreSQL")
    if backup_dir:
        log.info("Daily backups go to %s", backup_dir)
    else:
        log.info("No backups are made. See --backup-dir and --backup-keep.")
