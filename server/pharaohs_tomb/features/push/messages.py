"""A device's subscription, and what is pushed to it."""

from typing import Annotated, Literal, get_args
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from ...core.values import AnyCase, Strict

PushKind = Literal["turn", "call_out", "rematch", "result", "warning", "race"]


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name.strip()).key
    except (KeyError, ValueError, OSError):
        raise ValueError("give a time zone's name, such as Europe/Berlin") from None


class PushKeys(Strict):
    p256dh: str = Field(max_length=100)
    auth: str = Field(max_length=100)


class NewSubscription(Strict):
    endpoint: str = Field(max_length=2048)
    keys: PushKeys
    kinds: list[Annotated[PushKind, AnyCase]] = Field(default_factory=lambda: list(get_args(PushKind)))
    """All of them, unless it is given."""
    reminder_hour: int | None = Field(None, ge=0, le=23)
    """When to remind of a daily that has not been played."""
    timezone: Annotated[str, Field(max_length=64), AfterValidator(_known_zone)] | None = None
    """UTC, unless it is given."""
    language: str | None = Field(None, max_length=40)
    """The request's own, unless it is given."""


class PushChoices(TypedDict):
    kinds: list[PushKind]
    reminder_hour: int | None


class OwnSubscription(TypedDict):
    choices: PushChoices | None


class PushOfSite(TypedDict):
    push_key: str


class Push(TypedDict):
    title: str
    body: str
    url: str
    tag: str
    """A newer push with the same tag replaces the older."""
    badge: int
