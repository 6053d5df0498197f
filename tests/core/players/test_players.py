import pytest

from tests.support.client import ok
from tests.support.scenes import game_in, lobby, refusal, started_race
from tests.support.storage import query


def test_a_new_player_has_a_pleasant_name_in_their_language(visitor):
    assert visitor().sign_up().name.isascii()
    assert not visitor().sign_up(language="ru-RU").name.isascii()


def test_me_needs_a_right_token(ann, nobody):
    assert ok(ann.get("/api/me")) == {"id": ann.id, "name": "Ann"}
    assert ok(nobody.get("/api/me", headers={"Authorization": f"bearer  {ann.token}"}))["id"] == ann.id
    assert refusal(nobody.get("/api/me")) == (401, None)
    assert refusal(nobody.get("/api/scores", headers={"Authorization": "Bearer wrong"})) == (401, None)


@pytest.mark.parametrize(
    "name", ["<b>'; DROP TABLE players--", "Нефертити", "法老", "👩‍👩‍👧‍👦" * 20, "a%s?{0}"]
)
def test_any_script_and_any_markup_is_kept_as_text(ann, name):
    assert ok(ann.patch("/api/me", json={"name": f"  {name}\n"}))["name"] == name
    assert ok(ann.get("/api/me"))["name"] == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" \u3000", "name_empty"),
        ("x" * 33, "name_too_long"),
        ("a" + "\u0301" * 200, "name_too_long"),
        ("\u200b\u3164\u2800", "name_invisible"),
        ("a\x00b", "name_control"),
        ("a\nb", "name_control"),
        ("\u202eevil", "name_control"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(ann, nobody, name, code):
    assert refusal(ann.patch("/api/me", json={"name": name})) == (422, code)
    assert refusal(nobody.post("/api/players", json={"name": name})) == (422, code)
    assert ok(ann.get("/api/me"))["name"] == "Ann"


def test_the_token_is_neither_stored_nor_logged(any_server, ann):
    ann.played_game(1)
    hashes = [stored for (stored,) in query(any_server.database, "SELECT hash FROM tokens")]
    assert hashes and all(len(stored) == 32 and ann.token[:8].encode() not in stored for stored in hashes)
    assert ann.token not in any_server.log()


def test_the_session_resumes_the_last_played_game_while_it_is_unfinished(ann, nobody):
    assert ok(nobody.get("/api/session")) == {"player": None}
    first, second = ann.new_game(), ann.new_game("relaxed")
    ann.end(ann.new_game("practice")["id"])
    assert ok(ann.get("/api/session"))["in_hand"] == second["id"]
    with ann.socket(first["id"]) as socket:
        socket.play(1)
    assert ok(ann.get("/api/session"))["in_hand"] == first["id"]
    ann.end(first["id"])
    assert ok(ann.get("/api/session"))["in_hand"] is None


def test_my_games_lists_the_unfinished_and_the_best(ann):
    finished, practice = ann.played_game(2), ann.played_game(1, "practice")
    ann.end(finished["id"])
    games = ok(ann.get("/api/me/games"))
    assert [game["id"] for game in games["unfinished"]] == [practice["id"]]
    assert [(game["id"], game["over"]) for game in games["best"]] == [(finished["id"], True)]


def test_deleting_a_player_leaves_others_challenges_and_races_whole(any_server, ann, bob):
    game = ann.end(ann.played_game(3)["id"])
    challenge = bob.played_game(2, "challenge", of=game["id"])
    race, waiting = started_race(any_server, ann, bob), lobby(ann, bob)
    with bob.socket(game["id"]) as watching:
        assert ann.delete("/api/me").status_code == 204
        assert watching.close_code() == 4404

    assert ann.get("/api/me").status_code == 401
    assert bob.get(f"/api/games/{game['id']}").status_code == 404
    assert bob.game(challenge["id"])["to_beat"] == {
        "score": game["state"]["score"],
        "name": None,
        "game": None,
    }
    assert len(ok(bob.get(f"/api/games/{challenge['id']}/replay"))["diffs"]) == 2
    with bob.socket(game_in(race, bob)) as socket:
        assert socket.play(1)
    assert ok(bob.post(f"/api/races/{waiting['id']}/start"))["host"] == bob.id
