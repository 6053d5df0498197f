"""What a starting server stores about itself, and tells its host."""

import logging
import re
from contextlib import suppress
from pathlib import Path

from ..common.settings import Settings
from ..core.players import privacy
from ..db import site
from ..db.database import Database, Tx
from ..db.opening import sqlite_path
from ..web.addresses import own_url, shared_urls
from .flags import variable
from .inviting import addresses_of, links

log = logging.getLogger(__name__)


def write_address(file: Path, chosen: Settings) -> None:
    try:
        file.write_text(own_url(chosen.host, chosen.port).removeprefix("http://"), encoding="utf-8")
    except OSError as error:
        log.warning("Cannot write %s, so a health check that reads it fails: %s", file, error.strerror)


def report(chosen: Settings, database: Database, location: str) -> None:
    addresses = addresses_of(chosen.public_url, chosen.host, chosen.port)

    def note_start(tx: Tx) -> tuple[bool, str | None]:
        site.put_setting(tx, "addresses", " ".join(addresses))
        opens = privacy.note_start(tx, chosen.invite_only)
        return opens, privacy.current_invitation(tx) if chosen.invite_only or privacy.is_chosen(tx) else None

    opens, invitation = database.transact(note_start, write=True)
    log.info("Pharaoh's Tomb is at %s", own_url(chosen.host, chosen.port))
    if shared := shared_urls(chosen.public_url, chosen.host, chosen.port):
        log.info("Friends can reach it at %s", " or ".join(shared))
    if invitation:
        log.info("It is private. This link lets people in: %s", links(invitation, addresses))
    if opens:
        log.warning(
            "This site was private, and is now open to everyone, since --invite-only is not set. "
            "To keep it private, run: pharaohs-tomb private on"
        )
    path = sqlite_path(location)
    log.info("Games are kept in %s", path or "PostgreSQL")
    with suppress(OSError):
        if path and variable("PHARAOHS_TOMB_CONTAINER") == "1" and not is_on_a_mount(path):
            log.warning("No volume is mounted on %s, so games will go with the container.", path.parent)


def is_on_a_mount(path: Path) -> bool:
    """Whether a path is on a mounted volume. Device numbers can't tell, since a bind mount may share one."""
    table = Path("/proc/self/mountinfo").read_text(encoding="utf-8", errors="replace")
    # The fifth field is the mount point, with a space written as \040.
    escaped = (line.split()[4] for line in table.splitlines())
    points = {re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), point) for point in escaped}
    return any(path.resolve().is_relative_to(point) for point in points - {"/"})
