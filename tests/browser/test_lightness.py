import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT, TWO_WAVES, practice
from tests.browser.support.senses import COUNT_FRAMES, assert_drawn, stop_time
from tests.browser.support.weight import BUDGET, PAGE_BUDGET, first_visit


@pytest.mark.parametrize("link", ["game", "race", "duel"])
def test_the_heaviest_first_visit_is_within_budget_and_all_of_one_release(visit, link):
    friend = visit().sign_up()
    race, duel = friend.api("POST", "races", {"seconds": 60}), friend.new_game("duel")
    visitor = visit(locale="ru-RU", viewport={"width": 1440, "height": 900}, service_workers="allow")
    loads = first_visit(visitor, {"game": "", "race": f"r/{race['id']}", "duel": f"g/{duel['id']}"}[link])
    assert 30_000 < sum(size for _, size in loads) <= BUDGET
    assert all(address.startswith(f"{visitor.url}/") for address, _ in loads)
    files = {
        address
        for address, _ in loads
        if re.search(r"\.(js|css|json|svg|png|woff2)$", address)
        and not address.endswith("/service-worker.js")
    }
    assert len({re.search(r"/static/(\w+)/", address)[1] for address in files}) == 1
    # A browser opens six connections, so a seventh file would cost a round trip.
    code = [address for address in files if address.endswith((".js", ".css", ".json"))]
    assert len(code) <= 6
    assert all(address.removeprefix(f"{visitor.url}/") in visitor.page.content() for address in code)
    has_duels_code = any("duel-prompt" in visitor.context.request.get(address).text() for address in code)
    assert has_duels_code == (link == "duel")


def test_a_circles_link_is_within_budget_too(visit):
    circle = visit().sign_up().api("POST", "circles", {"name": "Family"})
    visitor = visit(locale="ru-RU", viewport={"width": 1440, "height": 900}, service_workers="allow")
    assert 30_000 < sum(size for _, size in first_visit(visitor, f"c/{circle['id']}")) <= PAGE_BUDGET


def test_a_page_whose_files_went_with_an_upgrade_reloads_and_keeps_its_game(visit):
    visitor = visit()
    visitor.allow_errors("404")
    visitor.page.route("**/menu-*.js", lambda route: route.fulfill(status=404), times=1)
    game = GamePage.open(visitor)
    game.play()
    with game.page.expect_event("load"):
        game.button("Menu").click()
    game.settle(1)
    game.button("Menu").click()
    expect(game.page.get_by_role("dialog", name="Menu")).to_be_visible()


def test_an_idle_page_requests_no_frames_and_runs_no_endless_animation(visit):
    visitor = visit(reduced_motion="no-preference", preferences=TAUGHT)
    page = visitor.page
    visitor.install_clock()
    game = GamePage.start(visitor, **practice(TWO_WAVES))
    page.evaluate(f"() => {{ {COUNT_FRAMES} }}")
    game.act({"type": "swap", "a": 36, "b": 37})
    assert_drawn(game)
    stop_time(page)
    page.clock.run_for(2000)
    while_moving = page.evaluate("framesRequested")
    page.clock.run_for(60_000)
    assert page.evaluate("framesRequested") == while_moving > 0
    assert page.evaluate("document.getAnimations().every((a) => a.effect.getTiming().iterations < Infinity)")
