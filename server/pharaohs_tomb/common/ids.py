"""Public ids and secrets."""

import re
import secrets
from hashlib import sha256

# Without the letters and digits that are mistaken for one another.
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 12
_ID = re.compile(rf"(?:.*/[cgr]/)?([a-z0-9]{{{_ID_LENGTH}}})(?:[/?#].*|\W*)")


def random_text(length: int) -> str:
    """One draw for all the letters, since each is a call to the system."""
    number, base = secrets.randbelow(len(_ALPHABET) ** length), len(_ALPHABET)
    return "".join(_ALPHABET[number // base**place % base] for place in range(length))


def new_id() -> str:
    return random_text(_ID_LENGTH)


def id_in(text: str) -> str:
    """The id that a text or a pasted link holds. If it holds none, "", which nothing has."""
    found = _ID.fullmatch(text.strip().lower())
    return found[1] if found else ""


def hash_of(secret: str) -> bytes:
    """A fast hash will do: the secrets are random, and the short ones live for minutes."""
    return sha256(secret.encode(errors="replace")).digest()


def device_id(token_hash: bytes) -> str:
    """What a token's device is called in public. Its length keeps it apart from every other id."""
    return token_hash[:8].hex()
