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
    """How many attempts in a row have failed."""
    retry_at: float
    problem: str | None
    """Why the last attempt failed, if it did."""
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


def connect(tx: Tx, circle: Circle, to: Destination) -> None:
    """Adds the chat. If the circle has that address already, changes its settings and keeps its record."""
    columns, values = [*_CHOSEN, "connected_at"], [*astuple(to), tx.now]
    changes = ", ".join(f"{column} = ?" for column in columns)
    sql = f"UPDATE chats SET {changes}, failures = 0, retry_at = 0, problem = NULL"
    if not tx.run(f"{sql} WHERE circle = ? AND address = ?", *values, circle.key, to.address):
        sql = f"INSERT INTO chats (circle, {', '.join(columns)}) VALUES (?, {marks(values)})"
        tx.run(sql, circle.key, *values)


def remove(tx: Tx, chat: Chat) -> None:
    tx.run("DELETE FROM chats WHERE key = ?", chat.key)


def save_attempt(tx: Tx, chat: Chat) -> None:
    sql = "UPDATE chats SET failures = ?, retry_at = ?, problem = ? WHERE key = ?"
    tx.run(sql, chat.failures, chat.retry_at, chat.problem, chat.key)


def is_claimed(tx: Tx, chat: Chat, kind: str, subject: str) -> bool:
    sql = "SELECT 1 FROM chat_posts WHERE chat = ? AND kind = ? AND subject = ?"
    return tx.row(sql, chat.key, kind, subject) is not None


def claimed_since(tx: Tx, chat: Chat, kind: str, moment: float) -> bool:
    sql = "SELECT 1 FROM chat_posts WHERE chat = ? AND kind = ? AND claimed_at > ?"
    return tx.row(sql, chat.key, kind, moment) is not None


def claim(tx: Tx, chat: Chat, kind: str, subject: str) -> None:
    sql = "INSERT INTO chat_posts (chat, kind, subject, claimed_at) VALUES (?, ?, ?, ?)"
    tx.run(sql, chat.key, kind, subject, tx.now)


def release(tx: Tx, chat: Chat, kind: str, subject: str) -> None:
    tx.run("DELETE FROM chat_posts WHERE chat = ? AND kind = ? AND subject = ?", chat.key, kind, subject)
