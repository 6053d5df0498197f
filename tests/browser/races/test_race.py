import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.race_page import LONG, RacePage
from tests.browser.support.senses import Wire
from tests.browser.support.visitor import LANDSCAPE, PHONE
from tests.support.scenes import finished_race, link


def picture_of(rival):
    return rival.locator("canvas").evaluate("(canvas) => canvas.toDataURL()")


def test_the_servers_clock_runs_the_race_and_animation_costs_no_time(visit, server, sign_up):
    visitor = visit(reduced_motion="no-preference", preferences={"speed": 0.6})
    # This device believes that it is 2006, and its time passes only when the test says so.
    clock = visitor.page.clock
    clock.install(time="2006-01-01T12:00:00")
    clock.pause_at("2006-01-01T13:00:00")
    wire = Wire(visitor.page)
    host = RacePage.host(visitor, "Hatshepsut")
    sign_up("Imhotep").post(f"/api/races/{host.id}/join")
    with server.clock.stopped():
        host.button("Start the race").click()
        game, timer = GamePage(visitor), host.page.get_by_role("timer")
        expect(host.page.locator(".curtain")).to_have_text("3")
        expect(game.grid).to_have_attribute("aria-readonly", "true")
        expect(timer).to_have_text("15:00")

    server.clock.reach(host.on_server()["starts_at"])
    clock.run_for(3010)
    expect(game.grid).to_have_attribute("aria-readonly", "false")
    game.drag(*game.on_server()["state"]["swaps"][0])
    wire.await_diff(1)
    assert game.seq == 0
    game.click(0)
    clock.run_for(34)
    assert game.seq == 1

    clock.fast_forward(LONG * 1000)
    expect(timer).to_have_text("0:00")
    expect(game.grid).to_have_attribute("aria-readonly", "true")


def test_rivals_are_live_and_a_latecomer_watches(visit, server, axe):
    """Both names are typed and never saved."""
    host = RacePage.host(visit(**PHONE), None)
    guest = RacePage.join(visit(**LANDSCAPE), host.id)
    guest.page.get_by_label("Your name").fill("Imhotep")
    host.page.get_by_label("Your name").fill("Hatshepsut")
    host.start(server.clock)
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


@pytest.mark.thorough
def test_a_racer_who_ends_their_game_is_told_so_and_can_watch_the_rest(visit, server, sign_up):
    host = RacePage.host(visit(**PHONE), "Hatshepsut")
    sign_up("Imhotep").post(f"/api/races/{host.id}/join")
    host.start(server.clock)
    game = host.game()
    game.play()
    game.choose("End this game")
    game.button("End it").click()
    expect(host.page.locator(".stopped")).to_contain_text("your score stands")
    host.rival("Imhotep").get_by_role("button").click()
    expect(host.page.get_by_text("Watching Imhotep")).to_be_visible()
    host.finish(server.clock)
    expect(host.page.get_by_role("heading", name="You win!")).to_be_visible()


def test_a_finished_races_link_shows_a_tie_and_both_results_of_merged_players(visit, server, sign_up):
    geb, nut = sign_up("Geb"), sign_up("Nut")
    race = finished_race(server, geb, nut, sign_up("Shu"), moves=(1, 1, 0))
    link(nut, geb)
    stranger = RacePage(visit())
    stranger.visitor.goto(f"r/{race['id']}")
    expect(stranger.page.get_by_role("heading", name="Geb and Nut share first place")).to_be_visible()
    expect(stranger.standings.locator(".medal")).to_have_text(["Place 1", "Place 1", "Place –"])
    expect(stranger.button("Rematch")).to_have_count(0)

    stranger.visitor.api("POST", "devices", {"code": geb.post("/api/me/device-codes").json()["code"]})
    stranger.page.reload()
    expect(stranger.standings.locator(".row.is-you .name")).to_have_text(["Geb", "Nut"])
    stranger.standings.last.get_by_role("link").click()
    expect(stranger.page.get_by_text("This game ended before its first move.")).to_be_visible()
