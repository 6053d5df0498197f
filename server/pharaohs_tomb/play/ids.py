"""Public ids and secrets."""

import re
import secrets
from hashlib import sha256

from ..rules.chance import SECRET_SEED_BYTES

# Without the letters and digits that are mistaken for one another.
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 12
_ID = re.compile(rf"(?:.*/[gr]/)?([a-z0-9]{{{_ID_LENGTH}}})(?:[/?#].*)?")


def random_text(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_id() -> str:
    return random_text(_ID_LENGTH)


def id_in(text: str) -> str:
    """The id that a text or a pasted link holds. If it holds none, "", which nothing has."""
    found = _ID.fullmatch(text.strip().lower())
    return found[1] if found else ""


def new_seed() -> bytes:
    return secrets.token_bytes(SECRET_SEED_BYTES)


def hash_of(secret: str) -> bytes:
    """A fast hash will do: the secrets are random, and the short ones live for minutes."""
    return sha256(secret.encode(errors="replace")).digest()
