"""The three bots' games of each short daily. Each strength is one player, who plays every day."""

import asyncio
from collections.abc import Coroutine, Iterator, Sequence
from typing import Any, NamedTuple, get_args

from ...common import days
from ...common.ids import new_id
from ...common.records import Player, StoredGame, Strength, Tomb
from ...common.refusals import Failed
from ...common.worker_process import WorkerProcess
from ...core.feature import Service
from ...core.games import store as games
from ...core.games.codec import game_at, pack_action, pack_state
from ...core.games.live_game import LiveGame
from ...core.live.background import repeat
from ...core.mode import Opening
from ...core.players import store as players
from ...core.services import Services
from ...db.database import Tx
from ...engine.strengths import chosen_action
from ...rules.actions import Action
from ...rules.game import Game
from ...rules.turn import play
from ...rules.view import state_of
from .messages import DailyBot

STRENGTHS: tuple[Strength, ...] = get_args(Strength)
_SEARCH_SECONDS = 5


class PlayedGame(NamedTuple):
    strength: Strength
    actions: Sequence[Action]
    end: Game


def results(tx: Tx, tomb: Tomb) -> list[DailyBot]:
    """The bots' results in a short daily, weakest first.

    Empty until they have played, or for another tomb.
    """
    if tomb.series != "short":
        return []
    sql = """SELECT daily_bots.strength, score, id FROM daily_bots
        JOIN games ON games.key = daily_bots.game JOIN seats ON seats.game = games.key
        WHERE daily_bots.tomb = ? ORDER BY games.key"""
    return [
        {"strength": strength, "score": score, "game": game}
        for strength, score, game in tx.rows(sql, tomb.key)
    ]


def next_tomb(tx: Tx) -> Tomb | None:
    """The next short daily for the bots to play. The latest day is first, so today's waits for no archive.

    Anyone can open any number of past days, so there they wait until somebody has moved.
    """
    row = tx.row(
        f"""SELECT {games.TOMB_COLUMNS} FROM tombs WHERE day IS NOT NULL AND series = 'short'
        AND NOT EXISTS (SELECT 1 FROM daily_bots WHERE tomb = tombs.key)
        AND (day >= ? OR EXISTS (SELECT 1 FROM games WHERE tomb = tombs.key AND seq > 0))
        ORDER BY day DESC LIMIT 1""",
        days.open_days(tx.now)[0],
    )
    return Tomb(*row) if row else None


def store_games(tx: Tx, tomb: Tomb, played: Sequence[PlayedGame]) -> None:
    """Stores the bots' whole games, unless another server already has."""
    tx.lock("tombs", "key = ?", tomb.key)
    if results(tx, tomb):
        return
    for strength, actions, end in played:
        game = games.add(tx, new_id(), _player(tx, strength), tomb.mode, Opening(tomb), strength)
        rows = [(game.key, seq, pack_action(action)) for seq, action in enumerate(actions, 1)]
        tx.run_with_values("INSERT INTO moves {values}", rows)
        tx.queue(
            """UPDATE games SET seq = ?, level = ?, ended = ?, unsealed = ?, state = ?, begun_at = played_at
            WHERE key = ?""",
            *(
                len(actions),
                end.position.level,
                end.ending,
                int(end.position.unsealed),
                pack_state(end),
                game.key,
            ),
        )
        tx.queue("UPDATE seats SET score = ? WHERE game = ?", end.position.score, game.key)
        tx.queue("INSERT INTO daily_bots VALUES (?, ?, ?)", tomb.key, strength, game.key)


def _player(tx: Tx, strength: Strength) -> Player:
    earlier = """WHERE key = (SELECT player FROM daily_bots JOIN seats ON seats.game = daily_bots.game
        WHERE daily_bots.strength = ? LIMIT 1)"""
    found = players.find(tx, earlier, strength)
    return found[0] if found else players.add(tx, new_id(), f"{strength.title()} bot", True)


def is_one(tx: Tx, player: Player) -> bool:
    sql = "SELECT 1 FROM seats JOIN daily_bots ON daily_bots.game = seats.game WHERE player = ? LIMIT 1"
    return player.bot and tx.row(sql, player.key) is not None


class DailyBots(Service):
    """Plays the short dailies that have no bots' games yet. Any server may pick one up."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._wanted = asyncio.Event()

    def chores(self) -> Iterator[Coroutine[Any, Any, None]]:
        yield repeat(self.play_new_tombs, self._database.clock, _SEARCH_SECONDS, self._wanted)

    def game_started(self, game: StoredGame) -> None:
        if game.tomb.series == "short":
            self._wanted.set()

    def game_moved(self, live: LiveGame) -> None:
        if live.seq == 1 and live.game.position.chamber:
            self._wanted.set()

    async def play_new_tombs(self) -> None:
        process = WorkerProcess()
        try:
            while tomb := await self._database.read(next_tomb):
                played = await process.call(play_all, game_at(tomb, tomb.start))
                await self._database.write(store_games, tomb, played)
        except Failed:
            pass  # it is logged, and the next search finds the tomb again
        finally:
            process.stop()


def play_all(start: Game) -> list[PlayedGame]:
    return [_play(start, strength) for strength in STRENGTHS]


def _play(game: Game, strength: Strength) -> PlayedGame:
    """Plays one bot's whole game. The engine sees only the position, so it knows no coming tile."""
    actions: list[Action] = []
    while not game.over:
        moves_left = state_of(game)["moves_left"]
        actions.append(chosen_action(game.position, strength, relaxed=game.relaxed, moves_left=moves_left))
        game, _ = play(game, actions[-1])
    return PlayedGame(strength, actions, game)
