import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.visitor import PHONE
from tests.support.scenes import today

MARKUP = "<b>Ra</b>"


def test_the_all_time_board_ranks_classic_games_and_links_to_replays(visit, start_server, sign_up, axe):
    url = start_server().url
    visitor = visit(url, **PHONE)
    page = visitor.goto("scores")
    expect(page.get_by_text("No name is carved here yet.")).to_be_visible()
    visitor.assert_accessible()

    games = [sign_up(name, url).played_game(moves) for name, moves in ((MARKUP, 8), ("W" * 32, 1))]
    games.sort(key=lambda game: -game["state"]["score"])
    sign_up("Unranked", url).played_game(30, "relaxed")
    page.reload()
    rows = page.locator(".ranking a")
    expect(rows.locator(".name")).to_have_text([game["player"]["name"] for game in games])
    expect(rows.locator(".tally")).to_have_text([f"Score {game['state']['score']}" for game in games])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    visitor.assert_accessible()
    rows.first.click()
    expect(page).to_have_url(f"{url}/g/{games[0]['id']}/replay")
    expect(page.get_by_role("slider")).to_be_visible()
    assert visitor.context.cookies() == []


@pytest.mark.thorough
def test_the_daily_board_keeps_its_replays_until_ones_own_try_is_over(visit, start_server, sign_up, axe):
    url, date = start_server().url, today()
    sign_up("Imhotep", url).played_game(3, "daily", date=date, series="short")
    visitor = visit(url)
    visitor.allow_errors("403")
    page = visitor.goto(f"scores?mode=daily&date={date}")
    visitor.assert_accessible()
    page.get_by_role("button", name="Previous day").click()
    expect(page.get_by_text("Nobody has scored in this tomb.")).to_be_visible()
    page.get_by_role("button", name="Next day").click()
    page.get_by_role("link", name="Imhotep").click()
    expect(page.get_by_role("heading", name="No peeking")).to_be_visible()

    visitor.api("POST", f"games/{visitor.new_game('daily', date=date, series='short')['id']}/end")
    page.reload()
    expect(page.get_by_role("slider")).to_be_visible()


def test_ones_own_row_is_marked_and_follows_a_new_name(visit, sign_up, start_server):
    url = start_server().url
    player = sign_up("Imhotep", url)
    player.played_game(1)
    page = visit(url, locale="ru-RU", extra_http_headers={"Authorization": f"Bearer {player.token}"}).goto(
        "scores"
    )
    expect(page.get_by_text("Ваше место: 1")).to_be_visible()
    page.get_by_role("button", name="Имя и устройства").click()
    page.get_by_label("Ваше имя").fill("Имхотеп")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Имя сохранено.")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".ranking .row.is-you .name")).to_have_text("Имхотеп")


def test_a_day_that_does_not_exist_means_today(visit):
    page = visit().goto("scores?mode=daily&date=2026-02-31")
    expect(page.get_by_role("heading", name="Today")).to_be_visible()
    expect(page.get_by_role("button", name="Next day")).to_be_disabled()
    page.get_by_role("button", name="All time").click()
    expect(page).to_have_url(re.compile("/scores$"))
