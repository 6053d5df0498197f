"""Plays the turns of the bots that the server seats in duels.

A turn is played by the server on which it began. One that is left waiting, as after a restart, is found by
any server. Should two play it at once, the check of `seq` lets each action through only once.
"""

import random
from collections.abc import Coroutine, Iterator
from contextlib import suppress
from typing import Any

from ...common.records import Seat, StoredGame
from ...common.refusals import Failed, NotFound, Refusal, Unavailable
from ...core.feature import Service
from ...core.games.live_game import LiveGame
from ...core.live.background import repeat, spawn
from ...core.services import Services
from ...engine.duel import duel_action, turn_in
from ...rules.rulesets.duel import Duel
from ...rules.view import status_of
from . import store

# Long enough for a person to follow each move.
PAUSE_SECONDS = (1.3, 1.9)
_LEFT_WAITING_SECONDS = 10
_SEARCH_SECONDS = 5


def _bot_to_move(live: LiveGame) -> Seat | None:
    """The seat to move, if the server plays it."""
    if not isinstance(live.game.ruleset, Duel) or live.game.over:
        return None
    return next((s for s in live.seats if s.strength and s.number == live.game.ruleset.seat_to_move), None)


class DuelBots(Service):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games, self._thinker = services.games, services.thinker
        self._playing: set[str] = set()

    def chores(self) -> Iterator[Coroutine[Any, Any, None]]:
        yield repeat(self.take_waiting_turns, self._database.clock, _SEARCH_SECONDS)

    def game_started(self, game: StoredGame) -> None:
        if game.to_move is not None and game.seats[game.to_move].strength:
            self.take_turn(game.id)

    def game_moved(self, live: LiveGame) -> None:
        if _bot_to_move(live) is not None:
            self.take_turn(live.id)

    async def take_waiting_turns(self) -> None:
        patience = _LEFT_WAITING_SECONDS if self._database.shared else 0
        for game_id in await self._database.read(store.awaiting_bots, self._database.clock.now() - patience):
            self.take_turn(game_id)

    def take_turn(self, game_id: str) -> None:
        if game_id not in self._playing:
            self._playing.add(game_id)
            spawn(self._play_turn(game_id))

    async def _play_turn(self, game_id: str) -> None:
        clock = self._database.clock
        with suppress(NotFound, Unavailable, Failed):  # the next search finds the turn again
            try:
                async with self._games.hold(game_id, None) as live:
                    while (seat := _bot_to_move(live)) and seat.strength:
                        seq, game, due = live.seq, live.game, clock.now() + random.uniform(*PAUSE_SECONDS)
                        action = await self._thinker.think(
                            duel_action, game.position, turn_in(status_of(game)), seat.strength
                        )
                        await clock.sleep_until(due)
                        with suppress(Refusal):
                            await live.act(seat.number, seq, action)
            finally:
                self._playing.remove(game_id)
