import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage, first_intent
from tests.browser.support.positions import DIAGONAL, practice
from tests.browser.support.senses import assert_drawn
from tests.browser.support.visitor import PHONE


@pytest.mark.thorough
def test_by_pointer_alone_through_all_bonuses_and_a_level_up_to_the_end(visit):
    visitor = visit(reduced_motion="no-preference", preferences={"speed": 4})
    pocket = {"free": 7, "key": True, "warp": True}
    short_game = practice(DIAGONAL, level=4, cleared=330, pocket=pocket) | {"seed": "journey 2"}
    game = GamePage.start(visitor, **short_game)
    opening = [
        {"type": "warp"},
        {"type": "swap", "a": 27, "b": 36},
        {"type": "place", "bonus": "free", "at": 58},
        {"type": "place", "bonus": "key", "at": 7},
    ]
    for intent in opening:
        game.act(intent)
        state = game.assert_agrees()
    assert (state["level"], state["diagonals"]) == (4, 2)
    assert_drawn(game)

    while not state["over"]:
        intent, seq = first_intent(state), game.seq
        assert seq < 100, "this seed ends sooner"
        if intent["type"] == "swap" and seq % 2:
            game.click(intent["a"])
            game.click(intent["b"])
            game.settle(seq + 1)
        else:
            game.act(intent)
        state = game.assert_agrees()

    assert state["level"] == 5
    expect(game.page.locator(".frieze")).to_have_text("Level 5 Garden of Osiris")
    expect(game.page.locator(".ending")).to_contain_text("No move can make a combination.")
    assert_drawn(game)
    fresh = game.follow(game.button("Another at level 4"))
    assert (fresh["mode"], fresh["seq"]) == ("practice", 0)


def test_a_newcomer_plays_at_once_and_comes_back_to_the_same_game(visit):
    visitor = visit(**PHONE)
    game = GamePage.open(visitor)
    first = game.id
    expect(game.page).to_have_url(f"{visitor.url}/g/{first}")
    expect(game.page.locator("dialog")).to_have_count(0)
    a, b = game.assert_agrees()["swaps"][0]
    game.swipe(game.centre(a), game.centre(b))
    game.settle(1)

    game.page.reload()
    assert GamePage(visitor).assert_agrees()["score"] > 0
    assert GamePage.open(visitor).id == first


def test_two_tabs_opened_at_once_on_a_first_visit_can_both_play(visit):
    visitor = visit()
    pages = [visitor.page, visitor.context.new_page()]
    for page in pages:
        page.goto(visitor.url, wait_until="commit")
    for game in [GamePage(visitor, page) for page in pages]:
        game.page.bring_to_front()
        game.page.reload()
        game.assert_agrees()
        game.play()


def test_a_second_tab_follows_the_first_and_can_move_too(visit):
    visitor = visit()
    first = GamePage.start(visitor, "relaxed")
    page = visitor.context.new_page()
    page.goto(first.page.url)
    second = GamePage(visitor, page)
    second.play()
    first.assert_agrees()
    first.play()
    second.assert_agrees()


def test_a_dead_link_gets_a_friendly_page(visit):
    visitor = visit()
    visitor.allow_errors("404")
    page = visitor.goto("g/nosuchgame00")
    expect(page.get_by_role("heading", name="Nothing but sand")).to_be_visible()
    page.get_by_role("link", name="Play").click()
    expect(page).to_have_url(re.compile(r"/g/(?!nosuch)\w{12}$"))
