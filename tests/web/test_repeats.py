"""A request that is sent again with its Idempotency-Key is carried out once."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from pharaohs_tomb.core.players import receipts
from tests.support.client import Client, ok
from tests.support.storage import query, transact
from tests.support.waiting import wait_until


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


def test_each_receipt_removes_those_that_are_too_old_or_too_many(opened, monkeypatch):
    def kept_after(now, *digests):
        def claim_all(tx):
            tx.now = now
            for digest in digests:
                receipts.claim(tx, digest)
            return [bytes(digest) for (digest,) in tx.rows("SELECT digest FROM receipts ORDER BY key")]

        return opened.transact(claim_all, write=True)

    monkeypatch.setattr(receipts, "MOST_KEPT", 3)
    assert kept_after(0, b"a", b"b", b"c", b"d") == [b"b", b"c", b"d"]
    assert kept_after(3601, b"e") == [b"e"]


def test_a_changed_receipt_is_not_believed(start_server):
    server, key = start_server(), keyed()
    ok(Client(server.url).post("/api/players", headers=key), 201)
    ((sealed,),) = query(server.database, "SELECT answer FROM receipts")
    changed = sealed[:-1] + bytes([sealed[-1] ^ 1])
    transact(server.database, lambda tx: tx.run("UPDATE receipts SET answer = ?", changed))
    assert "damaged" in ok(Client(server.url).post("/api/players", headers=key), 500)["detail"]


def test_a_review_whose_caller_hung_up_is_made_for_the_repeat(start_server):
    server, key = start_server(), keyed()
    ann = Client(server.url).sign_up()
    path = f"/api/games/{ann.end(ann.played_game(20, 'relaxed')['id'])['id']}/review"
    with closing(HTTPConnection("127.0.0.1", server.port)) as impatient:
        impatient.request("POST", path, headers=key)
        wait_until(lambda: query(server.database, "SELECT 1 FROM sqlite_sequence WHERE name = 'receipts'"))
    assert ok(Client(server.url).post(path, headers=key)) == ok(ann.post(path))
