"""The path of puzzles, a puzzle, and the cards that it ends on."""

from tests.browser.support.game_page import GamePage
from tests.support.puzzles import LESSONS, solution_of

PUZZLE = LESSONS["order"]
ON_THE_DOOR = [".puzzle-inscription"]


def show(tour):
    game = GamePage.open(tour.visitor, f"p/{PUZZLE.id}")
    tour.check("puzzle", ".puzzle-controls", "[role=grid], .puzzle-controls .button", ON_THE_DOOR)
    game.act({"type": "swap", "a": 51, "b": 52})
    tour.check("puzzle-failed", ".puzzle-card", "[role=grid], .puzzle-card .primary", ON_THE_DOOR)
    game.follow(tour.visitor.page.locator(".puzzle-card .primary"))
    for intent in solution_of(PUZZLE):
        game.act(intent)
    tour.check("puzzle-solved", ".puzzle-card", "[role=grid], .puzzle-card .primary", ON_THE_DOOR)
    tour.visitor.goto(f"g/{game.id}/replay")
    tour.check("puzzle-replay", ".timeline", "[role=grid], .panels .primary")
    tour.visitor.goto("puzzles")
    tour.check("puzzles", ".puzzle-chamber .puzzle-niche", overlays=[".puzzle-seal"])
