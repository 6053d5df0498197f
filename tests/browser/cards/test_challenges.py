import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.visitor import PHONE
from tests.support.scenes import finish, lobby


@pytest.mark.thorough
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
    expect(game.button("End it")).to_be_visible()
    assert game.on_server()["ended"] is None
    game.button("End it").click()
    score = first["state"]["score"]
    expect(game.page.get_by_role("dialog")).to_contain_text(f"I scored {score} points")
    game.page.keyboard.press("Escape")

    rival.follow(rival.button("Play this tomb yourself"))
    target = friend.page.locator(".badge.target")
    expect(target).to_have_text(f"To beat: {score} Nefer")
    rival.play()
    assert rival.assert_agrees() == first["state"]
    rival.play()
    expect(target).to_have_text(f"{score} beaten! Nefer")
    friend.api("POST", f"games/{rival.id}/end")
    expect(friend.page.locator(".verdict")).to_contain_text(f"You beat {score} by")
    for page, you in ((friend.page, "Ptah"), (game.page, "Nefer")):
        expect(page.locator(".seed-standings bdi")).to_have_text(["Ptah", "Nefer"])
        expect(page.locator(".seed-standings .is-you bdi")).to_have_text(you)


@pytest.mark.thorough
def test_the_card_keeps_up_with_a_game_under_way_and_another_try_keeps_its_target(visit, sign_up):
    rival, visitor = sign_up("Nefer"), visit().sign_up("Ptah")
    theirs = rival.played_game(1, "relaxed")
    game = GamePage.open(visitor, f"g/{theirs['id']}")
    attempt = game.follow(game.button("Play this tomb yourself"))["id"]
    game = GamePage(visitor)
    game.play(2)
    visitor.goto(f"g/{theirs['id']}").get_by_role("link", name="Continue your attempt").click()
    expect(visitor.page.locator(".game")).to_have_attribute("data-id", attempt)
    score = visitor.api("POST", f"games/{attempt}/end")["state"]["score"]
    verdict = game.page.locator(".verdict")
    expect(verdict).to_contain_text(f"ahead of {theirs['state']['score']} for now")
    expect(game.page.locator(".facts dt")).to_have_text(["Score", "Level", "Nefer"])

    with rival.socket(theirs["id"]) as socket:
        socket.play(4)
    target = rival.end(theirs["id"])["state"]["score"]
    expect(verdict).to_have_text(f"{target - score} points short of {target}.")
    again = game.follow(game.button("Try again"))
    assert again["to_beat"]["score"] == target
    visitor.api("POST", f"games/{again['id']}/end")
    expect(game.page.locator("[data-fact=bestHere] dd")).to_have_text(str(score))


def test_a_link_is_played_against_its_own_score_though_another_attempt_is_open(visit, sign_up):
    first = sign_up("Nefer").played_game(1, "relaxed")
    better = sign_up("Ptah").played_game(3, "challenge", of=first["id"])
    visitor = visit()
    GamePage.start(visitor, "challenge", of=first["id"]).play()
    game = GamePage.open(visitor, f"g/{better['id']}")
    assert game.follow(game.button("Play this tomb yourself"))["to_beat"]["game"] == better["id"]
    expect(game.page.locator(".badge.target")).to_have_text(
        f"To beat: {better['state']['score']} so far Ptah"
    )


def test_a_races_tomb_marks_its_bots_and_is_challenged_against_its_clock(visit, server, sign_up):
    host, visitor = sign_up("Nefer"), visit()
    path = f"/api/races/{lobby(host, seconds=600)['id']}"
    host.post(f"{path}/bots", json={})
    race = finish(server, host.post(f"{path}/start").json(), {host: 1})
    game = GamePage.open(visitor, f"g/{race['players'][0]['game']}")
    expect(game.page.get_by_role("link", name="See the race")).to_have_attribute(
        "href", f"{visitor.url}/r/{race['id']}?result"
    )
    expect(game.page.locator(".ending")).to_contain_text("Time is up.")
    expect(game.page.locator(".seed-standings li:has(.tag.is-bot) bdi")).to_have_text(
        [race["players"][1]["name"]]
    )

    game.follow(game.button("Play this tomb yourself"))
    expect(game.page.get_by_role("timer")).to_have_text("10:00 from the first move")
