import asyncio

from pharaohs_tomb.core.games.live_games import LiveGames
from pharaohs_tomb.core.games.store import end
from tests.support.rows import add_game


def test_a_game_that_ends_while_it_is_being_loaded_is_held_as_over(opened, monkeypatch):
    async def scenario():
        stored, games, read = await opened.write(add_game), LiveGames(opened), opened.read
        opened.on_changes = games.hear

        async def read_and_then_end(*args):
            monkeypatch.undo()
            found = await read(*args)
            await opened.write(end, stored)
            return found

        monkeypatch.setattr(opened, "read", read_and_then_end)
        async with games.hold(stored.id, None) as live:
            return live.game.over

    assert asyncio.run(scenario())
