"""The treasury, and a door that opens on a find."""

from tests.browser.support.finds import HOLD_THE_FIND, at_the_door, with_doors


def show(tour):
    tour.visitor.goto("treasury")
    tour.check("treasury-empty", ".is-next canvas", ".primary")

    game, open_door = at_the_door(with_doors(tour.visitor, tour.server, 120 + 59), tour.server, "relaxed")
    tour.page.evaluate(HOLD_THE_FIND)
    open_door()
    tour.page.locator(".found").wait_for()
    # Whether they have yet faded away depends on the machine.
    tour.page.locator(".leaf").evaluate_all("(leaves) => leaves.forEach((leaf) => leaf.remove())")
    tour.show_longest("amulet.", ".find-line")
    tour.check("find", ".found", ".found a", [".found"])
    game.click(27)
    tour.check("find-kept", ".keepsake")

    tour.visitor.goto("treasury")
    tour.check("treasury", ".shelf canvas", ".primary", [".sheen"])
    tour.page.locator(".shelf button canvas").first.click()
    tour.check("amulet", ".close-up", overlays=[".sheen"])
