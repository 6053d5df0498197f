from concurrent.futures import ThreadPoolExecutor

from tests.support.client import ok
from tests.support.scenes import refusal
from tests.support.storage import execute


def test_a_replay_gives_the_diffs_that_were_sent_from_any_move(ann, nobody):
    game = ann.new_game("relaxed")
    with ann.socket(game["id"]) as socket:
        diffs = socket.play(401)
        midway = ann.game(game["id"])["state"]
        diffs += socket.play(120)

    def replay(first):
        return nobody.get(f"/api/games/{game['id']}/replay", params={"from": first})

    assert ok(replay(0)) == {"start": game["state"], "diffs": diffs[:500], "next": 500}
    assert ok(replay(401)) == {"start": midway, "diffs": diffs[401:], "next": None}
    for first in (21, 199, 200, 500):
        assert ok(replay(first))["diffs"] == diffs[first:]
        assert ok(replay(first))["next"] is None
    assert ok(replay(521)) == {"start": ann.game(game["id"])["state"], "diffs": [], "next": None}
    for first in (522, -1, 10**30, "x"):
        assert refusal(replay(first)) == (422, None)


def test_a_review_is_for_a_finished_game_and_is_worked_out_once(any_server, ann, visitor):
    game = ann.played_game(6)
    path = f"/api/games/{game['id']}/review"
    assert refusal(ann.post(path)) == (409, "unfinished")
    ann.end(game["id"])
    with ThreadPoolExecutor() as pool:
        first, *others = pool.map(lambda client: ok(client.post(path)), [visitor() for _ in range(3)])
    assert others == [first, first]
    assert (len(first["scores"]), first["scores"][-1]) == (7, game["state"]["score"])

    own = "game = (SELECT key FROM games WHERE id = ?)"
    assert (
        execute(any_server.database, f"UPDATE reviews SET review = ? WHERE {own}", b'"kept"', game["id"]) == 1
    )
    assert ok(ann.post(path)) == "kept"
