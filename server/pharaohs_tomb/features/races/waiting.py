"""Races for the waiting list: a player's own, its next round, their circles' lobbies, and results."""

from collections.abc import Iterator
from typing import NamedTuple

from ...common.records import Player
from ...core.waiting import RESULT_SECONDS
from ...db.database import Tx
from . import store, views
from .lobby import is_open_to
from .messages import WaitingRace, WaitingRaceResult
from .store import MATES, Race

_LATEST_RACES = 5
_MOST_LOBBIES = 5


class Round(NamedTuple):
    key: int
    created_at: float


def own_rounds(tx: Tx, player: Player) -> list[Round]:
    """The unfinished rounds of a player's latest races, the newest first."""
    sql = f"""SELECT key, created_at FROM races WHERE first_round IN (
            SELECT first_round FROM races WHERE key IN (
                SELECT race FROM racers WHERE player = ? ORDER BY key DESC LIMIT {_LATEST_RACES}))
        AND (starts_at IS NULL OR starts_at + seconds > ?) ORDER BY key DESC"""
    return [Round(*row) for row in tx.rows(sql, player.key, tx.now)]


def circles_lobbies(tx: Tx, player: Player) -> list[Round]:
    """The lobbies that a member of one of a player's circles has open, the newest first."""
    sql = f"""SELECT key, created_at FROM races WHERE starts_at IS NULL AND key IN (
            SELECT race FROM {MATES} JOIN racers ON racers.player = mate.player
            WHERE own.player = ? AND present_on IS NOT NULL)
        ORDER BY key DESC LIMIT {_MOST_LOBBIES}"""
    return [Round(*row) for row in tx.rows(sql, player.key)]


# A rematch calls for this long even while nobody has its lobby open.
REMATCH_SECONDS = 120


def _call_to_lobby(tx: Tx, race: Race, created_at: float, player: Player) -> WaitingRace | None:
    joined = race.racer_of(player) is not None
    if not joined and (not is_open_to(tx, race, player) or store.has_left(tx, race, player)):
        return None
    others = [racer for racer in race.racers if racer.player.key != player.key and not racer.strength]
    others.sort(key=lambda racer: (not racer.present, racer.player.key != race.host))
    if not others:
        return None
    deadline = None if others[0].present else created_at + REMATCH_SECONDS
    if deadline and (race.round == 1 or race.host == player.key or deadline <= tx.now):
        return None
    return {
        "kind": "race",
        "id": race.id,
        "phase": "lobby",
        "round": race.round,
        "name": others[0].shown_name,
        "deadline": deadline,
        "joined": joined,
    }


def _calls(tx: Tx, player: Player) -> Iterator[WaitingRace]:
    for key, created_at in dict(own_rounds(tx, player) + circles_lobbies(tx, player)).items():
        race = store.with_key(tx, key)
        if race and race.phase == "lobby" and (call := _call_to_lobby(tx, race, created_at, player)):
            yield call
        elif race and race.phase == "running" and race.racer_of(player):
            yield {
                "kind": "race",
                "id": race.id,
                "phase": "running",
                "round": race.round,
                "name": None,
                "deadline": race.ends_at,
                "joined": True,
            }


def _results(tx: Tx, player: Player) -> Iterator[WaitingRaceResult]:
    sql = f"""SELECT DISTINCT race FROM seats JOIN racers USING (game) JOIN races ON races.key = race
        WHERE seats.player = ? AND waiting = 'result' AND starts_at + seconds BETWEEN ? AND ?
        ORDER BY race DESC LIMIT {_LATEST_RACES}"""
    for (key,) in tx.rows(sql, player.key, tx.now - RESULT_SECONDS, tx.now):
        if (race := store.with_key(tx, key)) and race.phase == "finished":
            winners = views.winners(views.describe(tx, race))
            own = {racer.shown_id for racer in race.racers if racer.player.key == player.key}
            yield {
                "kind": "race_result",
                "id": race.id,
                "round": race.round,
                "winners": [winner["name"] if winner else None for winner in winners],
                "you": any(winner and winner["id"] in own for winner in winners),
            }


def items(tx: Tx, player: Player | None, day: str) -> list[WaitingRace | WaitingRaceResult]:
    return [*_calls(tx, player), *_results(tx, player)] if player else []
