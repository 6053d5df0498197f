"""A duel, from its invitation to its replay."""

from tests.browser.fitting.tour import TOWERING_NAME, WIDEST_NAME
from tests.browser.support.duel_page import DuelPage
from tests.support.duels import join, play_turn
from tests.support.scenes import circle_of

BOARD = "[role=grid], .plate"
WAY_ON = "[role=grid], .panels .primary"


def show(tour):
    wide, tall = tour.sign_up(WIDEST_NAME), tour.sign_up(TOWERING_NAME)
    watched = tall.new_game("duel")
    join(wide, watched)
    DuelPage.open(tour.visitor, f"g/{watched['id']}")
    tour.check("duel-watching", ".onlooker", BOARD)
    tour.press("duel.new")
    tour.check("duel-new", "dialog .primary", "dialog .button")
    tour.close()
    circle = circle_of(wide, tall, tour.sign_up("Ann"), tour.sign_up("Imhotep"))
    tour.visitor.api("POST", f"circles/{circle['id']}/join")
    tour.press("duel.new")
    tour.check("duel-new-in-circle", ".duel-members", "dialog .primary")

    duel = wide.new_game("duel")
    game = DuelPage.open(tour.visitor, f"g/{duel['id']}")
    tour.check("duel-invitation", ".invitation", WAY_ON)
    tour.press("duel.accept")
    # Another duel in which it is this player's turn puts its notice on the lintel.
    tour.page.locator("[data-turn=yours]").wait_for()
    tour.visitor.api("POST", f"games/{tall.new_game('duel')['id']}/join")
    tour.page.locator(".call").wait_for()
    tour.check("duel-own-turn", "[data-turn=yours][data-online]", f"{BOARD}, .slot", overlays=[".plaque"])
    game.play_turn()
    tour.check(
        "duel-rival-away", ".duel-prompt .primary", f"{BOARD}, .duel-prompt .primary", overlays=[".plaque"]
    )

    # The server is shared, so its clock can't be moved on by a week.
    def overdue(route):
        answer = route.fetch().json()
        route.fulfill(json=answer | {"duel": answer["duel"] | {"claim": claim}})

    claim = "now"
    tour.page.route(f"**/api/games/{duel['id']}", overdue)
    tour.page.reload()
    tour.check(
        "duel-overdue", "[data-prompt=overdue]", f"{BOARD}, .duel-prompt .button", overlays=[".plaque"]
    )
    claim = "soon"
    play_turn(wide, duel)
    tour.check("duel-late", "[data-prompt=late]", f"{BOARD}, .slot, .duel-note", overlays=[".plaque"])
    tour.page.unroute(f"**/api/games/{duel['id']}")
    wide.end(duel["id"])
    again = wide.post(f"/api/games/{duel['id']}/rematch").raise_for_status().json()
    tour.check("duel-ending", ".rematch-news", WAY_ON, overlays=[".plaque"])
    tour.press("offer.review")
    tour.check("duel-replay", ".chart", f"{BOARD}, .transport", overlays=[".chart", ".plaque"])
    tour.visitor.goto(f"g/{again['id']}")
    tour.check("duel-rematch", ".invitation", WAY_ON, overlays=[".plaque"])
    tour.visitor.goto("history")
    tour.check("duel-history", ".past-game")
