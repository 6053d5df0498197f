"""The menu with much waiting in it, the dialogs behind it, and a call to a race on a board and a sheet."""

from tests.browser.fitting.tour import WIDEST_NAME
from tests.browser.support.game_page import GamePage
from tests.support.scenes import circle_of, lobby

DIALOGS = {
    "menu.help": ".keys",
    "menu.end": "dialog .danger",
    "mode.practice": ".room-preview",
    "mode.race": ".new-race",
    "mode.sprint": "dialog .actions",
}


def show(tour):
    tour.on_a_network()
    for mode in ("relaxed", "practice", "relaxed", "classic"):
        GamePage.start(tour.visitor, mode).play()
    friend = tour.sign_up(WIDEST_NAME)
    tour.visitor.api("POST", f"circles/{circle_of(friend)['id']}/join")
    with friend.raw_socket(f"/api/races/{lobby(friend)['id']}/ws"):
        tour.check("call", ".lintel .call", ".call, .plaque button, .today-chip", overlays=[".plaque"])
        tour.press("menu")
        tour.check("menu", "dialog.menu .is-more", ".waiting-line, .mode-card, .entry")
        tour.press("history.title")
        tour.check("call-on-a-sheet", ".sheet .call", ".call", overlays=[".plaque"])
    tour.press("back.game")

    for entry, ready in DIALOGS.items():
        GamePage(tour.visitor).choose(tour.say(entry), menu=tour.say("menu"))
        tour.check(entry, ready)
        tour.close()

    GamePage(tour.visitor).choose(tour.say("menu.settings"), menu=tour.say("menu"))
    tour.check("menu.settings", ".segments")
    tour.press("menu.profile")
    tour.check("profile", "dialog .text-form")
    tour.press("profile.addDevice")
    tour.check("device-code", ".device-code .qr")
    tour.close()
    tour.press("profile.delete")
    tour.check("delete", "dialog .danger", ".button")
