"""A redraw never takes the focus, typed text or the scroll position."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.race_page import RacePage
from tests.support.client import ok
from tests.support.scenes import lobby

LOW = {"viewport": {"width": 360, "height": 360}}


def scroll_by(place, pixels):
    place.evaluate("(element, pixels) => (element.scrollTop = pixels)", pixels)
    expect(place).to_have_js_property("scrollTop", pixels)


@pytest.mark.thorough
def test_a_last_card_keeps_a_half_typed_name_while_its_rival_plays_on(visit, sign_up):
    rival = sign_up("Bob")
    theirs = rival.played_game(1, "relaxed")
    game = GamePage.start(visit(**LOW), "challenge", of=theirs["id"])
    game.visitor.api("POST", f"games/{game.id}/end")
    card, panels = game.page.locator(".ending"), game.page.locator(".panels")
    field = card.get_by_role("textbox")
    field.fill("Nerti")
    for _ in "rti":
        field.press("ArrowLeft")
    scroll_by(panels, 40)

    with rival.socket(theirs["id"]) as socket:
        socket.play(2)
    expect(card.locator("[data-fact=rival] dd")).to_have_text(f"{socket.status['score']:,}")
    expect(field).to_be_focused()
    expect(panels).to_have_js_property("scrollTop", 40)
    game.page.keyboard.type("fe")
    expect(field).to_have_value("Neferti")


def test_the_menu_keeps_its_place_when_a_line_above_changes(visit, sign_up):
    game = GamePage.open(visit(**LOW))
    rival = sign_up("Bob")
    duel = ok(rival.post(f"/api/games/{game.visitor.new_game('duel')['id']}/join"))
    game.button("Menu").click()
    waiting = game.page.locator("dialog .waiting")
    expect(waiting).to_contain_text("Bob to move")
    puzzles = waiting.get_by_role("link", name="Puzzles")
    puzzles.focus()
    scroll_by(game.page.locator(".dialog-body"), 30)

    rival.end(duel["id"])
    expect(waiting).to_contain_text("You win! Bob resigned.")
    expect(puzzles).to_be_focused()
    expect(game.page.locator(".dialog-body")).to_have_js_property("scrollTop", 30)


def test_a_page_keeps_a_half_typed_name_when_somebody_joins(visit, sign_up):
    race = lobby(sign_up("Host"))
    guest = RacePage.join(visit(**LOW), race["id"])
    field, page = guest.page.locator(".text-form input"), guest.page.locator("html")
    field.fill("Nef")
    scroll_by(page, 60)

    ok(sign_up("Latecomer").post(f"/api/races/{race['id']}/join"))
    expect(guest.guests).to_have_count(3)
    expect(field).to_be_focused()
    expect(field).to_have_value("Nef")
    expect(page).to_have_js_property("scrollTop", 60)
