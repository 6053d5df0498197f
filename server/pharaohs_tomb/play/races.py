"""Races, from the lobby to the rematch."""

import time
from typing import Any

from ..rules.board import to_rows
from ..rules.game import new_game
from ..store import games, players, races
from ..store.codec import unpack_position
from ..store.database import Tx, reading, writing
from ..store.players import Player
from ..store.races import Race, Seat
from .ids import id_in, new_id, new_seed
from .listings import place_among
from .names import made_up_name
from .refusals import Forbidden, NotFound, WrongMoment

MAX_PLAYERS = 16
MAX_SECONDS = 900
COUNTDOWN_SECONDS = 3


def existing_race(tx: Tx, race_id: str) -> Race:
    race = races.with_id(tx, id_in(race_id))
    if race is None:
        raise NotFound("There is no such race. A lobby that never starts is removed after a week.")
    return race


def describe(race: Race, seats: list[Seat], now: float) -> dict[str, Any]:
    positions = [unpack_position(seat.state) if seat.state else None for seat in seats]
    scores = [position.score for position in positions if position]
    return {
        "id": race.id,
        "phase": race.phase(now),
        "host": next((seat.player.id for seat in seats if seat.player.key == race.host), None),
        "seconds": race.seconds,
        "level": race.level,
        "rematch": race.rematch,
        "starts_at": race.starts_at,
        "ends_at": race.ends_at,
        "now": now,
        "players": [
            {
                "id": seat.player.id,
                "name": seat.player.name,
                "bot": seat.player.bot,
                "game": seat.game,
                "score": position.score if position else 0,
                "level": position.level if position else race.level,
                "board": to_rows(position.board) if position else None,
                "place": place_among(scores, position.score) if position else None,
                "present": seat.house_bot or seat.present_until > now,
            }
            for seat, position in zip(seats, positions, strict=True)
        ],
    }


@reading
def show(tx: Tx, race_id: str) -> dict[str, Any]:
    return _answer(tx, race_id)


def _answer(tx: Tx, race_id: str) -> dict[str, Any]:
    race = existing_race(tx, race_id)
    return describe(race, races.seats(tx, race), time.time())


def _changed(tx: Tx, race: Race) -> dict[str, Any]:
    tx.announce(race.id)
    return _answer(tx, race.id)


def _is_seated(seats: list[Seat], player: Player) -> bool:
    return any(seat.player.key == player.key for seat in seats)


def _require_lobby(race: Race) -> None:
    if race.starts_at is not None:
        raise WrongMoment("The race has already started.", code="race_started")


def _require_free_seat(race: Race, seats: list[Seat]) -> None:
    _require_lobby(race)
    if len(seats) >= MAX_PLAYERS:
        raise WrongMoment(f"The race is full: it has {MAX_PLAYERS} players.", code="race_full")


def _require_host(race: Race, player: Player) -> None:
    if race.host != player.key:
        raise Forbidden("Only the race's host can do that.")


@writing
def create(tx: Tx, host: Player, seconds: int, level: int) -> dict[str, Any]:
    now = time.time()
    race = races.add(tx, new_id(), host, seconds, level, now, None)
    races.add_seat(tx, race, host, now)
    return _answer(tx, race.id)


@writing
def join(tx: Tx, race_id: str, player: Player) -> dict[str, Any]:
    race = existing_race(tx, race_id)
    seats = races.seats(tx, race)
    if not _is_seated(seats, player):
        _require_free_seat(race, seats)
        races.add_seat(tx, race, player, time.time())
        if race.host is None and not player.bot:
            races.set_host(tx, race, player)
    return _changed(tx, race)


@writing
def add_bot(tx: Tx, race_id: str, host: Player, language: str | None) -> dict[str, Any]:
    race, now = existing_race(tx, race_id), time.time()
    _require_host(race, host)
    _require_free_seat(race, races.seats(tx, race))
    races.add_seat(
        tx, race, players.add(tx, new_id(), made_up_name(language), True, now), now, house_bot=True
    )
    return _changed(tx, race)


@writing
def remove_player(tx: Tx, race_id: str, caller: Player, player_id: str) -> dict[str, Any]:
    race = existing_race(tx, race_id)
    if id_in(player_id) != caller.id:
        _require_host(race, caller)
    _require_lobby(race)
    seated = {seat.player.id: seat.player for seat in races.seats(tx, race)}
    leaver = seated.pop(id_in(player_id), None)
    if leaver is None:
        raise NotFound("That player is not in this race.")
    races.remove_seat(tx, race, leaver)
    if leaver.key == race.host:
        races.set_host(tx, race, next((player for player in seated.values() if not player.bot), None))
    return _changed(tx, race)


@writing
def start(tx: Tx, race_id: str, host: Player) -> dict[str, Any]:
    race, now = existing_race(tx, race_id), time.time()
    _require_host(race, host)
    _require_lobby(race)
    race = race._replace(starts_at=now + COUNTDOWN_SECONDS)
    tomb = games.add_tomb(tx, new_game(new_seed(), relaxed=True, level=race.level), race=race.key)
    for seat in races.seats(tx, race):
        games.add(
            tx, new_id(), seat.player, tomb, "race", now, starts_at=race.starts_at, ends_at=race.ends_at
        )
    races.start(tx, race)
    return _changed(tx, race)


@writing
def rematch(tx: Tx, race_id: str, player: Player) -> dict[str, Any]:
    race, now = existing_race(tx, race_id), time.time()
    seats = races.seats(tx, race)
    if not _is_seated(seats, player):
        raise Forbidden("Only a player of this race can ask for a rematch.")
    if race.phase(now) != "finished":
        raise WrongMoment("The race has not finished yet.", code="race_unfinished")
    if race.rematch:
        return _answer(tx, race.rematch)
    next_race = races.add(tx, new_id(), player, race.seconds, race.level, now, race)
    for seat in seats:
        races.add_seat(tx, next_race, seat.player, now, house_bot=seat.house_bot)
    tx.announce(race.id)
    return _answer(tx, next_race.id)
