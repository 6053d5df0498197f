"""The main journeys in WebKit and Firefox. The finer points are tested in Chromium."""

import pytest

from tests.other_browsers.support.tab import NAMES
from tests.support.client import ok
from tests.support.scenes import game_in, lobby

# Selenium's WebKit driver warns of a call that it makes itself.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

# All ten kinds of tile, and over in three moves.
SHORT_GAME = {"mode": "practice", "seed": "short 23", "position": {"level": 30}}
BLANK_BOARD = """const canvas = document.querySelector(".board > canvas");
canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);"""
COUNT_ATTEMPTS = """const attempts = (window.attempts = { fetch: 0, WebSocket: 0 });
const { fetch, WebSocket } = window;
window.fetch = (...call) => (attempts.fetch++, fetch.apply(window, call));
window.WebSocket = function (url) { return attempts.WebSocket++, new WebSocket(url); };"""


def test_a_first_visit_is_a_board_that_takes_a_move_and_is_kept(tab):
    tab.open()
    tab.assert_shows(tab.game())
    game = tab.play()
    assert game["state"]["score"] > 0
    tab.assert_shows(game)
    tab.open()
    assert tab.game()["id"] == game["id"]


def test_the_checks_notice_a_wrong_board_a_blank_one_and_an_error(tab, friend):
    game = friend.new_game()
    tab.open(f"g/{game['id']}")
    tab.find(".watching")
    tab.assert_shows(game)
    assert tab.misdrawn({"board": game["state"]["board"][::-1]})
    tab.driver.execute_script(BLANK_BOARD)
    assert len(tab.misdrawn(game["state"])) > 32

    tab.driver.execute_script("setTimeout(window.JSON.parse)")
    tab.until(tab.errors, "the error")


def test_a_challenge_is_played_to_its_last_card_and_replayed(tab, friend):
    theirs = friend.played_game(1, **SHORT_GAME)
    tab.open(f"g/{theirs['id']}")
    tab.find(".watching", "Imhotep")
    with friend.socket(theirs["id"]) as socket:
        socket.play(1)
    tab.assert_shows(friend.game(theirs["id"]))

    tab.press("Play this tomb yourself")
    tab.find(".game[data-role=player]")
    while not (game := tab.play())["ended"]:
        pass
    tab.find(".ending", "No move can make a combination.")
    tab.find(".verdict", "ahead of")
    tab.assert_shows(game)

    tab.press("Replay and review")
    tab.find(".chart")
    tab.press("Next move")
    tab.assert_shows({"seq": 1, "state": theirs["state"]})
    tab.press("To the end")
    tab.assert_shows(game)


def test_the_daily_ends_in_a_result_to_paste(tab, server):
    # These browsers' date can't be set, so the server takes theirs.
    server.clock.set(tab.driver.execute_script("return Date.now()") / 1000)
    tab.open("daily")
    game = tab.play()
    assert game["mode"] == "daily"
    tab.assert_shows(game)
    for name in ("Menu", "End this game", "End it", "Copy"):
        tab.press(name)
    tab.find("dialog .advice", "only on this computer")
    tab.find("dialog .ways .button", "Copy").click()
    tab.find(".toast", "Copied")
    assert f"{game['state']['score']} points" in tab.pasted()


def test_a_race_is_joined_by_its_link_and_run_to_its_result(tab, server, friend):
    race = lobby(friend, seconds=300)
    tab.open(f"r/{race['id']}")
    tab.find(".guests .is-you")
    race = ok(friend.post(f"/api/races/{race['id']}/start"))
    server.clock.reach(race["starts_at"])
    tab.assert_shows(tab.play())
    with friend.socket(game_in(race, friend)) as socket:
        socket.play(3)
    tab.find(".rivals li:first-child .tally", str(socket.status["score"]))
    server.clock.reach(race["ends_at"])
    tab.find("h2", "Imhotep wins!")


def test_a_device_is_linked_by_its_code(tab, friend):
    tab.open(f"link#{ok(friend.post('/api/me/device-codes'), 201)['code']}")
    tab.press("Sign in")
    tab.find("p", "Welcome back, Imhotep.")
    assert tab.api("me")["id"] == friend.id


def test_share_copies_within_the_tap_however_slow_the_link(tab, gateway, friend):
    def assert_copies(button):
        tab.find("button", button)
        with gateway.stalled():
            tab.press(button)
            tab.find(".toast", "Copied")
        assert tab.pasted().split()[-1] == tab.driver.current_url.partition("#")[0]

    tab.open(f"{gateway.url}/g/{friend.played_game(1)['id']}/replay")
    assert_copies("Share")
    tab.open(gateway.url)
    tab.find(".game[data-online]")
    tab.press("Share")
    assert_copies(NAMES["sharing.watch"])


def test_a_move_made_while_the_server_is_down_is_played_when_it_is_back(tab, start_server):
    server = start_server()
    tab.url = server.url
    tab.open()
    swap = tab.play()["state"]["swaps"][0]
    tab.driver.execute_script(COUNT_ATTEMPTS)
    server.kill()
    tab.find(".connection", "Reconnecting")
    tab.drag(*swap)
    # Firefox delays each socket for longer after one has failed, so none may be tried in vain.
    tab.until(lambda: tab.driver.execute_script("return window.attempts.fetch") >= 3, "three probes")
    assert tab.driver.execute_script("return window.attempts.WebSocket") == 0
    server.restart()
    tab.settle(2)
    tab.assert_shows(tab.game())
    assert not tab.peek(".connection", "Reconnecting")
