import asyncio

from pharaohs_tomb.common.refusals import Uncertain
from pharaohs_tomb.core.games import lifecycle
from pharaohs_tomb.core.games.live_games import LiveGames
from pharaohs_tomb.core.live.audience import Audience
from pharaohs_tomb.core.live.outbox import Outbox
from pharaohs_tomb.core.players import profiles
from pharaohs_tomb.features.duels import invitations
from pharaohs_tomb.features.duels.mode import DuelRequest
from pharaohs_tomb.rules.actions import Swap
from tests.support.rows import add_game, first_move


class Recorder:
    """A socket that notes what it is sent in a list that several share."""

    def __init__(self, sent):
        self.sent, self.reached = sent, asyncio.Event()

    async def send(self, text):
        self.sent.append((self, text))
        self.reached.set()

    async def close(self, code, reason):
        await self.send(code)


async def one_move_before(opened, spectators):
    """Gives the mover's socket, and all that was sent."""
    stored, sent = await opened.write(add_game), []
    async with LiveGames(opened).hold(stored.id, stored.player) as game:
        wires = [Recorder(sent) for _ in range(spectators + 1)]
        for wire in wires[1:]:
            game.audience.add(Outbox(wire), None)
        game.audience.add(mover := Outbox(wires[0]), 0)
        await game.act(0, 0, first_move(stored).action, mover)
        await asyncio.wait_for(asyncio.gather(*(wire.reached.wait() for wire in wires)), 30)
    return wires[0], sent


def test_a_diff_is_encoded_once_and_its_player_gets_it_first(opened):
    mover, sent = asyncio.run(one_move_before(opened, spectators=1000))
    assert len(sent) == 1001 and sent[0][0] is mover
    assert all(text is sent[0][1] for _, text in sent)


def test_when_it_is_unknown_whether_a_move_was_stored_the_sockets_close_with_1013(opened, monkeypatch):
    def commit_with_no_answer(tx, batch):
        raise Uncertain("the connection was lost")

    for way in ("add_all", "add_at_once"):
        monkeypatch.setattr(f"pharaohs_tomb.core.games.moves.{way}", commit_with_no_answer)
    _, sent = asyncio.run(one_move_before(opened, spectators=1))
    assert [code for _, code in sent] == [1013, 1013]


def test_a_game_leaves_memory_with_its_last_socket(opened):
    async def scenario():
        stored, games = await opened.write(add_game), LiveGames(opened)
        async with games.hold(stored.id, None) as first:
            async with games.hold(stored.id, stored.player) as second:
                assert second is first
            assert list(games) == [first]
        assert list(games) == []

    asyncio.run(scenario())


def test_a_crowd_arriving_at_once_does_not_overflow_the_players_outbox():
    async def scenario():
        audience, player = Audience(), Recorder([])
        audience.add(Outbox(player), 0)
        for _ in range(1000):
            audience.add(Outbox(Recorder([])), None)
        await asyncio.wait_for(player.reached.wait(), 30)
        return player.sent

    assert [text for _, text in asyncio.run(scenario())] == ['{"type":"watchers","count":1000}']


def test_a_game_that_is_deleted_is_over_for_whoever_holds_it(opened):
    async def scenario():
        stored = await opened.write(add_game)
        async with LiveGames(opened).hold(stored.id, None) as live:
            await opened.write(lambda tx: tx.run("DELETE FROM games"))
            await live.refresh()
            return live.game.over

    assert asyncio.run(scenario())


def test_a_server_that_missed_a_duels_start_and_first_move_catches_up_on_the_new_tiles(opened):
    async def scenario():
        ann, bob = [await opened.write(profiles.create, name, False, None) for name in ("Ann", "Bob")]
        duel, _ = await opened.write(lifecycle.start, ann, DuelRequest(mode="duel"), b"1" * 32)
        async with LiveGames(opened).hold(duel["id"], ann) as behind:
            await opened.write(invitations.join, duel["id"], bob, lambda: b"2" * 32)
            async with LiveGames(opened).hold(duel["id"], bob) as ahead:
                only_on_new_tiles = min(set(ahead.game.swaps) - set(behind.game.swaps))
                await ahead.act(0, 0, Swap(*only_on_new_tiles))
            await behind.refresh()
            assert (behind.seq, behind.game) == (1, ahead.game)

    asyncio.run(scenario())
