"""A game under way."""

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import ONLY_A_BONUS, TWO_SWAPS, practice

CONTROLS = ".slot, .tools > *, [role=grid]"
FULL_POCKET = {"free": 7, "key": True, "warp": True}


def show(tour):
    GamePage.open(tour.visitor)
    tour.check("first-visit", ".message:not(:empty)", CONTROLS)

    rival = tour.sign_up("Imhotep")
    crowded = practice(TWO_SWAPS, level=23, score=1_234_567, cleared=1000, pocket=FULL_POCKET, diagonals=2)
    game = GamePage.start(tour.visitor, "challenge", of=rival.played_game(1, **crowded)["id"])
    with rival.socket(game.id), tour.offline(once=".badge.watchers"):
        tour.show_longest("tip.", ".message")
        tour.check("challenge", ".badge.target", CONTROLS)

    game = GamePage.start(tour.visitor, **practice(ONLY_A_BONUS, pocket={"free": 6}))
    game.slot("free").click()
    game.click(0)
    tour.check("last-placement", "dialog .actions", ".button")
