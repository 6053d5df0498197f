"""Whether the site is private, and who may then come in: its players, and whoever has its invitation.

The invitation is stored unhashed, since members' links must carry it.
"""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from ...common.ids import random_text
from ...db import site
from ...db.database import Tx
from . import devices

# Just under 80 bits, which can be guessed only by asking the server.
_LETTERS = 16
_CODE = re.compile(rf"(?:.*invite=)?\W*([a-z0-9]{{{_LETTERS}}})(?:[^a-z0-9].*)?")


def code_in(text: str) -> str | None:
    """Extracts an invitation from a code or a link, ignoring any punctuation after it."""
    found = _CODE.fullmatch(unquote(text[:500]).strip().lower())
    return found[1] if found else None


def _stored_invitation(tx: Tx) -> str | None:
    """Servers that start together may each add one, so all take the lowest."""
    code: str | None = tx.value("SELECT MIN(code) FROM invitations")
    return code


def current_invitation(tx: Tx) -> str:
    """The site's invitation. The first call makes it, and so must be in a write."""
    if (code := _stored_invitation(tx)) is None:
        tx.run("INSERT INTO invitations VALUES (?)", code := random_text(_LETTERS))
    return code


def void_invitations(tx: Tx) -> None:
    tx.run("DELETE FROM invitations")


def admit(tx: Tx, codes: Iterable[str], tokens: list[str]) -> str | None:
    """Checks a visitor's invitations and tokens. Gives the invitation to pass on, or None for a stranger."""
    invitation = _stored_invitation(tx)
    is_invited = any(tx.row("SELECT 1 FROM invitations WHERE code = ?", code) for code in codes)
    return invitation if is_invited or devices.with_tokens(tx, tokens) else None


def is_private(tx: Tx) -> bool:
    return bool(site.setting(tx, "private"))


def choose(tx: Tx, private: bool) -> None:
    site.put_setting(tx, "private", "on" if private else "")
    if private:
        current_invitation(tx)
