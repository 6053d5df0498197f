import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage


@pytest.mark.thorough
def test_a_new_game_asks_first_and_the_old_one_waits_in_the_menu(visit):
    game = GamePage.open(visit())
    game.play()
    old = game.id
    game.choose("Classic")
    game.button("Keep playing").click()
    game.choose("Relaxed")
    assert game.follow(game.button("Leave"))["mode"] == "relaxed"

    game.button("Menu").click()
    expect(game.page.locator(".choices :is(a, button)")).to_have_count(10)
    expect(game.page.get_by_role("link", name="Treasury")).to_have_attribute(
        "href", f"{game.visitor.url}/treasury"
    )
    resumed = game.follow(game.page.get_by_role("link", name="Classic unfinished"))
    assert (resumed["id"], resumed["seq"]) == (old, 1)
    game.play()

    game.choose("Games and scores")
    game.page.get_by_role("radio", name="Best").check()
    expect(game.page.locator(".best > li")).to_have_count(1)
    game.page.get_by_role("link", name="Leaderboards").click()
    expect(game.page.get_by_role("heading", name="Leaderboards")).to_be_visible()


@pytest.mark.thorough
def test_every_way_out_of_the_menu_warns_that_a_sprints_clock_keeps_running(visit):
    game = GamePage.start(visit(), "sprint")
    game.play()
    for way in ("Practice", "Classic", "Duel", "Race", "Circles", "Treasury", "Today's tomb"):
        game.choose(way)
        expect(game.page.get_by_role("dialog")).to_contain_text("Its clock keeps running while you are away.")
        game.button("Keep playing").click()
    game.choose("Practice")
    game.button("Leave").click()
    assert game.follow(game.button("Start"))["mode"] == "practice"


def test_practice_starts_at_any_level_and_refuses_one_out_of_range(visit):
    game = GamePage.open(visit())
    game.choose("Practice")
    level = game.page.get_by_role("spinbutton", name="Level")
    level.fill("100")
    game.button("Start").click()
    expect(game.page.get_by_text("Enter a level from 1 to 99.")).to_be_visible()
    level.fill("13")
    game.button("Next level").click()
    started = game.follow(game.button("Start"))
    assert (started["mode"], started["state"]["level"]) == ("practice", 14)
    game.assert_agrees()


def test_settings_are_remembered_with_local_storage_blocked(visit):
    visitor = visit()
    visitor.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('denied'); }})"
    )
    game = GamePage.open(visitor)
    game.play()
    game.choose("Settings")
    game.page.get_by_role("radio", name="Fast").check()
    game.page.reload()
    game.choose("Settings")
    expect(game.page.get_by_role("radio", name="Fast")).to_be_checked()


def test_with_cookies_blocked_the_page_says_so_and_does_not_loop(visit):
    visitor, elsewhere = visit(), visit()
    sign_ups = []

    def lose_the_cookie(route):
        sign_ups.append(elsewhere.api("POST", "visits", {}))
        route.fulfill(json=sign_ups[-1])

    visitor.page.route("**/api/visits", lose_the_cookie)
    visitor.install_clock()
    page = visitor.goto()
    expect(page.get_by_role("heading", name="Cookies are blocked")).to_be_visible()
    page.clock.run_for(60_000)
    expect(page.get_by_role("heading", name="Cookies are blocked")).to_be_visible()
    assert len(sign_ups) == 1
