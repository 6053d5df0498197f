"""A replay and its review."""

from tests.browser.fitting.tour import TOWERING_NAME

CONTROLS = "[role=grid], .transport > *"
# The first move listed each time ends it in 16, with a turning point of every kind.
POSITION = {"level": 7, "pocket": {"free": 3, "key": True, "warp": True}}
MISPLAYED = {"mode": "practice", "seed": "short 2", "position": POSITION}


def show(tour):
    player = tour.sign_up(TOWERING_NAME)
    game = player.played_game(99, **MISPLAYED)
    tour.visitor.goto(f"g/{game['id']}/replay")
    tour.check("longest-plan", ".better:visible", f"{CONTROLS}, .point-offers > *", overlays=[".chart"])
    tour.press("replay.last")
    tour.check("review", ".how-it-ended:visible", f"{CONTROLS}, .point", overlays=[".chart"])
    tour.page.locator(".point").last.click()
    tour.check("turning-point", ".better:visible", f"{CONTROLS}, .point-offers > *", overlays=[".chart"])
    tour.press("review.try")
    tour.check("trial", ".trial", "[role=grid], .trial .button")

    tour.visitor.goto(f"g/{player.played_game(1)['id']}/replay")
    tour.check("unreviewed", ".review .button", CONTROLS)
