"""One stored choice of privacy, receipts under a new cipher, and the devices of deleted players."""

from ...database import Tx
from ..dialect import Dialect

# The probe's mark is left by a restore.
_STAY_PRIVATE = """INSERT INTO site_settings SELECT 'private', 'on' FROM site
    WHERE probe = ? OR EXISTS (SELECT 1 FROM site_settings WHERE name = 'invite_only' AND value = 'on')
    ON CONFLICT (name) DO UPDATE SET value = 'on'"""

_TABLES = """
DELETE FROM site_settings WHERE name = 'invite_only';
DELETE FROM receipts;
CREATE TABLE deleted_tokens (key {key}, hash {blob} NOT NULL UNIQUE, deleted_at DOUBLE PRECISION NOT NULL)
"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    tx.run(_STAY_PRIVATE, b"private")
    dialect.run(tx, _TABLES)
