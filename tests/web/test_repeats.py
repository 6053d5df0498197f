"""A request that is sent again with its Idempotency-Key is carried out once."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pharaohs_tomb.core.players import receipts
from tests.support.client import Client, ok


def keyed():
    return {"Idempotency-Key": str(uuid.uuid4())}


def test_whatever_makes_something_makes_it_once(ann, bob):
    race = ok(ann.post("/api/races", json={"seconds": 60}), 201)["id"]
    circle = ok(ann.post("/api/circles", json={"name": "Old"}), 201)["id"]
    for path, body in {
        "circles": {"name": "Family"},
        f"circles/{circle}/link": {},
        "races": {"seconds": 60},
        f"races/{race}/bots": {},
        "games": {"mode": "classic"},
        "me/device-codes": {},
        "me/recovery": {},
    }.items():
        key = keyed()
        first, again = (ann.post(f"/api/{path}", json=body, headers=key) for _ in range(2))
        assert first.is_success, path
        assert (again.status_code, again.json()) == (first.status_code, first.json()), path
    assert ok(bob.post("/api/devices/preview", json=first.json()))["player"]["id"] == ann.id
    assert ok(bob.post("/api/me/recovery", json={}, headers=key), 201) != first.json()
    assert len(ok(ann.get("/api/me/circles"))["circles"]) == 2
    assert len(ok(ann.get(f"/api/races/{race}"))["players"]) == 2


def test_twins_at_once_share_an_answer_and_a_refusal_is_not_kept(ann, bob):
    key = keyed()
    with ThreadPoolExecutor(4) as pool:
        made = pool.map(lambda _: ann.post("/api/circles", json={"name": "Ours"}, headers=key), range(4))
        (circle,) = {ok(answer, 201)["id"] for answer in made}
    assert ok(ann.post("/api/circles", json={"name": "Other"}, headers=key), 201)["id"] != circle

    leave = f"/api/circles/{circle}/members/{bob.id}"
    assert bob.delete(leave, headers=key).is_client_error
    ok(bob.post(f"/api/circles/{circle}/join"))
    assert [bob.delete(leave, headers=key).status_code for _ in range(2)] == [204, 204]
    assert "Idempotency-Key" in ok(ann.post("/api/games", headers={"Idempotency-Key": "1"}), 422)["detail"]


def test_a_lost_sign_up_gives_its_cookie_again_which_is_not_stored_in_the_clear(server):
    key = keyed()
    with Client(server.url) as lost, Client(server.url) as second:
        first = ok(lost.post("/api/players", headers=key), 201)
        assert ok(second.post("/api/players", headers=key), 201) == first
        assert ok(second.get("/api/me"))["id"] == first["id"]
    stored = b"".join(file.read_bytes() for file in Path(server.database).parent.glob("tomb.db*"))
    assert first["id"].encode() in stored
    assert not any(secret.encode() in stored for secret in (first["token"], *key.values()))


def test_a_claim_lapses_when_its_server_has_died_and_an_answer_after_an_hour(opened):
    def at(now, work, *args):
        def moved(tx):
            tx.now = now
            return work(tx, b"digest", *args)

        return opened.transact(moved, write=True)

    assert [at(now, receipts.claim) for now in (0, 29, 31)] == [(True, None), (False, None), (True, None)]
    at(32, receipts.finish, b"answer")
    assert [at(now, receipts.claim) for now in (3630, 3632)] == [(False, b"answer"), (True, None)]
