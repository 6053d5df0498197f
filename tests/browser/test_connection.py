import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TWO_SWAPS, practice
from tests.browser.support.proxy import SilentProxy
from tests.browser.support.senses import Wire, assert_drawn, set_hidden, stop_time
from tests.support.waiting import wait_until

OFFLINE = "Offline. Reconnecting…"


def through(proxy, visitor):
    return GamePage.open(visitor, f"{proxy.url}/g/{visitor.new_game(**practice(TWO_SWAPS))['id']}")


@pytest.mark.parametrize(
    ("lost", "sendings"), [(("up", "down"), 2), (("down",), 1)], ids=["intent", "answer"]
)
def test_after_three_silent_seconds_an_intent_is_resent_only_if_it_never_arrived(
    visit, proxy, lost, sendings
):
    visitor = visit()
    visitor.install_clock()
    wire = Wire(visitor.page)
    game = through(proxy, visitor)
    stop_time(game.page)
    sockets = len(proxy.websockets)
    proxy.drop(*lost)
    game.drag(36, 37)
    wait_until(lambda: game.on_server()["seq"] == 2 - sendings)

    game.page.clock.run_for(2900)
    expect(game.page.get_by_text(OFFLINE)).to_have_count(0)
    assert len(proxy.websockets) == sockets
    game.page.clock.run_for(200)
    game.page.clock.resume()
    game.settle(1)
    game.assert_agrees()
    assert_drawn(game)
    assert wire.sent == [{"type": "swap", "a": 36, "b": 37, "seq": 0}] * sendings


@pytest.mark.parametrize("event", ["in view", "online"])
def test_a_page_that_comes_back_does_not_trust_its_old_socket(visit, proxy, event):
    visitor = visit()
    game = through(proxy, visitor)
    proxy.drop("up", "down")
    other = visitor.context.new_page()
    other.goto(f"{visitor.url}/g/{game.id}")
    GamePage(visitor, other).play()
    assert game.seq == 0

    if event == "online":
        game.page.evaluate("dispatchEvent(new Event('online'))")
    else:
        set_hidden(game.page, False)
    game.assert_agrees()


def test_moves_made_while_the_server_is_down_are_played_once_when_it_is_back(visit, start_server):
    server = start_server()
    visitor = visit(server.url)
    visitor.allow_errors("WebSocket connection|ERR_CONNECTION")
    game = GamePage.start(visitor, **practice(TWO_SWAPS, pocket={"key": True}))
    game.act({"type": "swap", "a": 36, "b": 37})
    server.kill()
    expect(game.page.get_by_text(OFFLINE)).to_be_visible()
    game.slot("key").click()
    with game.page.expect_event("requestfailed", lambda request: "placement" in request.url):
        game.click(7)
    game.drag(58, 59)

    server.restart()
    game.settle(3)
    game.assert_agrees()
    moves = visitor.api("GET", f"games/{game.id}/replay")["diffs"]
    assert [diff["events"][0]["type"] for diff in moves] == ["swap", "place", "swap"]
    expect(game.page.get_by_text(OFFLINE)).to_have_count(0)


def test_the_menu_waits_out_a_bad_gateway_without_a_reload(visit, proxy):
    visitor = visit()
    visitor.allow_errors("502")
    game = through(proxy, visitor)
    game.page.evaluate("window.samePage = true")
    proxy.down = True
    game.button("Menu").click()
    expect(game.page.get_by_text("Waiting for the server…")).to_be_visible()
    proxy.down = False
    expect(game.page.get_by_role("dialog", name="Menu")).to_be_visible()
    assert game.page.evaluate("window.samePage")


def test_the_page_and_the_log_name_a_proxy_that_passes_no_websockets(visit, start_server):
    server = start_server()
    with SilentProxy(server.port) as proxy:
        proxy.refuses_websockets = True
        visitor = visit(proxy.url)
        visitor.allow_errors("WebSocket connection|426")
        expect(visitor.goto().get_by_text("a proxy or firewall on the way blocks websockets")).to_be_visible()
        wait_until(lambda: "does not pass websockets" in server.log())
        assert visitor.page.request.get(f"{server.url}/api/races/any/ws").status == 426
    assert server.log().count("does not pass websockets") == 1


def test_a_first_visit_that_cannot_reach_the_api_says_so_and_comes_back_by_itself(visit):
    visitor = visit()
    visitor.allow_errors("ERR_FAILED")
    visitor.page.route("**/api/visits", lambda route: route.abort(), times=1)
    visitor.install_clock()
    stop_time(visitor.page)
    page = visitor.goto()
    expect(page.get_by_text("The server can't be reached.")).to_be_visible()
    page.clock.resume()
    GamePage(visitor).assert_agrees()
