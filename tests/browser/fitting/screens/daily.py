"""The daily: its board, its last card, a bot's replay, a past day and the calendar."""

from pharaohs_tomb.common.days import added
from tests.browser.fitting.tour import WIDEST_NAME
from tests.browser.support.game_page import GamePage
from tests.support.scenes import circle_of, today

WAY_ON = "[role=grid], .panels .primary"


def show(tour):
    visitor, rival = tour.visitor, tour.sign_up(WIDEST_NAME)
    game = GamePage.open(visitor, "daily")
    game.play()
    tour.check("short-daily", ".badge.bots", ".badge.bots, .count")

    rival.played_game(40, "daily", date=today())
    visitor.api("POST", f"circles/{circle_of(rival, name=WIDEST_NAME)['id']}/join")
    visitor.api("POST", f"games/{game.id}/end")
    tour.check("short-daily-ending", ".daily-card .stars a[title]", WAY_ON)
    tour.press("daily.watchHard")
    tour.check("bots-replay", ".review .story")

    past = added(today(), -3)
    game = GamePage.start(visitor, "archive", date=past)
    game.play()
    tour.check("past-day", ".badge.bots", ".badge.bots, .today-chip")
    visitor.api("POST", f"games/{game.id}/end")
    tour.check("past-day-ending", ".daily-card .today-chip", WAY_ON)
    visitor.goto(f"calendar?date={past}")
    tour.check("past-day-in-calendar", ".sheet-foot", ".sheet-foot .button")
