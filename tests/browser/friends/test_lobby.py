import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends.race_page import RacePage
from tests.browser.support.visitor import PHONE
from tests.support.client import Client

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module", autouse=True)
def deserted_lobby(server):
    """Its host's time away runs out during the other tests."""
    with Client(server.url) as host:
        race_id = host.sign_up("Geb").post("/api/races", json={"seconds": 60}).json()["id"]
        with host.raw_socket(f"/api/races/{race_id}/ws") as socket:
            socket.receive()
        return race_id


def test_the_link_alone_joins_a_newcomer_who_can_rename(visit, axe):
    host = RacePage.host(visit(), "Hatshepsut")
    expect(host.button("Start the race")).to_be_disabled()
    guest = RacePage.join(visit(**PHONE, locale="ru-RU"), host.id)
    expect(host.guests.nth(1).locator(".name")).to_have_text(re.compile("^[а-яё -]+$", re.I))
    expect(guest.page.get_by_text("Ждём старта. Его даст Hatshepsut.")).to_be_visible()
    expect(guest.button("Начать гонку")).to_be_hidden()

    name = guest.page.get_by_label("Ваше имя")
    name.fill(f"  {MARKUP} ")
    host.button("Add a bot").click()
    expect(guest.guests).to_have_count(3)
    # The arrival took neither the focus nor the half-typed name.
    guest.page.keyboard.press("Enter")
    expect(host.guests.nth(1).locator(".name")).to_have_text(MARKUP)
    expect(host.page.locator("img")).to_have_count(0)
    host.visitor.assert_accessible()
    guest.visitor.assert_accessible()


def test_the_host_adds_and_removes_players(visit):
    host = RacePage.host(visit(), "Hatshepsut")
    guest = RacePage.join(visit().sign_up("Imhotep"), host.id)
    host.page.get_by_role("radio", name="Hard").check()
    host.button("Add a bot").click()
    expect(guest.guests.nth(2).locator(".tag")).to_have_text(["bot", "hard"])
    expect(guest.page.get_by_role("button", name=re.compile("Remove|Add a bot"))).to_have_count(0)

    host.guests.nth(2).get_by_role("button").click()
    expect(guest.guests).to_have_count(2)
    host.button("Remove Imhotep").click()
    expect(guest.page.get_by_text("You are not in this race")).to_be_visible()
    guest.button("Join the race").click()
    expect(host.guests.locator(".name")).to_have_text(["Hatshepsut", "Imhotep"])

    host.button("Leave").click()
    expect(guest.guests).to_have_text([re.compile("Imhotep.*host")])
    expect(host.page.get_by_role("grid")).to_be_visible()


def test_a_full_lobby_can_be_watched(visit, sign_up):
    host = sign_up("Hatshepsut")
    race = host.post("/api/races", json={"seconds": 60}).json()
    for _ in range(15):
        host.post(f"/api/races/{race['id']}/bots", json={}).raise_for_status()
    late = RacePage(visit())
    late.visitor.goto(f"r/{race['id']}")
    expect(late.page.get_by_text("This race is full")).to_be_visible()
    expect(late.guests).to_have_count(16)
    expect(late.button("Join the race")).to_be_hidden()


def test_a_preview_bot_joins_nothing(visit):
    host = RacePage.host(visit(), "Hatshepsut")
    bot = visit(java_script_enabled=False)
    bot.goto(f"r/{host.id}")
    expect(bot.page.locator("meta[property='og:title']")).to_have_count(1)
    assert bot.context.cookies() == []
    assert [racer["name"] for racer in host.on_server()["players"]] == ["Hatshepsut"]


def test_a_lobby_whose_socket_falls_silent_still_sees_the_start(visit):
    host = RacePage.host(visit(), "Hatshepsut")
    visitor = visit()
    links = []

    def relay(socket):
        link = {"alive": True}
        links.append(link)
        socket.connect_to_server().on_message(lambda message: link["alive"] and socket.send(message))

    visitor.page.route_web_socket(re.compile("/races/"), relay)
    visitor.page.clock.install()
    guest = RacePage.join(visitor, host.id)
    for link in links:
        link["alive"] = False
    host.button("Start the race").click()
    expect(host.rivals).to_have_count(2)
    guest.page.clock.fast_forward(5000)
    expect(guest.rivals).to_have_count(2)


def test_a_host_who_has_gone_hands_over(visit, deserted_lobby):
    guest = RacePage.join(visit().sign_up("Imhotep"), deserted_lobby)
    expect(guest.button("Start the race")).to_be_enabled(timeout=60_000)
    expect(guest.guests).to_have_text([re.compile("Gebaway"), re.compile("Imhotepyouhost")])
