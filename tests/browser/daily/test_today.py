import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.visitor import PHONE, wait_for_held
from tests.support.scenes import circle_of


@pytest.mark.thorough
def test_the_chip_leads_through_a_day_and_offers_the_next(days, axe):
    ann = days.player("Ann")
    anns = ann.played_game(9, "daily", date="2027-03-01")["state"]["score"]
    visitor = days.visitor(**PHONE)
    page, held = visitor.page, []
    page.route("**/api/today?*", lambda route: held.append(route), times=1)
    game = GamePage.open(visitor)
    chip = page.locator(".today-chip:visible")
    expect(chip).to_have_text("Play today's tomb")
    board = game.grid.bounding_box()
    wait_for_held(page, held)
    held[0].continue_()
    expect(chip).to_have_text("Play today's tomb 1 played")
    assert game.grid.bounding_box() == board
    visitor.assert_accessible()

    game.play()
    chip.click()
    game.follow(page.get_by_role("dialog").get_by_role("button", name="Leave"))
    note = page.get_by_text("30 moves, one try, and the same tiles for everyone")
    expect(note).to_be_visible()
    daily = GamePage(visitor)
    daily_id = daily.id
    daily.play()
    expect(note).to_be_hidden()
    GamePage.start(visitor)
    expect(chip).to_have_text("Today's tomb Continue")

    visitor.api("POST", f"circles/{circle_of(ann)['id']}/join")
    visitor.api("POST", f"games/{daily_id}/end")
    chip.click()
    expect(page.locator(".ending .circle-rows a")).to_have_text(re.compile(f"2Family2 of 2 playedAnn {anns}"))
    visitor.assert_accessible()

    days.turn_to("2027-03-02")
    expect(chip).to_have_text("Play today's tomb streak 1")
    game.follow(chip)
    assert GamePage(visitor).on_server()["date"] == "2027-03-02"
    expect(note).to_be_hidden()


@pytest.mark.thorough
def test_missed_days_are_played_from_the_calendar(days, axe):
    days.player("Ann").played_game(2, "daily", date="2027-03-01")
    visitor = days.visitor(**PHONE)
    visitor.allow_errors("422")
    days.turn_to("2027-03-04")
    days.server.clock.advance(-3600)  # the 3rd has an hour left in the last time zone
    page = visitor.goto("calendar")
    expect(page.get_by_role("button", name=re.compile("March 6, still sealed"))).to_be_disabled()
    page.get_by_role("button", name="March 3, open").click()
    expect(page.get_by_role("heading", name="March 3")).to_be_visible()
    page.get_by_role("link", name="Play, ranked").click()
    game = GamePage(visitor)
    game.play()
    assert [game.on_server()[key] for key in ("date", "ranked")] == ["2027-03-03", True]

    visitor.goto("calendar?date=2027-03-03")
    expect(page.locator(".figures dd")).to_have_text(["1", "1"])
    page.get_by_role("button", name="March 3, unfinished").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("button", name="March 1, missed")).to_be_focused()
    expect(page.locator(".ranking .name")).to_have_text("Ann")
    visitor.assert_accessible()
    page.get_by_role("link", name="Play, unranked").click()
    expect(page.get_by_text("no place on its board")).to_be_visible()
    game = GamePage(visitor)
    game.play()
    visitor.api("POST", f"games/{game.id}/end")
    expect(page.locator(".daily-card .primary")).to_have_text("Try again")

    visitor.goto("calendar?date=2027-02-10").get_by_role("button", name="Next month").click()
    expect(page.get_by_role("button", name="March 1, played unranked")).to_be_visible()
    expect(page.get_by_role("button", name="Next month")).to_be_disabled()
