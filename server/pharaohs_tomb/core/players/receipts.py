"""Keeps the answer to a request, so that a repeat of it gets that answer and is not carried out again.

An answer may hold a token or a recovery code, so it is stored encrypted with a secret that only the request
itself can give. The server keeps just a hash of that secret.
"""

import asyncio
import secrets
import zlib
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from ...common.refusals import Failed, Unavailable, WrongMoment
from ...db.database import Database, Tx

KEPT_SECONDS = 3600
MOST_KEPT = 10_000
ABANDONED_SECONDS = 30
"""A request that has had no answer for so long went down with its server."""
# No route that makes anything comes near this. A review may, and is safe to repeat as it is.
_MOST_BYTES = 16 * 1024
_NONCE_BYTES = 12
_WAITS, _WAIT_SECONDS = 20, 0.25
_REMOVED_AT_ONCE = 20


class Claim(NamedTuple):
    is_first: bool
    answer: bytes | None = None
    """If not: the earlier answer, or None while that is still being made."""


def look_up(tx: Tx, digest: bytes) -> Claim:
    sql = """SELECT answer FROM receipts
        WHERE digest = ? AND claimed_at >= ? AND (answer IS NOT NULL OR claimed_at >= ?)"""
    row = tx.row(sql, digest, tx.now - KEPT_SECONDS, tx.now - ABANDONED_SECONDS)
    return Claim(False, row[0]) if row else Claim(True)


def claim(tx: Tx, digest: bytes) -> Claim:
    """Each new receipt removes a few that are too old or too many, so no flood outruns their removal."""
    key = tx.value(
        """INSERT INTO receipts (digest, claimed_at) VALUES (?, ?)
        ON CONFLICT (digest) DO UPDATE SET claimed_at = excluded.claimed_at, answer = NULL
        WHERE receipts.claimed_at < ? OR (receipts.answer IS NULL AND receipts.claimed_at < ?)
        RETURNING key""",
        *(digest, tx.now, tx.now - KEPT_SECONDS, tx.now - ABANDONED_SECONDS),
    )
    if key is None:
        return Claim(False, look_up(tx, digest).answer)
    oldest = f"SELECT key FROM receipts ORDER BY key LIMIT {_REMOVED_AT_ONCE}"
    sql = f"DELETE FROM receipts WHERE key IN ({oldest}) AND (claimed_at < ? OR key <= ?)"
    tx.queue(sql, tx.now - KEPT_SECONDS, key - MOST_KEPT)
    return Claim(True)


def finish(tx: Tx, digest: bytes, answer: bytes | None) -> None:
    if answer is None:
        tx.run("DELETE FROM receipts WHERE digest = ?", digest)
    else:
        tx.run("UPDATE receipts SET answer = ? WHERE digest = ?", answer, digest)


class Receipt:
    def __init__(self, database: Database, secret: bytes) -> None:
        self._database, self._cipher, self._digest = database, AESGCM(secret), sha256(secret).digest()

    async def earlier_answer(self, *, claiming: bool) -> bytes | None:
        """If there is none, a caller who is `claiming` carries the request out, and then calls `finish`."""
        database = self._database
        for _ in range(_WAITS):
            asking = database.write(claim, self._digest) if claiming else database.read(look_up, self._digest)
            is_first, sealed = await asking
            if is_first:
                return None
            if sealed:
                return self._unsealed(sealed)
            await asyncio.sleep(_WAIT_SECONDS)
        raise WrongMoment("The first request with this key has no answer yet. Try again.", code="in_progress")

    async def finish(self, answer: bytes | None) -> None:
        """Keeps the answer or, with None, lets the request be tried afresh."""
        sealed = None
        if answer and len(packed := zlib.compress(answer)) <= _MOST_BYTES:
            nonce = secrets.token_bytes(_NONCE_BYTES)
            sealed = nonce + self._cipher.encrypt(nonce, packed, None)
        # The work is done, so its answer is sent even if it can't be kept.
        with suppress(Unavailable):
            await self._database.write(finish, self._digest, sealed)

    def _unsealed(self, sealed: bytes) -> bytes:
        try:
            return zlib.decompress(self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None))
        except InvalidTag:
            raise Failed(
                "The request with this key was carried out, but its stored answer is damaged."
            ) from None
