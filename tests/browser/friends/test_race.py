import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends.race_page import LONG, RacePage
from tests.browser.support.game_page import GamePage
from tests.browser.support.senses import Wire
from tests.browser.support.visitor import LANDSCAPE, PHONE
from tests.support.client import Client
from tests.support.waiting import wait_until


@pytest.fixture(scope="module", autouse=True)
def tied_race(server):
    """A race in which nobody moves. It runs its course during the other tests."""
    with Client(server.url) as host, Client(server.url) as guest:
        host.sign_up("Geb")
        guest.sign_up("Nut")
        path = f"/api/races/{host.post('/api/races', json={'seconds': 10}).json()['id']}"
        guest.post(f"{path}/join").raise_for_status()
        return host.post(f"{path}/start").json()


def picture_of(rival):
    return rival.locator("canvas").evaluate("(canvas) => canvas.toDataURL()")


def test_a_whole_race_with_a_reload_and_a_rematch(visit, axe):
    host = RacePage(visit().sign_up("Hatshepsut"))
    host.visitor.goto()
    host.button("Menu").click()
    host.page.get_by_role("button", name=re.compile("^Race")).click()
    host.page.get_by_label("30 sec").check()
    host.button("Next level").click()
    host.visitor.assert_accessible()
    host.button("Create the race").click()
    expect(host.page.get_by_text("30 sec · Level 2 · Hall of the Nile")).to_be_visible()
    first_id = host.id
    guest = RacePage.join(visit(**PHONE).sign_up("Imhotep"), first_id)
    host.button("Start the race").click()

    guest.game().play()
    guest.page.reload()
    guest.game().play()
    score = str(guest.game().assert_agrees()["score"])
    expect(host.rival("Imhotep").locator(".tally")).to_have_text(score)

    expect(host.page.get_by_role("heading", name="Imhotep wins!")).to_be_visible(timeout=90_000)
    expect(guest.page.get_by_role("heading", name="You win!")).to_be_visible()
    for racer in (host, guest):
        expect(racer.standings).to_have_text(
            [re.compile(f"1Imhotep.*Score {score}R"), re.compile("2Hatshepsut")]
        )
    guest.visitor.assert_accessible()

    guest.button("Rematch").click()
    for racer in (host, guest):
        expect(racer.guests).to_have_count(2)
    assert host.id == guest.id != first_id
    expect(guest.button("Start the race")).to_be_enabled()

    next_id = host.id
    host.visitor.goto(f"r/{first_id}")
    expect(host.standings).to_have_count(2)
    expect(host.page.get_by_role("link", name="Go to the rematch")).to_have_attribute(
        "href", re.compile(next_id)
    )


def test_the_servers_clock_runs_the_race_and_animation_costs_no_time(visit, sign_up):
    visitor = visit(reduced_motion="no-preference", preferences={"speed": 0.6})
    # This device believes that it is 1970, and its time passes only when the test says so.
    clock = visitor.page.clock
    clock.install(time=0)
    clock.pause_at(3600)
    wire = Wire(visitor.page)
    host = RacePage.host(visitor, "Hatshepsut")
    sign_up("Imhotep").post(f"/api/races/{host.id}/join")
    host.button("Start the race").click()
    game, timer = GamePage(visitor), host.page.get_by_role("timer")
    expect(host.page.locator(".curtain")).to_have_text(re.compile("^[123]$"))
    expect(game.grid).to_have_attribute("aria-readonly", "true")
    expect(timer).to_have_text("15:00")

    wait_until(lambda: (race := host.on_server())["now"] >= race["starts_at"], timeout=30)
    clock.run_for(3010)
    expect(game.grid).to_have_attribute("aria-readonly", "false")
    game.drag(*game.on_server()["state"]["swaps"][0])
    wire.await_diff(1)
    assert game.seq == 0
    game.click(0)
    clock.run_for(34)
    assert game.seq == 1

    # A page that is behind on the scores would reconnect, and rightly take the server's time again.
    expect(host.rivals.first.locator(".tally")).to_have_text(str(game.on_server()["state"]["score"]))
    clock.fast_forward(LONG * 1000)
    expect(timer).to_have_text("0:00")
    expect(game.grid).to_have_attribute("aria-readonly", "true")


def test_rivals_are_live_and_a_latecomer_watches(visit, axe):
    host = RacePage.host(visit(**PHONE), "Hatshepsut")
    guest = RacePage.join(visit(**LANDSCAPE).sign_up("Imhotep"), host.id)
    host.button("Start the race").click()
    game = guest.game()
    dealt = picture_of(host.rival("Imhotep"))
    assert dealt == picture_of(host.rival("Hatshepsut"))
    game.play()
    expect(host.rivals.first.locator(".tally")).to_have_text(str(game.assert_agrees()["score"]))
    expect(host.rivals.first).to_contain_text("Imhotep")
    assert picture_of(host.rival("Imhotep")) != dealt
    assert host.game().cell(0).bounding_box()["width"] >= 42
    for racer in (host, guest):
        expect(racer.rivals.last).to_be_in_viewport(ratio=0.99)
        racer.visitor.assert_accessible()

    late = RacePage(visit())
    watched = GamePage.open(late.visitor, f"r/{host.id}")
    expect(late.page.get_by_text("Watching Imhotep")).to_be_visible()
    game.play()
    watched.assert_agrees()
    late.rival("Hatshepsut").get_by_role("button").press("Enter")
    expect(late.page.locator(".game")).to_have_attribute("data-id", host.game().id)
    expect(late.rival("Hatshepsut").get_by_role("button")).to_be_focused()
    expect(watched.grid).to_have_attribute("aria-readonly", "true")
    late.visitor.assert_accessible()
    assert late.visitor.context.cookies() == []


def test_a_finished_races_link_shows_a_tie(visit, tied_race):
    stranger = RacePage(visit())
    path = f"races/{tied_race['id']}"
    wait_until(lambda: stranger.visitor.api("GET", path)["phase"] == "finished", timeout=60)
    stranger.visitor.goto(f"r/{tied_race['id']}")
    expect(stranger.page.get_by_role("heading", name="Geb and Nut share first place")).to_be_visible()
    expect(stranger.standings.locator(".medal")).to_have_text(["Place 1", "Place 1"])
    expect(stranger.button("Rematch")).to_have_count(0)
    stranger.standings.last.get_by_role("link").click()
    expect(stranger.page.get_by_text("This game ended before its first move.")).to_be_visible()
