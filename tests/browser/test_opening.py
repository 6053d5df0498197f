"""What an address opens, and for whom."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage, strings
from tests.browser.support.positions import TWO_SWAPS, practice
from tests.support import scenes


@pytest.mark.thorough
def test_the_bare_address_leads_back_to_the_game_in_hand_whatever_its_mode(visit):
    visitor = visit()
    daily = GamePage.open(visitor, "daily)")
    daily.play()
    first = daily.on_server()
    assert first["mode"] == "daily"
    visitor.goto("scores").get_by_role("link", name="Back to the game").click()
    assert GamePage(visitor).id == first["id"]

    other = GamePage.start(visitor, "relaxed")
    other.play()
    relaxed = other.id
    assert GamePage.open(visitor).id == relaxed

    with visitor.page.expect_response("**/take-up"):
        GamePage.open(visitor, f"g/{first['id']}.")
    expect(visitor.page).to_have_url(f"{visitor.url}/g/{first['id']}")
    assert GamePage.open(visitor).id == first["id"]

    race = visitor.api("POST", "races", {"seconds": 600})["id"]
    visitor.api("POST", f"races/{race}/start")
    expect(visitor.goto()).to_have_url(f"{visitor.url}/r/{race}")


def test_the_daily_of_a_named_day_is_ranked_only_while_that_day_lasts(visit):
    visitor = visit()
    visitor.allow_errors("422")
    today = date.fromisoformat(scenes.today())
    past, future = today - timedelta(days=3), today + timedelta(days=3)
    for asked, opened in {today: ("daily", today), past: ("archive", past), future: ("daily", today)}.items():
        game = GamePage.open(visitor, f"daily?date={asked}.").on_server()
        assert (game["mode"], game["date"]) == (opened[0], str(opened[1]))


def test_a_move_made_before_the_socket_opens_is_played_when_it_does(visit, proxy):
    visitor = visit(proxy.url)
    visitor.allow_errors("WebSocket connection|426")
    proxy.refuses_websockets = True
    page = visitor.goto(f"g/{visitor.new_game(**practice(TWO_SWAPS))['id']}")
    for cell in (36, 37):
        page.get_by_role("gridcell").nth(cell).click()
    proxy.refuses_websockets = False
    game = GamePage(visitor)
    game.settle(1)
    game.assert_agrees()


@pytest.mark.thorough
def test_the_score_to_beat_follows_a_game_under_way_and_its_link_leads_back_to_the_attempt(
    visit,
):
    rival = GamePage.start(visit(), "relaxed")
    game = GamePage.start(visit(), "challenge", of=rival.id)
    badge = game.page.locator(".badge.target")
    game.play()
    expect(badge).to_contain_text("Ahead of 0, for now")
    rival.play(2)
    score = rival.on_server()["state"]["score"]
    expect(badge).to_contain_text(f"To beat: {score} so far")
    rival.visitor.api("POST", f"games/{rival.id}/end")
    expect(badge).not_to_contain_text("so far")
    expect(badge).to_contain_text(f"To beat: {score}")

    attempt = game.id
    game.visitor.goto(rival.page.url).get_by_role("link", name="Continue your attempt").click()
    expect(game.page.locator(".game")).to_have_attribute("data-id", attempt)
    game.visitor.new_game("relaxed")
    game.choose("Games and scores")
    game.page.get_by_role("radio", name="Unfinished").check()
    expect(game.page.locator(".unfinished > li")).to_have_count(1)


@pytest.mark.parametrize(
    ("language", "lack"),
    [("en", "CSS.supports = () => false"), ("ru", "delete window.CSS; delete window.fetch")],
)
def test_an_old_browser_gets_a_sentence_and_no_game(visit, language, lack):
    visitor = visit(locale=language)
    visitor.context.add_init_script(lack)
    page = visitor.goto()
    expect(page.locator("body")).to_have_text(strings(language)["oldBrowser"], use_inner_text=True)
    assert visitor.api("GET", "session")["player"] is None
