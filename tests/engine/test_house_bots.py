import asyncio
from pathlib import Path

import pytest

from pharaohs_tomb.core.live.workers import Thinker, effort_after
from pharaohs_tomb.engine.strengths import chosen_action, racing_action
from pharaohs_tomb.rules.start import new_game
from tests.engine.fingerprint import strengths_that_fit
from tests.rules.samples import SEED
from tests.support.client import Client, ok
from tests.support.scenes import lobby
from tests.support.waiting import wait_until


def children_of(pid):
    return "".join(task.read_text() for task in Path(f"/proc/{pid}/task").glob("*/children")).split()


@pytest.mark.thorough
def test_each_bot_plays_at_its_strength_in_a_process_that_ends_with_the_race(start_server):
    server = start_server()
    with Client(server.url) as ann:
        path = f"/api/races/{lobby(ann.sign_up(), seconds=900, level=4)['id']}"
        for body in ({"strength": "easy"}, {}, {"strength": "hard"}):
            ok(ann.post(f"{path}/bots", json=body))
        race = ok(ann.post(f"{path}/start"))
        bots = race["players"][1:]
        assert [bot["strength"] for bot in bots] == ["easy", "medium", "hard"]

        def all_have_moved():
            server.clock.advance(0.5)
            return all(ann.game(bot["game"])["seq"] >= 8 for bot in bots)

        wait_until(all_have_moved)
        assert len(children_of(server.pid)) == 1
        server.clock.reach(race["ends_at"])
        wait_until(lambda: server.clock.advance(10) or not children_of(server.pid))
        for bot in bots:
            replay = ok(ann.get(f"/api/games/{bot['game']}/replay"))
            assert strengths_that_fit(replay, relaxed=True) == {bot["strength"]}


def test_a_late_thought_is_a_shorter_one():
    assert [effort_after(delay) for delay in (0, 0.1, 0.2, 0.4, 60)] == [3, 3, 2, 1, 1]


def test_a_bot_gets_its_action_though_the_idle_process_has_died():
    position = new_game(SEED).position

    async def think():
        thinker = Thinker()
        first = await thinker.think(racing_action, position, "medium")
        thinker.process._process.kill()
        second = await thinker.think(racing_action, position, "medium")
        process = thinker.process._process
        thinker.process.stop()
        await process.wait()
        return first, second

    assert asyncio.run(think()) == (chosen_action(position, "medium", relaxed=True),) * 2
