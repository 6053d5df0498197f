"""A second round: its lobby, a game ended before time was up, and its result."""

from tests.browser.fitting.tour import WIDEST_NAME
from tests.support.client import ok
from tests.support.scenes import finish, game_in


def show(tour):
    visitor, clock = tour.visitor, tour.server.clock
    tour.on_a_network()
    wide = tour.sign_up(WIDEST_NAME)
    path = f"races/{visitor.api('POST', 'races', {'seconds': 600, 'level': 16})['id']}"
    ok(wide.post(f"/api/{path}/join"))
    finish(tour.server, visitor.api("POST", f"{path}/start"), {wide: 2})
    race = visitor.api("POST", f"{path}/rematch")
    ok(wide.post(f"/api/races/{race['id']}/join"))
    visitor.goto(f"r/{race['id']}")
    tour.check("next-lobby", ".night li")

    race = visitor.api("POST", f"races/{race['id']}/start")
    clock.reach(race["starts_at"])
    own = next(seat["game"] for seat in race["players"] if seat["game"] != game_in(race, wide))
    visitor.api("POST", f"games/{own}/end")
    visitor.goto(f"r/{race['id']}")
    tour.check("stopped", ".stopped", "[role=grid], .score", overlays=[".rival .tag", ".stopped"])
    clock.reach(race["ends_at"])
    tour.check("tally", ".race-result .night li")
