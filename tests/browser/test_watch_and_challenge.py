from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.senses import Wire
from tests.browser.support.visitor import PHONE
from tests.support.client import Client

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_friend_watches_live_cannot_move_and_is_counted(visit):
    game = GamePage.start(visit().sign_up(MARKUP), "relaxed")
    friend = visit(**PHONE)
    wire = Wire(friend.page)
    watching = GamePage.open(friend, game.page.url)
    expect(game.page.locator(".badge.watchers")).to_have_text("1 watching")
    expect(friend.page.locator(".watching h2")).to_contain_text(MARKUP)

    game.play(2)
    watching.drag(*watching.assert_agrees()["swaps"][0])
    assert friend.api("GET", "session")["player"] is None
    assert wire.sent == []

    own = watching.follow(watching.button("Play this tomb yourself"))
    assert own["state"] == friend.api("GET", f"games/{game.id}/replay")["start"]
    expect(game.page.locator(".badge.watchers")).to_be_hidden()


def test_end_and_challenge_gives_the_same_tiles_a_score_to_beat_and_standings_for_both(visit):
    game = GamePage.start(visit().sign_up("Nefer"))
    game.play()
    first = game.on_server()
    friend = visit(**PHONE).sign_up("Ptah")
    rival = GamePage.open(friend, game.page.url)
    expect(rival.button("Start a race")).to_be_visible()
    expect(rival.button("New game")).to_be_visible()
    expect(rival.button("Play this tomb yourself")).to_have_count(0)

    game.button("Share").click()
    game.button("End and challenge").click()
    score = first["state"]["score"]
    expect(game.page.get_by_role("dialog")).to_contain_text(f"I scored {score} points")
    game.page.keyboard.press("Escape")

    rival.follow(rival.button("Play this tomb yourself"))
    target = friend.page.locator(".badge.target")
    expect(target).to_have_text(f"To beat: {score}")
    rival.play()
    assert rival.assert_agrees() == first["state"]
    rival.play()
    expect(target).to_have_text(f"{score} beaten!")
    friend.api("POST", f"games/{rival.id}/end")
    expect(friend.page.locator(".verdict")).to_contain_text(f"You beat {score} by")
    for page, you in ((friend.page, "Ptah"), (game.page, "Nefer")):
        expect(page.locator(".seed-standings bdi")).to_have_text(["Ptah", "Nefer"])
        expect(page.locator(".seed-standings .is-you bdi")).to_have_text(you)


def test_a_challenge_of_a_race_runs_against_its_clock(visit, server):
    with Client(server.url) as host:
        race = host.sign_up().post("/api/races", json={"seconds": 10}).json()["id"]
        raced = host.post(f"/api/races/{race}/start").json()["players"][0]["game"]
    visitor = visit()
    game = GamePage.open(visitor, f"g/{raced}")
    expect(game.page.get_by_role("link", name="See the race")).to_have_attribute(
        "href", f"{visitor.url}/r/{race}"
    )
    expect(game.page.locator(".ending")).to_contain_text("Time is up.")

    game.follow(game.button("Play this tomb yourself"))
    expect(game.page.get_by_role("timer")).to_contain_text("0:0")


def test_a_game_deleted_while_it_is_watched_gives_way_to_a_friendly_page(visit):
    owner = visit()
    watching = GamePage.open(visit(), f"g/{owner.new_game()['id']}")
    expect(watching.page.locator(".watching")).to_be_visible()
    owner.api("DELETE", "me")
    expect(watching.page.get_by_role("heading", name="Nothing but sand")).to_be_visible()
