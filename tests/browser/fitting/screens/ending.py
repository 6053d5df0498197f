"""The cards of a game that is watched or over, and sharing it."""

from tests.browser.fitting.tour import TOWERING_NAME, WIDEST_NAME
from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import ONLY_A_BONUS, practice
from tests.support.rows import older_tomb
from tests.support.scenes import today

WAY_ON = "[role=grid], .panels .primary"


def finish(tour, game):
    game.play()
    tour.visitor.api("POST", f"games/{game.id}/end")


def show(tour):
    wide, tall = tour.sign_up(WIDEST_NAME), tour.sign_up(TOWERING_NAME)
    theirs = wide.played_game(1, "practice", seed="fitting", position={"level": 16, "score": 123_456})
    GamePage.open(tour.visitor, f"g/{theirs['id']}")
    tour.check("watching", ".watching", WAY_ON)
    tried = tall.played_game(2, "challenge", of=theirs["id"])
    tall.end(tried["id"])
    GamePage.open(tour.visitor, f"g/{tried['id']}")
    tour.check("their-ending", ".ending", WAY_ON)

    lost = tall.new_game(**practice(ONLY_A_BONUS, pocket={"free": 6}))
    game = GamePage.start(tour.visitor, "challenge", of=lost["id"])
    game.slot("free").click()
    game.cell(0).click()
    tour.press("lastPlacement.yes")
    tour.check("dead-board", ".ending", WAY_ON)

    game = GamePage.start(tour.visitor, "challenge", of=tried["id"])
    tour.press("share")
    tour.check("invite", "dialog .way")
    tour.close()
    finish(tour, game)
    tour.check("challenge-ending", ".ending .verdict", WAY_ON)

    older_tomb(tour.server.database, today())
    finish(tour, GamePage.open(tour.visitor, "daily?series=long"))
    tour.check("daily-ending", ".ending [data-fact=streak]", WAY_ON)
    tour.page.locator(".ending .primary").click()
    tour.check("share", "dialog .link-box")
