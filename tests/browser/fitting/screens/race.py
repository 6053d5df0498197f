"""A race, from its lobby to its result."""

from tests.browser.fitting.tour import TOWERING_NAME, WIDEST_NAME
from tests.support.client import ok
from tests.support.scenes import game_in, lobby, started_race

TRACK = "[role=grid], .score, .slot"


def show(tour):
    visitor, clock = tour.visitor, tour.server.clock
    tour.on_a_network()
    wide, plain = tour.sign_up(WIDEST_NAME), tour.sign_up("Imhotep")
    race = visitor.api("POST", "races", {"seconds": 600, "level": 16})
    path = f"races/{race['id']}"
    for guest in (wide, plain):
        ok(guest.post(f"/api/{path}/join"))
    visitor.goto(f"r/{race['id']}")
    with tour.offline(once=".guests .is-you"):
        tour.check("lobby", ".qr")

    race = visitor.api("POST", f"{path}/start")
    clock.reach(race["starts_at"])
    with wide.socket(game_in(race, wide)) as socket:
        socket.play(2)
    visitor.goto(f"r/{race['id']}")
    with tour.offline(once=".is-race[data-online] [role=grid][aria-readonly=false]"):
        tour.show_longest("tip.", ".message")
        tour.check("race", ".rival", TRACK, overlays=[".rival .tag"])
    clock.reach(race["ends_at"])
    tour.check("race-result", ".race-verdict")

    host = tour.sign_up(TOWERING_NAME)
    visitor.goto(f"r/{started_race(tour.server, host, wide, seconds=600)['id']}")
    tour.check("race-watched", "button.rival", TRACK, overlays=[".rival .tag"])
    waiting = lobby(host)
    ok(host.post(f"/api/races/{waiting['id']}/bots", json={}))
    with host.raw_socket(f"/api/races/{waiting['id']}/ws"):
        visitor.goto(f"r/{waiting['id']}")
        tour.check("guest-lobby", ".guests .is-you")
