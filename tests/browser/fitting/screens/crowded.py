"""Screens with everything on them at once: a notice, the longest names, and a day that is not today."""

from pharaohs_tomb.common.days import added
from tests.browser.fitting.screens.replay import MISPLAYED
from tests.browser.fitting.tour import WIDEST_NAME
from tests.browser.support.game_page import GamePage
from tests.support.scenes import circle_of, today


def called_off(answer):
    """Gives a duel's result the longest words there are, which would take a week to come by."""
    for item in answer["waiting"]:
        if item["kind"] == "result":
            item["game"]["ending"].update(why="overdue", winner=None, by=item["game"]["seat"])
    return answer


def show(tour):
    visitor, rival = tour.visitor, tour.sign_up(WIDEST_NAME)

    def check(screen, ready, in_view=None):
        tour.page.locator(".plaque").wait_for(state="attached")
        tour.check(f"crowded-{screen}", ready, in_view, overlays=[".plaque", ".chart"])

    tour.page.route("**/api/waiting?*", lambda route: route.fulfill(json=called_off(route.fetch().json())))
    rival.end(visitor.api("POST", f"games/{rival.new_game('duel')['id']}/join")["id"])
    visitor.api("POST", f"circles/{circle_of(rival, name=WIDEST_NAME)['id']}/join")

    # The page asks for a ranked try first.
    visitor.allow_errors("422")
    past = added(today(), -4)
    visitor.goto(f"calendar?date={past}")
    check("calendar", ".month", ".primary")
    game = GamePage.open(visitor, f"daily?date={past}")
    game.play()
    check("past-day", ".badge.bots", "[role=grid], .today-chip, .badge.bots, .slot")
    visitor.api("POST", f"games/{game.id}/end")
    check("past-day-ending", ".daily-card .today-chip", "[role=grid]")

    challenge = GamePage.start(visitor, "challenge", of=rival.played_game(2, "relaxed")["id"])
    challenge.play()
    visitor.api("POST", f"games/{challenge.id}/end")
    check("ending", ".ending .seed-standings li", "[role=grid]")
    visitor.goto("history")
    check("history", ".past-game bdi, .past-game .name")

    visitor.goto(f"g/{rival.played_game(99, **MISPLAYED)['id']}/replay")
    check("turning-point", ".better:visible", "[role=grid], .point-offers > *")
    tour.press("review.try")
    check("trial", ".trial", "[role=grid], .trial .button")
