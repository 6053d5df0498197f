from tests.support.client import Client, ok
from tests.support.scenes import link, lobby, new_code, refusal, today
from tests.support.storage import query
from tests.support.waiting import wait_until


def test_a_code_signs_a_device_in_once_however_it_is_spelled(ann, visitor):
    code, phone = new_code(ann), visitor()
    pasted = f" https://example.org/link#{code.lower().replace('-', ' ')} "
    assert ok(ann.get("/api/me/devices"))["code_expires_at"]
    assert ok(phone.post("/api/devices", json={"code": pasted}))["id"] == ann.id
    assert ok(ann.get("/api/me/devices"))["code_expires_at"] is None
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
    assert ok(ann.get("/api/today", params={"date": today()}))["game"] == earlier["id"]
    assert (ann.game(later["id"])["mode"], ann.game(later["id"])["state"]["over"]) == ("challenge", True)
    scores = ok(ann.get("/api/scores", params={"mode": "daily", "date": today()}))["scores"]
    assert [row["game"] for row in scores if row["you"]] == [earlier["id"]]


def devices_of(player):
    return ok(player.get("/api/me/devices"))


def test_a_preview_names_both_players_and_spends_nothing(ann, bob, nobody):
    bob.played_game(1), bob.new_game()
    code = {"code": new_code(ann)}
    owner, occupant = (
        {"id": ann.id, "name": "Ann"},
        {"id": bob.id, "name": "Bob", "named": True, "games": 1, "devices": 1, "recovery": False}
        | {"circles": 0, "duels": 0, "races": 0},
    )
    told, alone = (ok(device.post("/api/devices/preview", json=code)) for device in (bob, nobody))
    assert told == {"player": owner, "current": occupant, "merged": {"name": "Ann", "set_aside": []}}
    assert alone == {"player": owner, "current": None, "merged": None}
    assert ok(nobody.post("/api/devices", json=code))["id"] == ann.id


def test_switching_without_joining_leaves_the_other_player_whole(ann, bob, nobody):
    game = bob.played_game(1)
    link(nobody, bob)
    assert len(devices_of(bob)["devices"]) == 2
    link(nobody, ann, join=False)
    assert (ok(nobody.get("/api/me"))["id"], bob.game(game["id"])["player"]["id"]) == (ann.id, bob.id)
    assert [len(devices_of(player)["devices"]) for player in (ann, bob)] == [2, 1]


def test_a_removed_device_is_signed_out_at_once_and_another_can_sign_itself_out(ann, bob, visitor):
    phone = visitor(headers={"User-Agent": "Mozilla/5.0 (iPhone; like Mac OS X) Version/17.0 Safari/604.1"})
    lost = visitor(token=link(phone, ann)["token"])
    first, second = devices_of(ann)["devices"]
    assert (first["current"], second["current"], second["label"]) == (True, False, "Safari · iPhone")
    assert refusal(bob.delete(f"/api/me/devices/{second['id']}")) == (404, None)
    on_show = new_code(lost)
    with lost.socket(ann.new_game()["id"]) as socket:
        assert ann.delete(f"/api/me/devices/{second['id']}").status_code == 204
        assert socket.close_code() == 4401
    assert phone.get("/api/me").status_code == 401
    assert refusal(phone.post("/api/devices", json={"code": on_show})) == (404, "bad_code")

    link(laptop := visitor(), ann)
    laptop.delete(f"/api/me/devices/{devices_of(laptop)['devices'][1]['id']}")
    assert (len(laptop.cookies), len(devices_of(ann)["devices"])) == (0, 1)


def test_a_recovery_code_works_again_and_again_until_it_is_replaced_or_voided(any_server, ann, bob, visitor):
    def sign_in(code):
        return visitor().post("/api/devices", json={"code": f"https://example.org/link#{code.upper()}."})

    old = ok(ann.post("/api/me/recovery"), 201)["code"]
    assert 31 ** len(old) >= 2**128 and devices_of(ann)["recovery"]
    assert old not in str(query(any_server.database, "SELECT * FROM recovery_codes"))
    any_server.clock.advance(601)
    assert ok(sign_in(old))["id"] == ok(sign_in(old))["id"] == ann.id
    link(ann, bob)
    assert ok(sign_in(old))["id"] == bob.id
    new = ok(bob.post("/api/me/recovery"), 201)["code"]
    assert (refusal(sign_in(old)), ok(sign_in(new))["id"]) == ((404, "bad_code"), bob.id)
    bob.delete("/api/me/recovery")
    assert (refusal(sign_in(new)), devices_of(bob)["recovery"]) == ((404, "bad_code"), False)


def test_at_the_limit_a_new_device_replaces_the_one_unseen_longest(any_server):
    def sign_in():
        return Client(any_server.url, ok(Client(any_server.url).post("/api/devices", json=code))["token"])

    first = Client(any_server.url).sign_up()
    code = ok(first.post("/api/me/recovery"), 201)
    unused, *others = (sign_in() for _ in range(19))
    any_server.clock.advance(2 * 3600)
    wait_until(lambda: (own := ok(first.get("/api/me/devices"))["devices"][0])["seen_at"] > own["created_at"])
    newest = sign_in()
    assert len(ok(newest.get("/api/me/devices"))["devices"]) == 20
    assert [each.get("/api/me").status_code for each in (unused, first, others[0])] == [401, 200, 200]
