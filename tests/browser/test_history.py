import re

import pytest
from playwright.sync_api import expect

from pharaohs_tomb.core.games.history import PAGE
from tests.browser.support.game_page import GamePage
from tests.support.scenes import today


@pytest.mark.thorough
def test_a_beaten_challenge_is_news_until_seen_and_every_game_is_found(visit, sign_up, axe):
    stranger = visit()
    expect(
        stranger.goto("history").get_by_text("Every game that you play will be kept here.")
    ).to_be_visible()
    assert stranger.context.cookies() == []

    player = sign_up("Ann")
    low, high = (player.end(player.played_game(moves)["id"]) for moves in (1, 4))
    for _ in range(PAGE):
        player.played_game(1, "relaxed")
    better = sign_up("Leopard").played_game(3, "challenge", of=low["id"])
    visitor = visit(extra_http_headers={"Authorization": f"Bearer {player.token}"})
    game = GamePage.open(visitor)
    page = game.page
    game.button("Menu, with news").click()
    with page.expect_response("**/waiting/seen"):
        page.get_by_role("link", name="Games and scores").click()
    beaten = f"Beaten by Leopard, {better['state']['score']}"
    expect(page.locator(".news").get_by_role("link", name=beaten)).to_be_visible()
    scores = sorted(each["state"]["score"] for each in (low, high))
    expect(page.locator(".figures dd")).to_have_text([str(scores[1]), str(round(sum(scores) / 2)), "1"])
    expect(page.locator(".obelisk")).to_have_count(2)
    visitor.assert_accessible()

    page.reload()
    rows = page.locator(".all-games > li")
    expect(rows).to_have_count(PAGE)
    expect(page.locator(".news")).to_have_count(0)
    page.get_by_role("button", name="Earlier games").click()
    expect(rows.last).to_contain_text(beaten)
    expect(rows).to_have_count(PAGE + 2)
    rows.last.get_by_role("link", name="Replay").click()
    expect(page).to_have_url(f"{visitor.url}/g/{low['id']}/replay")


def test_a_player_of_mostly_dailies_gets_their_chart_in_the_one_language_they_picked(visit, sign_up):
    player = sign_up("Ann")
    daily = player.end(player.played_game(3, "daily", date=today())["id"])
    headers = {"Authorization": f"Bearer {player.token}"}
    visitor = visit(locale="ru-RU", preferences={"language": "en"}, extra_http_headers=headers)
    page = visitor.goto("history")
    expect(page.locator(".score-chart")).to_contain_text("Daily tomb")
    expect(page.locator(".figures dd")).to_have_text([str(daily["state"]["score"])] * 2)

    classic = player.end(player.played_game(1)["id"])
    assert player.get("/api/me/stats?dailies_only=true").json()["games"] == 1
    page.reload()
    expect(page.locator(".score-chart")).to_contain_text("From 1 finished classic game.")
    page.get_by_text("Best", exact=True).last.click()
    expect(page.locator(".part > h2")).to_have_text(["Daily tomb", "Classic"])
    expect(page.locator(".best .tally")).to_have_text(
        [f"Score {game['state']['score']}" for game in (daily, classic)]
    )
    assert set(re.findall(r"/strings/([\w-]+)/", page.content())) == {"en"}
