"""Answers over HTTP. Only the fields named here can leave the server that way."""

from typing import Any, Literal

from pydantic import BaseModel


class Error(BaseModel):
    detail: str
    code: str | None = None


class Pocket(BaseModel):
    free: int | None
    key: bool
    warp: bool


class Status(BaseModel):
    level: int
    score: int
    cleared: int
    goal: int
    pocket: Pocket
    diagonals: int
    swaps: list[tuple[int, int]]
    warp_swaps: list[tuple[int, int]]
    rescue: list[dict[str, Any]] | None
    over: bool


class State(Status):
    board: list[str]


class Diff(BaseModel):
    type: Literal["diff"]
    seq: int
    events: list[dict[str, Any]]
    status: Status


class Replay(BaseModel):
    start: State
    diffs: list[Diff]
    next: int | None


class Me(BaseModel):
    id: str
    name: str


class SignedIn(Me):
    token: str


class Session(BaseModel):
    player: Me | None
    resume: str | None


class DeviceCode(BaseModel):
    code: str
    expires_at: float
    seconds: int


class Player(Me):
    bot: bool


class ToBeat(BaseModel):
    score: int
    name: str | None
    game: str | None


class Game(BaseModel):
    id: str
    mode: str
    seq: int
    state: State
    player: Player
    ended: Literal["no_moves", "by_player", "time"] | None
    relaxed: bool
    date: str | None
    race: str | None
    starts_at: float | None
    ends_at: float | None
    now: float
    to_beat: ToBeat | None
    challenge_block: str | None


class Placement(BaseModel):
    ends_game: bool


class OwnGame(BaseModel):
    id: str
    mode: str
    date: str | None
    seq: int
    score: int
    level: int
    over: bool
    played_at: float


class OwnGames(BaseModel):
    unfinished: list[OwnGame]
    best: list[OwnGame]


class OwnDaily(BaseModel):
    game: str | None
    streak: int


class Score(BaseModel):
    place: int
    name: str
    score: int
    level: int
    game: str
    you: bool


class Leaderboard(BaseModel):
    scores: list[Score]
    rank: int | None


class Standing(Score):
    over: bool
    bot: bool


class Standings(BaseModel):
    standings: list[Standing]


class Racer(Player):
    game: str | None
    score: int
    level: int
    board: list[str] | None
    place: int | None
    present: bool


class Race(BaseModel):
    id: str
    phase: Literal["lobby", "running", "finished"]
    host: str | None
    seconds: int
    level: int
    rematch: str | None
    starts_at: float | None
    ends_at: float | None
    now: float
    players: list[Racer]


class Site(BaseModel):
    version: str
    public_url: str | None
    lan_urls: list[str]
    container: bool


class QrCode(BaseModel):
    rows: list[str]
