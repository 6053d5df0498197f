"""The treasury, and a door that opens on a find."""

from tests.browser.support.finds import HOLD_THE_FIND, at_the_door, with_doors


def show(tour):
    tour.visitor.goto("treasury")
    tour.check("treasury-empty", ".is-next canvas", ".primary")

    game, swap = at_the_door(with_doors(tour.visitor, tour.server, 120 + 59), tour.server, "relaxed")
    tour.page.evaluate(HOLD_THE_FIND)
    game.drag(*swap)
    tour.page.locator(".found").wait_for()
    tour.show_longest("amulet.", ".find-line")
    tour.check("find", ".found", ".found a", [".found"])
    game.click(27)
    tour.check("find-kept", ".keepsake")

    tour.visitor.goto("treasury")
    tour.check("treasury", ".shelf canvas", ".primary")
    tour.page.locator(".shelf button").first.click()
    tour.check("amulet", ".close-up")
