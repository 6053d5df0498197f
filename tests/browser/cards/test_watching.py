import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.senses import Wire
from tests.browser.support.visitor import PHONE

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.thorough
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


def test_a_watched_game_is_live_only_with_its_player_there_and_may_be_deleted(visit):
    owner = visit()
    watching = GamePage.open(visit(), f"g/{owner.new_game()['id']}")
    sign = watching.page.locator(".watching .live")
    expect(sign).to_have_text("Away")
    owner.goto(watching.page.url)
    expect(sign).to_have_text("Live")
    owner.page.close()
    expect(sign).to_have_text("Away")
    owner.api("DELETE", "me")
    expect(watching.page.get_by_role("heading", name="Nothing but sand")).to_be_visible()
