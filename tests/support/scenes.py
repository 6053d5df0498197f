"""Positions and gatherings that many tests start from."""

from datetime import UTC, datetime

from .client import ok

DEAD_BOARD = ["23232323", "45454545", "01010101"] * 2 + ["23232323", "45454545"]
# Its swap of 58 and 59 lines up the bottom left corner.
ONE_SWAP_BOARD = [*DEAD_BOARD[:7], "11514545"]


def today():
    return datetime.now(UTC).date().isoformat()


def lobby(host, *guests, seconds=60, **settings):
    race = ok(host.post("/api/races", json={"seconds": seconds, **settings}), 201)
    for guest in guests:
        race = ok(guest.post(f"/api/races/{race['id']}/join"))
    return race


def started_race(server, host, *guests, **settings):
    """A race whose countdown is over."""
    race = ok(host.post(f"/api/races/{lobby(host, *guests, **settings)['id']}/start"))
    server.clock.reach(race["starts_at"])
    return ok(host.get(f"/api/races/{race['id']}"))


def game_in(race, player):
    return next(seat["game"] for seat in race["players"] if seat["id"] == player.id)


def refusal(response):
    """The status and code of an error, which has to name its cause."""
    assert isinstance(response.json()["detail"], str) and response.json()["detail"]
    return response.status_code, response.json().get("code")
