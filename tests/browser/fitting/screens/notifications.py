"""The offer of notifications in a duel and on a daily's card, their settings, and the home screen."""

from tests.browser.fitting.tour import WIDEST_NAME
from tests.browser.support.duel_page import DuelPage
from tests.browser.support.game_page import GamePage
from tests.support.scenes import circle_of, today

# The sweep runs no service worker. Each page is a first chance to offer, after an earlier daily.
OFFERING = """
navigator.serviceWorker.getRegistration = async () => ({});
const name = "pharaohs-tomb-preferences";
const kept = JSON.parse(localStorage.getItem(name));
localStorage.setItem(name, JSON.stringify({ ...kept, pushOffered: null, firstDaily: "2020-01-01" }));
"""


def show(tour):
    visitor, friend = tour.visitor, tour.sign_up(WIDEST_NAME)
    visitor.context.grant_permissions(["notifications"])
    visitor.context.add_init_script(OFFERING)
    duel = visitor.api("POST", f"games/{friend.new_game('duel')['id']}/join")
    DuelPage.open(visitor, f"g/{duel['id']}").play_turn()
    tour.check("push-in-a-duel", ".push-offer", "[role=grid], .duel-prompt .button")

    visitor.api("POST", f"circles/{circle_of(friend)['id']}/join")
    game = GamePage.start(visitor, "daily", date=today())
    game.play()
    visitor.api("POST", f"games/{game.id}/end")
    tour.check("push-on-a-daily", ".push-offer")

    def open_settings():
        GamePage(visitor).choose(tour.say("menu.settings"), menu=tour.say("menu"))
        tour.press("push.title")

    GamePage.start(visitor)
    open_settings()
    tour.check("push-off", "dialog:only-of-type .turn-on", "dialog .primary")
    tour.close()
    tour.page.route(
        "**/api/me/push",
        lambda route: route.fulfill(json={"choices": {"kinds": ["turn"], "reminder_hour": 22}}),
    )
    open_settings()
    tour.check("push-on", "dialog:only-of-type select")
    visitor.goto("install")
    tour.check("push-home-screen", ".install ol")
