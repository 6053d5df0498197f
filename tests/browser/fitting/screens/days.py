"""The chip, a circle, the week, the calendar and the history."""

import re

from tests.browser.fitting.tour import TOWERING_NAME, WIDEST_NAME
from tests.browser.support.game_page import GamePage
from tests.support.client import ok
from tests.support.scenes import circle_of, today


def after_a_long_season(answer):
    """Fills an answer with figures that would take weeks to play."""
    week = answer.get("week", answer)
    for place, row in enumerate(week.get("rows", [])):
        won = [day % 3 == place for day in range(7)]
        row.update(scores=[48_888 - 4321 * day for day in range(7)], total=288_888, won=won, dropped=6)
    if "winners" in answer:
        answer["winners"] = [
            {"monday": "2026-09-28", "names": [WIDEST_NAME, TOWERING_NAME], "total": 288_888}
        ]
    if "named" in answer:
        answer.update(played=1234, streak=123, place=answer["place"] and 1234)
    if "latest" in answer:
        games = [{**answer["latest"][0], "score": 8888 + step * 7919 % 40_000} for step in range(60)]
        answer.update(latest=games, games=60, best=max(game["score"] for game in games), median=28_888)
    return answer


def show(tour):
    visitor = tour.visitor
    tour.on_a_network()
    tour.page.route(
        re.compile(r"/api/(circles/\w+\?|week|today|me/stats)"),
        lambda route: route.fulfill(json=after_a_long_season(route.fetch().json())),
    )
    GamePage.start(visitor)
    tour.check("chip", ".today-chip .notes:not(:empty)", ".today-chip")

    rival, idle = tour.sign_up(WIDEST_NAME), tour.sign_up(TOWERING_NAME)
    rival.end(rival.played_game(3, "daily", date=today())["id"])
    circle = visitor.api("POST", "circles", {"name": WIDEST_NAME})["id"]
    for member in (rival, idle):
        ok(member.post(f"/api/circles/{circle}/join"))
    visitor.api("POST", f"circles/{circle_of(rival, name=TOWERING_NAME)['id']}/join")
    daily = GamePage.start(visitor, "daily", date=today())
    daily.play()
    visitor.api("POST", f"games/{daily.id}/end")
    rival.played_game(3, "challenge", of=daily.id)
    tour.check("daily-with-circles", ".ending .circle-rows")
    tour.press("menu.circles")
    tour.check("circles", "dialog .circle-rows")

    race = ok(rival.post("/api/races", json={"seconds": 60}), 201)
    with rival.raw_socket(f"/api/races/{race['id']}/ws") as lobby:
        lobby.receive()
        visitor.goto(f"c/{circle}")
        tour.check("circle", ".races .row", ".sheet-foot .button")
    tour.press("circle.manage")
    tour.check("members", ".members")
    visitor.goto("scores?mode=week")
    tour.check("site-week", ".week")
    visitor.goto("calendar")
    tour.check("calendar", ".month")
    visitor.goto("history")
    tour.check("history", ".skyline")
