"""The menu, and the dialogs behind it."""

from tests.browser.support.game_page import GamePage

DIALOGS = {
    "menu.games": ".game-list li",
    "menu.help": ".keys",
    "menu.settings": ".segments",
    "menu.end": "dialog .danger",
    "mode.practice": ".room-preview",
    "mode.race": ".new-race",
    "mode.relaxed": "dialog .actions",
}


def show(tour):
    tour.on_a_network()
    GamePage.start(tour.visitor).play()
    tour.press("menu")
    tour.check("menu", "dialog.menu", ".mode-card, .entry")
    for entry, ready in DIALOGS.items():
        tour.press(entry)
        tour.check(entry, ready)
        tour.close()
        tour.press("menu")
        tour.page.locator("dialog.menu").wait_for()

    tour.press("menu.profile")
    tour.check("profile", "dialog .text-form")
    tour.press("profile.addDevice")
    tour.check("device-code", ".device-code .qr")
    tour.close()
    tour.press("profile.delete")
    tour.check("delete", "dialog .danger", ".button")
