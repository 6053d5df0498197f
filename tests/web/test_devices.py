from tests.support.client import ok
from tests.support.scenes import lobby, refusal, today


def new_code(player):
    return ok(player.post("/api/me/device-codes"), 201)["code"]


def test_a_code_signs_a_device_in_once_however_it_is_spelled(ann, visitor):
    code, phone = new_code(ann), visitor()
    pasted = f" https://example.org/link#{code.lower().replace('-', ' ')} "
    assert ok(phone.post("/api/devices", json={"code": pasted}))["id"] == ann.id
    assert ok(phone.get("/api/me"))["id"] == ann.id
    assert refusal(visitor().post("/api/devices", json={"code": code})) == (404, "bad_code")


def test_an_old_or_replaced_code_is_refused(any_server, ann, nobody):
    replaced, expired = new_code(ann), new_code(ann)
    assert refusal(nobody.post("/api/devices", json={"code": replaced})) == (404, "bad_code")
    any_server.clock.advance(601)
    assert refusal(nobody.post("/api/devices", json={"code": expired})) == (404, "bad_code")


def test_the_games_already_played_on_the_device_are_kept(ann, nobody):
    nobody.post("/api/players")
    game, race = nobody.played_game(0), lobby(nobody, ann)
    ok(nobody.post("/api/devices", json={"code": new_code(ann)}))
    assert len(nobody.cookies) == 1
    with ann.socket(game["id"]) as socket:
        assert socket.play(1)
    race = ok(ann.get(f"/api/races/{race['id']}"))
    assert (race["host"], [player["id"] for player in race["players"]]) == (ann.id, [ann.id])


def test_of_two_dailies_the_earlier_stays_ranked(ann, bob):
    earlier, later = bob.played_game(1, "daily", date=today()), ann.played_game(3, "daily", date=today())
    ok(bob.post("/api/devices", json={"code": new_code(ann)}))
    assert ok(ann.get("/api/me/daily", params={"date": today()}))["game"] == earlier["id"]
    assert (ann.game(later["id"])["mode"], ann.game(later["id"])["state"]["over"]) == ("challenge", True)
    scores = ok(ann.get("/api/scores", params={"mode": "daily", "date": today()}))["scores"]
    assert [row["game"] for row in scores if row["you"]] == [earlier["id"]]
