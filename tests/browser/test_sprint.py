import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT
from tests.browser.support.visitor import PHONE


def timer(game):
    return game.page.get_by_role("timer")


def fact(game, name):
    return game.page.locator(f".ending [data-fact={name}] dd")


def open_at_rest(visitor, path):
    """The page's clock stands still as the server's does, so that what it shows is exact."""
    visitor.page.clock.set_fixed_time(1_800_000_000)
    return GamePage.open(visitor, path)


@pytest.mark.thorough
def test_a_sprint_from_the_menu_to_a_friends_challenge(visit, start_server):
    server = start_server()
    visitor = visit(server.url, preferences=TAUGHT, **PHONE)
    visitor.sign_up("Nefer")
    with server.clock.stopped():
        game = open_at_rest(visitor, "")
        game.play(2)
        game.choose("Sprint")
        sprint = game.follow(game.button("Leave"))
        expect(timer(game)).to_have_text("2:00 from the first move")
        expect(game.message).to_contain_text("The clock waits for your first move.")
        expect(game.page.locator(".slot[data-state=held]")).to_have_count(3)
        friend = open_at_rest(visit(server.url), f"g/{sprint['id']}")
        expect(timer(friend)).to_have_text("2:00 from the first move")

        server.clock.advance(600)
        board = game.grid.bounding_box()
        game.play()
        assert game.grid.bounding_box() == board
        for screen in (game, friend):
            expect(timer(screen)).to_have_text("2:00")
        game.button("Share").click()
        expect(game.page.get_by_role("dialog")).to_contain_text("Once time is up")
        expect(game.button("Challenge friends")).to_have_count(0)

        server.clock.advance(110.5)
        game.page.reload()
        expect(timer(game)).to_have_text("0:10")
        expect(timer(game)).to_have_class(re.compile("is-urgent"))
        GamePage(visitor)
        server.clock.advance(10)
        expect(game.announcer).to_have_text("Time is up.")
        expect(timer(game)).to_have_count(0)

    score = game.on_server()["state"]["score"]
    expect(game.page.locator(".verdict")).to_have_text("A personal best!")
    expect(fact(game, "rank")).to_have_text("1")
    expect(game.button("Challenge friends")).to_be_visible()
    expect(game.page.get_by_role("link", name="Leaderboards")).to_have_attribute(
        "href", f"{server.url}/scores?mode=sprint"
    )

    another = game.follow(game.button("Another sprint"))
    assert (another["mode"], another["ends_at"]) == ("sprint", None)
    visitor.api("POST", f"games/{another['id']}/end")
    expect(fact(game, "best")).to_have_text(str(score))
    expect(game.page.locator(".verdict")).to_be_hidden()

    challenge = friend.follow(friend.button("Play this tomb yourself"))
    assert challenge["state"] == sprint["state"]
    expect(timer(friend)).to_have_text("2:00 from the first move")
    friend.play()
    expect(timer(friend)).to_have_text(re.compile(r"^[12]:\d\d$"))
    server.clock.reach(friend.on_server()["ends_at"])
    expect(friend.page.locator(".verdict")).to_have_text("A dead heat!")


def test_the_clock_is_true_though_the_pages_first_answer_is_old(visit, server):
    visitor = visit()
    with server.clock.stopped():
        game = GamePage.start(visitor, "sprint")
        game.play()
        address, old = f"**/api/games/{game.id}", game.on_server()
        server.clock.advance(20.5)
        visitor.page.route(address, lambda route: route.fulfill(json=old), times=1)
        expect(timer(open_at_rest(visitor, f"g/{old['id']}"))).to_have_text("1:40")
