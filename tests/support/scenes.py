"""Positions and gatherings that many tests start from."""

from datetime import UTC, datetime

from .client import Client, ok
from .world import usual_time

DEAD_BOARD = ["23232323", "45454545", "01010101"] * 2 + ["23232323", "45454545"]
# Its swap of 58 and 59 lines up the bottom left corner.
ONE_SWAP_BOARD = [*DEAD_BOARD[:7], "11514545"]


def today():
    return datetime.fromtimestamp(usual_time(), UTC).date().isoformat()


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


def finished_race(server, host, *guests, moves=(), **settings):
    """`moves` says how many each makes, in order."""
    race = started_race(server, host, *guests, **{"seconds": 900, **settings})
    return finish(server, race, dict(zip((host, *guests), moves, strict=False)))


def finish(server, race, moves):
    server.clock.reach(race["starts_at"])
    for player, count in moves.items():
        with player.socket(game_in(race, player)) as socket:
            socket.play(count)
    server.clock.reach(race["ends_at"])
    with Client(server.url) as anyone:
        return ok(anyone.get(f"/api/races/{race['id']}"))


def new_code(player):
    return ok(player.post("/api/me/device-codes"), 201)["code"]


def link(device, player, **options):
    """Signs the device in as the player."""
    return ok(device.post("/api/devices", json={"code": new_code(player), **options}))


def circle_of(maker, *members, name="Family"):
    circle = ok(maker.post("/api/circles", json={"name": name}), 201)
    for member in members:
        circle = ok(member.post(f"/api/circles/{circle['id']}/join"))
    return circle


def noon(day):
    return datetime.fromisoformat(f"{day}T12:00Z").timestamp()
