import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.support.rows import older_tomb
from tests.support.scenes import today
from tests.support.world import usual_time


def finish(game):
    game.play()
    game.visitor.api("POST", f"games/{game.id}/end")
    expect(game.page.locator(".ending")).to_be_visible()


# These two are 25 hours apart, so they never share a date.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_daily_goes_by_the_players_own_date(visit, zone):
    visitor = visit(timezone_id=zone)
    game = GamePage.open(visitor, "daily").on_server()
    assert game["mode"] == "daily"
    assert game["date"] == str(datetime.fromtimestamp(usual_time(), ZoneInfo(zone)).date())


@pytest.mark.thorough
def test_a_finished_long_daily_has_a_streak_its_board_and_a_result_to_paste(visit, start_server):
    server = start_server()
    older_tomb(server.database, today())
    visitor = visit(server.url)
    game = GamePage.open(visitor, "daily?series=long")
    finish(game)
    played = game.on_server()
    assert GamePage.open(visitor, "daily?series=long").id == played["id"]

    expect(game.page.locator("[data-fact=streak] dd")).to_have_text("1")
    board = f"{visitor.url}/scores?mode=daily&date={played['date']}&series=long"
    expect(game.page.get_by_role("link", name="Board of the day")).to_have_attribute("href", board)
    game.button("Share result").click()
    expect(game.page.get_by_role("dialog")).to_contain_text(f"{played['state']['score']} points · Level 1")


@pytest.mark.thorough
def test_a_friends_daily_stays_hidden_until_ones_own_is_finished(visit):
    theirs = GamePage.open(visit(), "daily")
    visitor = visit()
    visitor.allow_errors("403")
    page = visitor.goto(theirs.page.url)
    expect(page.get_by_role("heading", name="No peeking")).to_be_visible()
    assert visitor.api("GET", "session")["player"] is None

    page.get_by_role("link", name="Play the tomb of").click()
    finish(GamePage(visitor))
    GamePage.open(visitor, theirs.page.url).assert_agrees()


def test_a_device_with_the_wrong_date_is_told_so(visit):
    visitor = visit()
    visitor.allow_errors("422")
    visitor.page.clock.set_system_time("2006-01-01T12:00:00")
    expect(visitor.goto("daily").get_by_text("This device's date is not today's.")).to_be_visible()


def test_no_peeking_names_the_day_and_when_it_opens_to_a_friend_on_another_date(visit, start_server, sign_up):
    server = start_server()
    server.clock.set(datetime(2031, 3, 9, 20, tzinfo=UTC).timestamp())
    game = sign_up("Nefer", server.url).new_game("daily", date="2031-03-09")
    visitor = visit(server.url, timezone_id="Asia/Tokyo")
    visitor.allow_errors("403")
    page = visitor.goto(f"g/{game['id']}")
    expect(page.locator(".notice")).to_contain_text(
        re.compile(r"tomb of March 9,.* from March 10\D+9:00\sPM")
    )
    link = page.get_by_role("link", name="Play the tomb of March 9")
    expect(link).to_have_attribute("href", f"{visitor.url}/daily?date=2031-03-09")
