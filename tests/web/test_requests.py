"""What holds for every request, whatever its route."""

import pytest

from tests.support.client import ok
from tests.support.scenes import refusal


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"null",
        b"\xff",
        b'{"name": "\\ud800"}',
        b'{"x": NaN}',
        b"[" * 9000,
        b'{"x": %s}' % (b"9" * 9000),
    ],
    ids=lambda body: repr(body[:12]),
)
def test_a_body_that_is_no_json_object_gets_422(nobody, body):
    assert refusal(nobody.post("/api/players", content=body)) == (422, None)


def test_a_body_over_16_kib_gets_413_with_or_without_a_length(visitor):
    fitting = b"{}".ljust(16 * 1024)
    assert visitor().post("/api/players", content=fitting).status_code == 201
    assert refusal(visitor().post("/api/players", content=fitting + b" ")) == (413, None)
    assert refusal(visitor().post("/api/players", content=iter([fitting, b" "]))) == (413, None)


def test_ordinary_spellings_work(ann):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    game = ok(ann.post("/api/games/", content=b'\xef\xbb\xbf{"mode": " Classic "}', headers=form), 201)
    assert ok(ann.get(f"/API/games/{game['id'].upper()}%20/"))["id"] == game["id"]


def test_unknown_routes_and_ids_get_json_errors(nobody):
    for path in ("/api/nothing", "/api/games/nothing", "/api/games/a%00b", "/api/races/aaaaaaaaaaaa"):
        assert refusal(nobody.get(path)) == (404, None)
    assert refusal(nobody.put("/api/games")) == (405, None)


def test_health_answers_get_and_head(nobody):
    assert nobody.get("/healthz").status_code == nobody.head("/healthz").status_code == 200


def test_a_qr_code_is_a_square_with_a_finder_in_its_corner(nobody):
    rows = ok(nobody.post("/api/qr", json={"text": "😀" * 300}))["rows"]
    assert {len(row) for row in rows} == {len(rows)}
    assert [row[:8] for row in rows[:2]] == ["11111110", "10000010"]
