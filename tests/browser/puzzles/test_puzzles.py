"""Puzzles as a player meets them: the first lessons, every kind of help, and the day's three."""

import re

import pytest
from playwright.sync_api import expect

from pharaohs_tomb.features.puzzles import catalogue
from tests.browser.support.game_page import GamePage
from tests.browser.support.visitor import PHONE, wait_for_held
from tests.support.puzzles import LESSONS, solution_of

ORDER = LESSONS["order"]
WRONG_SWAP = {"type": "swap", "a": 51, "b": 52}


def card(game):
    return game.page.locator(".puzzle-card")


def solve(game, puzzle):
    expect(game.page).to_have_url(re.compile(f"/p/{puzzle.id}"))
    game.settle(0)
    for intent in solution_of(puzzle):
        game.act(intent)
    expect(card(game).get_by_role("heading")).to_have_text("Solved")


def test_from_the_menu_through_the_first_lessons_by_keyboard(visit, axe):
    player = visit()
    GamePage.open(player).choose("Puzzles")
    player.page.get_by_role("link", name="Start with puzzle 1").click()
    game, keys = GamePage(player), player.page.keyboard
    expect(player.page.locator(".puzzle-inscription")).to_contain_text("line up three")
    expect(game.cell(0)).to_have_accessible_name("Empty")
    player.assert_accessible()

    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Space", "ArrowRight"):
        keys.press(key)
    expect(card(game)).to_contain_text("Clean")
    expect(game.button("Next puzzle")).to_be_focused()
    player.assert_accessible()
    keys.press("Enter")
    expect(player.page.locator(".frieze")).to_have_text("Puzzle 2 Leave no tile")
    expect(game.grid.locator(":focus")).not_to_have_accessible_name("Empty")
    solve(game, LESSONS["two_lines"])

    player.page.go_back()
    expect(player.page.locator(".frieze")).to_contain_text("Puzzle 1")
    player.goto("puzzles")
    expect(player.page.locator(".puzzle-chamber .is-clean")).to_have_count(2)
    expect(player.page.locator("[aria-current]")).to_have_text("3")
    player.assert_accessible()
    player.page.get_by_role("button", name="Next chamber").click()
    expect(player.page.locator(".puzzle-chamber li").first).to_have_text("13")


@pytest.mark.thorough
def test_failing_stepping_back_a_hint_the_solution_and_the_replay(visit):
    player = visit(**PHONE)
    game = GamePage.open(player, f"p/{ORDER.id}")
    first, second = solution_of(ORDER)
    game.drag(57, 56)
    expect(game.announcer).to_contain_text("That cell is empty")
    game.act(WRONG_SWAP)
    expect(card(game)).to_contain_text("No combination can be made")
    assert game.follow(game.button("Step back"))["seq"] == 0

    game.button("Hint").click()
    expect(game.cell(first["a"])).to_have_class("is-marked")
    game.act(first)
    player.page.reload()
    GamePage(player).settle(1)
    expect(player.page.locator(".score-value")).to_have_text("1")

    game.button("Solution").click()
    expect(card(game)).to_contain_text("That is one way")
    expect(game.grid.get_by_role("gridcell", name="Empty")).to_have_count(64)
    player.page.reload()
    expect(card(game)).to_contain_text("That is one way")
    expect(game.grid.get_by_role("gridcell", name="Empty")).to_have_count(64)
    game.follow(game.button("Retry"))
    solve(game, ORDER)
    expect(card(game)).to_contain_text("Solved with help")

    friend = visit()
    friend.goto(f"g/{game.id}/replay#1")
    expect(friend.page.get_by_role("gridcell", name="Empty")).to_have_count(58)
    friend.page.get_by_role("link", name="Play this puzzle").click()
    friends_game = GamePage(friend)
    friends_game.act(first)
    friends_game.act(second)
    expect(card(friends_game)).to_contain_text("Clean")


def test_a_retry_shows_at_once_and_keeps_a_move_made_before_the_server_answers(visit):
    player, held = visit(), []
    game, first = GamePage.open(player, f"p/{ORDER.id}"), solution_of(ORDER)[0]
    game.act(first)
    old = game.id
    player.page.route("**/api/games", lambda route: held.append(route))
    player.page.keyboard.press("KeyR")
    expect(player.page.locator(".score-value")).to_have_text("2")
    wait_for_held(player.page, held)
    game.drag(first["a"], first["b"])
    held[0].continue_()
    game.settle(1)
    assert (game.id != old, game.on_server()["seq"]) == (True, 1)


def test_a_try_that_another_tab_ends_is_not_called_stuck(visit):
    player = visit()
    game = GamePage.open(player, f"p/{ORDER.id}")
    game.act(solution_of(ORDER)[0])
    other = player.context.new_page()
    other.goto(player.page.url)
    expect(other.locator(".score-value")).to_have_text("1")
    other.get_by_role("button", name="Retry").click()
    expect(player.page.locator(".score-value")).to_have_text("2")
    expect(other.locator(".game")).to_have_attribute("data-id", game.id)

    other.get_by_role("button", name="Solution").click()
    expect(card(game)).to_contain_text("This try is over")


@pytest.mark.thorough
def test_the_days_three_end_in_a_result_to_paste(visit):
    player = visit()
    player.goto("puzzles").get_by_role("link", name="Easy").click()
    game = GamePage(player)
    easy, medium, hard = catalogue.of_day(player.page.url.split("day=")[1])
    solve(game, easy)
    game.follow(game.button("Next puzzle"))
    game.act(solution_of(medium)[0])
    game.follow(game.button("Retry"))
    solve(game, medium)
    game.follow(game.button("Next puzzle"))
    solve(game, hard)
    expect(card(game)).to_contain_text("Three more tomorrow")

    game.button("Share the result").click()
    result = "⭐ Easy: clean ✅ Medium: solved in 2 tries ⭐ Hard: clean"
    expect(player.page.get_by_role("dialog")).to_contain_text(result)
