"""The ways in which a request can be turned down."""

from ..store.database import Conflict, Unavailable

__all__ = [
    "Conflict",
    "Forbidden",
    "Invalid",
    "NoPlayer",
    "NotFound",
    "Refusal",
    "Unavailable",
    "WrongMoment",
]


class Refusal(Exception):
    """Its message names the cause, and its `fields` go to the caller with it."""

    status: int

    def __init__(self, detail: str, **fields: str) -> None:
        super().__init__(detail)
        self.fields = fields


class NoPlayer(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class WrongMoment(Refusal):
    status = 409


class Invalid(Refusal):
    status = 422
