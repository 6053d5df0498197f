import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.race_page import RacePage
from tests.browser.support.visitor import PHONE


@pytest.mark.thorough
def test_a_night_of_two_rounds_with_a_reload_a_leaver_and_a_latecomer(visit, server, sign_up, axe):
    host = RacePage(visit().sign_up("Hatshepsut"))
    host.visitor.goto()
    host.button("Menu").click()
    host.page.get_by_role("button", name=re.compile("^Race")).click()
    host.page.get_by_label("10 min").check()
    host.button("Next level").click()
    host.visitor.assert_accessible()
    host.button("Create the race").click()
    expect(host.page.get_by_text("10 min · Level 2 · Hall of the Nile")).to_be_visible()
    first = host.id
    guest = RacePage.join(visit(**PHONE), first)
    sign_up("Gone").post(f"/api/races/{first}/join")
    host.start(server.clock)

    guest.game().play()
    guest.page.reload()
    guest.game().play()
    score, made_up = guest.game().assert_agrees()["score"], guest.visitor.api("GET", "me")["name"]
    expect(host.rival(made_up).locator(".tally")).to_have_text(str(score))
    host.finish(server.clock)
    expect(host.page.get_by_role("heading", name=f"{made_up} wins!")).to_be_visible()
    expect(guest.page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(guest.standings).to_have_text(
        [re.compile(f"1{made_up}.*Score {score}R"), re.compile("–Hatshepsut"), re.compile("–Gone")]
    )
    guest.page.get_by_label(f"You appear as {made_up}").fill("Imhotep")
    guest.visitor.assert_accessible()

    host.button("Rematch").click()
    for racer in (host, guest):
        expect(racer.guests.locator(".name")).to_have_text(["Hatshepsut", "Imhotep"])
        expect(racer.tally.first).to_have_text(re.compile(f"1Imhotep{score} points.*1 win"))
    second = host.id
    assert guest.id == second != first
    host.button("Change").click()
    host.page.get_by_label("5 min").check()
    host.button("Next level").click()
    host.page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(guest.page.get_by_text("Round 2 · 5 min · Level 3")).to_be_visible()
    guest.visitor.assert_accessible()
    guest.page.go_back()
    guest.page.get_by_role("link", name="Go to the current round").click()
    expect(guest.guests).to_have_count(2)

    late = RacePage(visit().sign_up("Nut"))
    late.visitor.goto(f"r/{first}?lang=ru")
    expect(late.guests.locator(".name")).to_have_text(["Hatshepsut", "Imhotep", "Nut"])
    assert late.id == second
    host.start(server.clock)
    host.game().play()
    host.finish(server.clock)
    expect(late.page.get_by_role("heading", name="After 2 rounds")).to_be_visible()
    expect(late.tally.locator(".wins")).to_have_text(["1 win", "1 win", "0 wins", "0 wins"])
    late.page.get_by_role("link", name="Result of round 1").click()
    expect(late.page.get_by_role("heading", name="Imhotep wins!")).to_be_visible()
