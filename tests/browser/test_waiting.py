"""What is waiting reaches an open page, and the way back leads where one came from."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.visitor import PHONE
from tests.support.client import Client, ok
from tests.support.duels import play_turn
from tests.support.puzzles import LESSONS, solution_of
from tests.support.scenes import circle_of, finish, lobby

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.thorough
def test_a_race_calls_from_a_board_and_from_a_replay(visit, sign_up, server, axe):
    ann, visitor = sign_up("Ann"), visit(**PHONE)
    game = GamePage.open(visitor)
    page, call = game.page, game.page.locator(".call")
    visitor.api("POST", f"circles/{circle_of(ann)['id']}/join")
    game.play()
    board, race = game.grid.bounding_box(), lobby(ann)["id"]
    with ann.raw_socket(f"/api/races/{race}/ws"):
        expect(call).to_have_text("Race with Ann")
        pill = call.bounding_box()
        assert game.grid.bounding_box() == board and pill["y"] + pill["height"] <= board["y"]
        expect(page.locator(".today-chip")).to_be_visible()
        visitor.assert_accessible()
        call.click()
        game.button("Leave").click()
        expect(page.locator(".row", has_text="Ann")).to_be_visible()
        expect(call).to_have_count(0)
        finish(server, ok(ann.post(f"/api/races/{race}/start")), {ann: 1})

    page.locator(".ranking").get_by_role("link", name="Ann").click()
    expect(page.get_by_role("link", name="Back", exact=True)).to_have_attribute(
        "href", f"{visitor.url}/r/{race}"
    )
    rematch = ok(ann.post(f"/api/races/{race}/rematch"))["id"]
    page.get_by_role("link", name="Ann awaits you in round 2").click()
    expect(page).to_have_url(f"{visitor.url}/r/{rematch}")


def test_any_notice_can_be_dismissed_and_a_new_turn_calls_again(visit, sign_up):
    ann, visitor = sign_up("Ann"), visit(**PHONE).sign_up("Bob")
    own = GamePage.start(visitor, "classic")
    own.play()
    visitor.api("POST", f"games/{own.id}/end")
    ann.played_game(5, "challenge", of=own.id)
    duel = visitor.api("POST", f"games/{ann.new_game('duel')['id']}/join")
    page = visitor.goto("scores")
    call, dismiss = page.locator(".call"), page.get_by_role("button", name="Dismiss")
    expect(call).to_have_text("Ann awaits your move")
    dismiss.press("Enter")
    expect(call).to_contain_text("Ann beat your")
    with page.expect_response("**/waiting/seen"):
        dismiss.press("Enter")
    with page.expect_response("**/waiting?date=*"):
        page.reload()
    expect(call).to_have_count(0)

    with Client(visitor.url, visitor.context.cookies()[0]["value"]) as bob:
        play_turn(bob, duel)
    play_turn(ann, duel)
    expect(call).to_have_text("Ann awaits your move")


def test_a_race_that_starts_signals_from_a_hidden_tab(visit, sign_up):
    ann, visitor = sign_up("Ann"), visit()
    race = lobby(ann)["id"]
    page = visitor.goto(f"r/{race}")
    expect(page.locator(".row", has_text="Ann")).to_be_visible()
    page.evaluate(SET_HIDDEN, True)
    ok(ann.post(f"/api/races/{race}/start"))
    expect(page).to_have_title("● Your race has begun")
    page.evaluate(SET_HIDDEN, False)
    expect(page).to_have_title(re.compile("Pharaoh"))


@pytest.mark.thorough
def test_a_missed_result_is_shown_once_and_open_tabs_follow_midnight(days):
    visitor = days.visitor()
    page, call = visitor.page, visitor.page.locator(".call")
    GamePage.start(visitor, "sprint").play()
    visitor.goto("daily")
    untouched = GamePage(visitor).id
    scores, puzzles = visitor.context.new_page(), visitor.context.new_page()
    scores.goto(f"{visitor.url}/scores?mode=daily")
    puzzles.goto(f"{visitor.url}/puzzles")
    expect(scores).to_have_url(f"{visitor.url}/scores?mode=daily&date=2027-03-01")
    expect(puzzles.locator(".puzzle-day h2")).to_contain_text("March 1")

    days.turn_to("2027-03-02")
    expect(scores).to_have_url(f"{visitor.url}/scores?mode=daily&date=2027-03-02")
    expect(puzzles.locator(".puzzle-day h2")).to_contain_text("March 2")
    game = GamePage.open(visitor)
    assert game.id != untouched
    expect(call).to_contain_text("Time is up")
    with page.expect_response("**/waiting/seen"):
        assert game.follow(call)["mode"] == "sprint"
    assert [item["kind"] for item in visitor.api("GET", "waiting?date=2027-03-02")["waiting"]] == [
        "tomb",
        "puzzles",
    ]


def test_a_reload_keeps_a_puzzles_card(visit):
    visitor, puzzle = visit(), LESSONS["line"]
    game = GamePage.open(visitor, f"p/{puzzle.id}")
    game.act(*solution_of(puzzle))
    solved = game.page.get_by_role("heading", name="Solved")
    expect(solved).to_be_visible()
    game.page.reload()
    expect(solved).to_be_visible()
    assert len(visitor.api("GET", "me/history")["games"]) == 1
