"""Web Push: the site's key, each device's subscription, and what each has been told."""

from cryptography.hazmat.primitives.asymmetric import ec

from ...database import Tx
from ..dialect import Dialect

_SCRIPT = """
CREATE TABLE push_key (secret TEXT PRIMARY KEY);
CREATE TABLE push_subscriptions (
    key {key}, device {blob} NOT NULL UNIQUE REFERENCES tokens ON DELETE CASCADE,
    endpoint TEXT NOT NULL, public_key TEXT NOT NULL, secret TEXT NOT NULL, site TEXT NOT NULL,
    language TEXT NOT NULL, timezone TEXT NOT NULL, kinds TEXT NOT NULL, reminder_hour INTEGER,
    chosen_at DOUBLE PRECISION NOT NULL, look_at DOUBLE PRECISION NOT NULL);
CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint);
CREATE INDEX push_subscriptions_by_look ON push_subscriptions (look_at);
CREATE TABLE push_events (
    key {key}, subscription BIGINT NOT NULL REFERENCES push_subscriptions ON DELETE CASCADE,
    event TEXT NOT NULL, claimed_at DOUBLE PRECISION NOT NULL, tries INTEGER NOT NULL, held INTEGER NOT NULL,
    UNIQUE (subscription, event))
"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _SCRIPT)
    secret = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    tx.run("INSERT INTO push_key VALUES (?)", f"{secret:064x}")
