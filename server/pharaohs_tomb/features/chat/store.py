"""The group chats that circles post to, and the record of posts that keeps any from going twice."""

from dataclasses import astuple, dataclass, field, fields
from typing import NamedTuple

from ...db.database import Tx, marks
from ..circles.store import Circle


@dataclass(frozen=True)
class Destination:
    """A chat's address and settings, as the host gave them."""

    address: str = field(repr=False)
    """An Apprise URL. It is a secret."""
    service: str
    morning: str
    """The time of the daily post, as HH:MM."""
    timezone: str
    language: str


class Chat(NamedTuple):
    key: int
    circle: int
    connected_at: float
    failures: int
    """How often the last post that was tried has failed."""
    problem: str | None
    """Why it did."""
    to: Destination


_OWN = Chat._fields[:-1]
_CHOSEN = [each.name for each in fields(Destination)]


def _find(tx: Tx, clauses: str, *args: object) -> list[Chat]:
    rows = tx.rows(f"SELECT {', '.join([*_OWN, *_CHOSEN])} FROM chats {clauses} ORDER BY key", *args)
    return [Chat._make((*row[: len(_OWN)], Destination(*row[len(_OWN) :]))) for row in rows]


def every(tx: Tx) -> list[Chat]:
    return _find(tx, "")


def of(tx: Tx, circle: Circle) -> list[Chat]:
    return _find(tx, "WHERE circle = ?", circle.key)


def with_key(tx: Tx, key: int) -> Chat | None:
    return next(iter(_find(tx, "WHERE key = ?", key)), None)


def connect(tx: Tx, circle: Circle, to: Destination) -> Chat | None:
    """Adds a chat, and gives it. If the circle has that address already, only changes its settings."""
    columns, values = [*_CHOSEN, "connected_at"], [*astuple(to), tx.now]
    changes = ", ".join(f"{column} = ?" for column in columns)
    sql = f"UPDATE chats SET {changes}, failures = 0, problem = NULL"
    if tx.run(f"{sql} WHERE circle = ? AND address = ?", *values, circle.key, to.address):
        return None
    sql = f"INSERT INTO chats (circle, {', '.join(columns)}) VALUES (?, {marks(values)}) RETURNING key"
    return with_key(tx, tx.value(sql, circle.key, *values))


def remove(tx: Tx, chat: Chat) -> None:
    tx.run("DELETE FROM chats WHERE key = ?", chat.key)


def save_outcome(tx: Tx, chat: Chat, failures: int, problem: str | None) -> None:
    tx.run("UPDATE chats SET failures = ?, problem = ? WHERE key = ?", failures, problem, chat.key)


def is_claimed(tx: Tx, chat: Chat, kind: str, subject: str) -> bool:
    """Whether a post has been sent, is being sent, was given up, or waits to be tried again."""
    sql = "SELECT 1 FROM chat_posts WHERE chat = ? AND kind = ? AND subject = ?"
    return bool(tx.row(f"{sql} AND (retry_at IS NULL OR retry_at > ?)", chat.key, kind, subject, tx.now))


def claimed_since(tx: Tx, chat: Chat, kind: str, moment: float) -> bool:
    sql = "SELECT 1 FROM chat_posts WHERE chat = ? AND kind = ? AND claimed_at > ? AND retry_at IS NULL"
    return bool(tx.row(sql, chat.key, kind, moment))


def claim(tx: Tx, chat: Chat, kind: str, subject: str) -> None:
    sql = """INSERT INTO chat_posts (chat, kind, subject, claimed_at) VALUES (?, ?, ?, ?)
        ON CONFLICT (chat, kind, subject)
        DO UPDATE SET claimed_at = excluded.claimed_at, tries = chat_posts.tries + 1, retry_at = NULL"""
    tx.run(sql, chat.key, kind, subject, tx.now)


def tries(tx: Tx, chat: Chat, kind: str, subject: str) -> int:
    sql = "SELECT tries FROM chat_posts WHERE chat = ? AND kind = ? AND subject = ?"
    return int(tx.value(sql, chat.key, kind, subject) or 0)


def retry_at(tx: Tx, chat: Chat, kind: str, subject: str, moment: float) -> None:
    sql = "UPDATE chat_posts SET retry_at = ? WHERE chat = ? AND kind = ? AND subject = ?"
    tx.run(sql, moment, chat.key, kind, subject)
