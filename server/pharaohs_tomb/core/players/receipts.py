"""Keeps the answer to a request, so that a repeat of it gets that answer and is not carried out again.

An answer may hold a token or a recovery code, so it is stored encrypted with a secret that only the request
itself can give. The server keeps just a hash of that secret.
"""

import asyncio
import secrets
import zlib
from contextlib import suppress
from hashlib import sha256, shake_256
from typing import NamedTuple

from ...common.refusals import Unavailable, WrongMoment
from ...db.database import Database, Tx

KEPT_SECONDS = 3600
ABANDONED_SECONDS = 30
"""A request that has had no answer for so long went down with its server."""


class Claim(NamedTuple):
    won: bool
    """Whether the caller is to carry the request out."""
    answer: bytes | None = None
    """If not: the earlier answer, or None while that is still being made."""


def claim(tx: Tx, digest: bytes) -> Claim:
    if tx.run(
        """INSERT INTO receipts (digest, claimed_at) VALUES (?, ?)
        ON CONFLICT (digest) DO UPDATE SET claimed_at = excluded.claimed_at, answer = NULL
        WHERE receipts.claimed_at < ? OR (receipts.answer IS NULL AND receipts.claimed_at < ?)""",
        *(digest, tx.now, tx.now - KEPT_SECONDS, tx.now - ABANDONED_SECONDS),
    ):
        return Claim(won=True)
    return Claim(won=False, answer=tx.value("SELECT answer FROM receipts WHERE digest = ?", digest))


def finish(tx: Tx, digest: bytes, answer: bytes | None) -> None:
    """Keeps the answer or, with none, lets the request be tried afresh."""
    if answer is None:
        tx.run("DELETE FROM receipts WHERE digest = ?", digest)
    else:
        tx.run("UPDATE receipts SET answer = ? WHERE digest = ?", answer, digest)


_NONCE_BYTES = 16
# No route that makes anything comes near this. A review may, and is safe to repeat as it is.
_MOST_BYTES = 16 * 1024
_WAITS, _WAIT_SECONDS = 20, 0.25


class Receipt:
    def __init__(self, database: Database, secret: bytes) -> None:
        self._database, self._secret, self._digest = database, secret, sha256(secret).digest()

    async def claim(self) -> bytes | None:
        """Gives the request's earlier answer. If None, the caller carries it out and then calls `finish`."""
        for _ in range(_WAITS):
            won, sealed = await self._database.write(claim, self._digest)
            if won:
                return None
            if sealed:
                return zlib.decompress(self._cipher(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]))
            await asyncio.sleep(_WAIT_SECONDS)
        raise WrongMoment("The first request with this key has no answer yet. Try again.", code="in_progress")

    async def finish(self, answer: bytes | None) -> None:
        """Keeps the answer or, with None, lets the request be tried afresh."""
        sealed = None
        if answer and len(packed := zlib.compress(answer)) <= _MOST_BYTES:
            nonce = secrets.token_bytes(_NONCE_BYTES)
            sealed = nonce + self._cipher(nonce, packed)
        # The work is done, so its answer is sent even if it can't be kept.
        with suppress(Unavailable):
            await self._database.write(finish, self._digest, sealed)

    def _cipher(self, nonce: bytes, data: bytes) -> bytes:
        """Encrypts and decrypts alike, with SHAKE-256 as the key stream."""
        stream = shake_256(self._secret + nonce).digest(len(data))
        return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))
