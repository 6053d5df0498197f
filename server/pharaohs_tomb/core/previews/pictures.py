"""What a picture shows, with its words already chosen. Equal ones are drawn once."""

from hashlib import sha256
from typing import NamedTuple


class Tiles(NamedTuple):
    rows: tuple[str, ...]
    cleared: float
    """The share of the goal."""


class SealedDoor(NamedTuple):
    words: str


class Entry(NamedTuple):
    place: int
    name: str
    score: str = ""
    days: tuple[str, ...] = ()
    """Each is `won`, `played` or `missed`."""


class Podium(NamedTuple):
    entries: tuple[Entry, ...]


class Table(NamedTuple):
    entries: tuple[Entry, ...]


class Picture(NamedTuple):
    title: str
    lintel: str
    door: Tiles | SealedDoor | Podium | Table
    name: str
    figure: str
    caption: str
    """With `name` and `figure`, what stands to the right of the door."""

    def fingerprint(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:16]


def qr_rows(text: str) -> list[str]:
    import segno  # only a worker process needs it

    return ["".join(map(str, row)) for row in segno.make_qr(text, encoding="utf-8").matrix]


def png_of(picture: Picture) -> bytes:
    from .drawing import draw  # only a worker process needs Pillow

    return draw(picture)
