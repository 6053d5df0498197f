"""The chip, a circle, the week, the calendar and the history."""

import re

from pharaohs_tomb.common.days import added
from tests.browser.fitting.tour import TOWERING_NAME, WIDEST_NAME
from tests.browser.support.game_page import GamePage
from tests.support.client import ok
from tests.support.scenes import circle_of, today

OPENED = "Diggers"


def after_a_long_season(answer):
    """Fills an answer with figures that would take weeks to play."""
    week = answer.get("week", answer)
    for place, row in enumerate(week.get("rows", [])):
        won = [day % 3 == place for day in range(7)]
        row.update(scores=[48_888 - 4321 * day for day in range(7)], total=288_888, won=won, dropped=6)
        if "points" in row:
            row.update(scores=[4888] * 7, points=[200] * 7, total=1200)
    if "winners" in answer:
        names = {"names": [WIDEST_NAME, TOWERING_NAME], "total": 1200, "series": "short", "settled": False}
        answer["winners"] = [{"monday": added(week["days"][0], back), **names} for back in (-7, -14)]
        diggers = [
            {"id": "", "name": name, "doors": 7} for name in (WIDEST_NAME, TOWERING_NAME, *["Ann"] * 12)
        ]
        week.update(
            dig={"doors": 98, "goal": 98 if answer["name"] == WIDEST_NAME else 800, "opened": False},
            diggers=diggers,
        )
        answer["seals"] = [added(week["days"][0], -7 * back) for back in range(1, 30)]
        if answer["name"] == OPENED:
            week["dig"]["opened"] = True
            answer["opening"] = {"monday": week["days"][0], "diggers": diggers}
        elif answer["name"] != WIDEST_NAME:  # as a guest finds it at the start of a week
            answer.update(you=None, week={**week, "rows": []})
    if "named" in answer:
        answer.update(played=1234, streak=123, place=answer["place"] and 1234)
    if answer.get("latest"):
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
    rival.end(rival.played_game(3, "daily", date=today(), series="short")["id"])
    circle = visitor.api("POST", "circles", {"name": WIDEST_NAME})["id"]
    for member in (rival, idle):
        ok(member.post(f"/api/circles/{circle}/join"))
    other = circle_of(rival, name=TOWERING_NAME)["id"]
    visitor.api("POST", f"circles/{other}/join")
    daily = GamePage.start(visitor, "daily", date=today(), series="short")
    daily.play()
    visitor.api("POST", f"games/{daily.id}/end")
    rival.played_game(3, "challenge", of=daily.id)
    tour.check("daily-with-circles", ".ending .circle-rows")
    GamePage.start(visitor)
    tour.press("menu")
    tour.page.locator("dialog.menu").wait_for()
    tour.press("menu.circles")
    tour.check("circles", "dialog .circle-rows")

    race = ok(rival.post("/api/races", json={"seconds": 60}), 201)
    with rival.raw_socket(f"/api/races/{race['id']}/ws") as lobby:
        lobby.receive()
        visitor.goto(f"c/{circle}")
        tour.check("circle", ".races .row", ".sheet-foot .button")
    barred = tour.sign_up(WIDEST_NAME)
    ok(barred.post(f"/api/circles/{circle}/join"))
    visitor.api("DELETE", f"circles/{circle}/members/{barred.id}")
    tour.press("circle.manage")
    tour.check("members", ".barred")
    tour.page.locator(".members button").last.click()
    tour.check("removal", "dialog .setting")
    visitor.goto(f"c/{other}")
    tour.check("circle-on-monday", ".crown", ".sheet-foot .button")
    visitor.goto(f"c/{visitor.api('POST', 'circles', {'name': OPENED})['id']}")
    tour.check("burial-chamber", ".opening", "dialog .primary", [".opening .week-seal", "dialog .primary"])
    visitor.goto("scores?mode=week")
    tour.check("site-week", ".week")
    visitor.goto("calendar")
    tour.check("calendar", ".month")
    classic = GamePage.start(visitor)
    classic.play()
    visitor.api("POST", f"games/{classic.id}/end")
    visitor.goto("history")
    tour.check("history", ".skyline")
