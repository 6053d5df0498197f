"""Being asked one's name, signing in over another player, and one's ways in."""

from tests.browser.fitting.tour import WIDEST_NAME
from tests.browser.support.game_page import GamePage
from tests.support.scenes import circle_of, new_code, today
from tests.support.storage import execute


def show(tour):
    visitor = tour.visitor
    tour.on_a_network()
    owner = tour.sign_up(WIDEST_NAME)
    owner.played_game(1, "daily", date=today())
    visitor.context.clear_cookies()
    visitor.goto("daily?member=1")
    tour.check("played-before", ".notice", ".button")
    game = GamePage.start(visitor, "daily", date=today())
    visitor.api("POST", f"circles/{(circle := circle_of(owner)['id'])}/join")
    game.play()
    game_id = game.id
    visitor.api("POST", f"games/{game_id}/end")
    tour.check("introduction", ".introduction", "[role=grid], .panels .primary")

    visitor.goto(f"link#{new_code(owner)}")
    tour.press("link.signIn")
    tour.check("occupant", ".occupant .peril")
    tour.press("occupant.join")
    tour.check("set-aside", ".notice")
    visitor.goto(f"g/{game_id}")
    tour.check("set-aside-card", ".ending", "[role=grid], .panels .primary")

    GamePage.open(visitor)
    tour.press("menu")
    tour.press("menu.settings")
    tour.page.locator("dialog .segments").first.wait_for()
    tour.press("menu.profile")
    tour.page.locator(".devices").wait_for()
    tour.press("recovery.make")
    tour.check("recovery", "dialog .qr")
    tour.close()
    tour.check("devices", f"dialog button:text-is('{tour.say('recovery.void.yes')}'):visible")
    tour.close()
    devices = visitor.api("GET", "me/devices")["devices"]
    owner.delete(f"/api/me/devices/{next(device['id'] for device in devices if device['current'])}")
    tour.check("signed-out", ".notice", ".button")

    game = GamePage.start(visitor.sign_up(WIDEST_NAME))
    game.play()
    execute(tour.server.database, "UPDATE games SET begun_at = 0, played_at = 86400 WHERE id = ?", game.id)
    visitor.api("POST", f"circles/{circle}/join")
    game = GamePage.start(visitor, "daily", date=today())
    game.play()
    visitor.api("POST", f"games/{game.id}/end")
    tour.check("recovery-offer", ".is-recovery", "[role=grid], .panels .primary")
