"""Chat posts: each is tried again by itself, where the whole chat used to pause."""

from ...database import Tx
from ..dialect import Dialect

_SCRIPT = """
ALTER TABLE chat_posts ADD COLUMN tries INTEGER NOT NULL DEFAULT 1;
ALTER TABLE chat_posts ADD COLUMN retry_at DOUBLE PRECISION;
ALTER TABLE chats DROP COLUMN retry_at;
UPDATE chats SET failures = 1 WHERE failures > 1
"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _SCRIPT)
