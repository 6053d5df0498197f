"""Answers about finds."""

from typing_extensions import TypedDict


class Find(TypedDict):
    """An amulet in the material of one round, from 1 to 3. Its `id` tells the rounds apart."""

    id: str
    amulet: str
    set: str
    round: int


class Finds(TypedDict):
    """The n-th door gives the n-th find. After the last, only `doors` grows."""

    doors: int
    finds: list[Find]


class Hoard(Finds):
    stars: int


class FindsOfGame(TypedDict):
    gives_finds: bool
