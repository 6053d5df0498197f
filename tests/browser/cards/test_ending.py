import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import ONLY_A_BONUS, practice
from tests.browser.support.visitor import PHONE
from tests.support.scenes import new_code

LAST_CHANCE = practice(ONLY_A_BONUS, score=120, pocket={"free": 6})


def test_when_only_a_bonus_can_save_the_game_it_is_pointed_out(visit):
    game = GamePage.start(visit(), **LAST_CHANCE)
    expect(game.message).to_have_text("No swaps left, but your free hieroglyph can save you.")
    expect(game.page.locator(".slot.is-needed")).to_have_attribute("data-bonus", "free")
    game.act({"type": "place", "bonus": "free", "at": 36})
    assert game.assert_agrees()["score"] > 120


@pytest.mark.thorough
def test_a_placement_that_leaves_no_way_on_is_asked_about_first(visit):
    game = GamePage.start(visit(**PHONE), **LAST_CHANCE)
    for answer in ("Think again", "Place it anyway"):
        assert game.assert_agrees()["pocket"]["free"] == 6
        game.slot("free").tap()
        game.cell(0).tap()
        game.button(answer).tap()
    game.settle(1)

    ending = game.page.locator(".ending")
    expect(ending).to_contain_text("No move can make a combination.")
    expect(ending.locator("[data-fact=points] dd")).to_have_text("120")
    expect(game.button("Another at level 3")).to_be_in_viewport(ratio=1)
    expect(game.grid).to_be_in_viewport(ratio=1)
    expect(ending).not_to_contain_text("lost it")
    board = game.grid.bounding_box()
    assert board["height"] >= 200
    assert board["y"] + board["height"] <= ending.bounding_box()["y"]

    ending.get_by_role("link", name="Replay and review").tap()
    game.page.locator(".point").tap()
    expect(game.cell(0)).to_have_class(re.compile("is-played"))


def test_the_last_screen_of_a_ranked_game_has_the_best_score_and_leads_on(visit):
    visitor = visit()
    earlier = GamePage.start(visitor)
    earlier.play(2)
    best = earlier.on_server()["state"]["score"]
    game = GamePage.start(visitor)
    game.play()
    game.choose("End this game")
    game.button("End it").click()

    ending = game.page.locator(".ending")
    expect(ending).to_contain_text("You ended this game.")
    best = max(best, game.on_server()["state"]["score"])
    expect(ending.locator("[data-fact=best] dd")).to_have_text(f"{best:,}")
    links = {"Replay and review": f"g/{game.id}/replay", "Leaderboards": "scores?mode=classic"}
    for name, path in links.items():
        expect(ending.get_by_role("link", name=name)).to_have_attribute("href", f"{visitor.url}/{path}")


def game_that_beats(player, other):
    game = player.played_game(1)
    with player.socket(game["id"]) as socket:
        while socket.status["score"] <= other["state"]["score"]:
            assert socket.play(1)
    return player.game(game["id"])


def test_a_record_is_no_longer_claimed_once_another_tab_has_beaten_it(visit, sign_up):
    player, visitor = sign_up("Nefer"), visit()
    visitor.api("POST", "devices", {"code": new_code(player)})
    record = player.end(game_that_beats(player, player.played_game(1))["id"])
    page = visitor.goto(f"g/{record['id']}")
    expect(page.locator(".verdict")).to_have_text("Your best game yet!")

    better = game_that_beats(player, record)["state"]["score"]
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("[data-fact=best] dd")).to_have_text(f"{better:,}")
    expect(page.locator(".verdict")).to_be_hidden()
