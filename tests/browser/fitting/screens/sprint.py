"""A sprint from its waiting clock to its last card, and the warning of few swaps."""

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TWO_SWAPS, practice

from .ending import WAY_ON
from .game import CONTROLS


def show(tour):
    game = GamePage.start(tour.visitor, **practice(TWO_SWAPS, level=23))
    tour.check("few-swaps", ".frieze.is-warning", CONTROLS)
    tour.visitor.api("POST", f"games/{game.id}/end")
    tour.check("practice-ending", ".ending", WAY_ON)

    game = GamePage.start(tour.visitor, "sprint")
    tour.check("sprint-waiting", ".clock.is-waiting", CONTROLS)
    game.play()
    tour.visitor.api("POST", f"games/{game.id}/end")
    tour.check("sprint-ending", ".ending .verdict", WAY_ON)
