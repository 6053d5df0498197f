import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.race_page import RacePage
from tests.browser.support.senses import in_one_instant
from tests.browser.support.visitor import PHONE
from tests.support.scenes import lobby
from tests.support.waiting import wait_until

MARKUP = "<img src=x onerror=alert(1)>"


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


@pytest.mark.thorough
def test_the_host_adds_and_removes_players_and_a_double_click_removes_one(visit, sign_up):
    host = RacePage.host(visit(), "Hatshepsut")
    guest = RacePage.join(visit().sign_up("Imhotep"), host.id)
    host.page.get_by_role("radio", name="Hard").check()
    for count in (3, 4):
        host.button("Add a bot").click()
        expect(host.guests).to_have_count(count)
    expect(guest.guests.nth(2).locator(".tag")).to_have_text(["bot", "hard"])
    expect(guest.page.get_by_role("button", name=re.compile("Remove|Add a bot|Change"))).to_have_count(0)

    removal = host.guests.nth(2).get_by_role("button")
    removal.hover()
    with in_one_instant(host.page):
        host.page.mouse.down()
        host.page.mouse.up()
        expect(host.guests).to_have_count(3)
        host.page.mouse.down(click_count=2)
        host.page.mouse.up(click_count=2)

    expect(host.guests.nth(1)).to_contain_text("never played")
    expect(guest.page.get_by_role("link", name="Played before?")).to_have_attribute(
        "href", re.compile("/link$")
    )
    host.button("Remove Imhotep").dblclick()
    host.page.get_by_label("Bar them from joining again").check()
    host.button("Remove").click()
    expect(guest.page.get_by_text("The host has removed you from this race.")).to_be_visible()
    guest.page.reload()
    expect(guest.page.get_by_text("The host has removed you from this race.")).to_be_visible()
    expect(guest.button("Join the race")).to_be_hidden()
    assert [seat["bot"] for seat in host.on_server()["players"]] == [False, True]
    host.button("Lift the bar").click()
    expect(guest.button("Join the race")).to_be_visible()
    expect(host.button("Lift the bar")).to_be_hidden()

    sign_up("Nut").post(f"/api/races/{host.id}/join")
    host.button("Leave").click()
    expect(guest.guests).to_have_text([re.compile("bot"), re.compile("Nut.*host")])
    expect(host.page.get_by_role("grid")).to_be_visible()
    # Back would open the lobby, and so take a seat again.
    assert not host.page.evaluate("navigation.entries().some(({ url }) => url.includes('/r/'))")


def test_a_quiet_lobby_makes_no_request_and_still_notices_a_dead_socket(visit, sign_up):
    host, visitor = sign_up("Hatshepsut"), visit()
    links, requests = [], []

    def relay(socket):
        link = {"alive": True, "heard": []}
        links.append(link)

        def pass_on(message):
            if link["alive"]:
                socket.send(message)
                link["heard"].append(message)

        socket.connect_to_server().on_message(pass_on)

    visitor.page.route_web_socket(re.compile("/races/"), relay)
    clock = visitor.install_clock()
    guest = RacePage.join(visitor, lobby(host, seconds=900)["id"])
    expect(guest.page.locator(".qr[aria-busy=true]")).to_have_count(0)
    visitor.page.on("request", lambda request: requests.append(request.url))

    def skip_until(condition):
        wait_until(lambda: clock.fast_forward(500) or condition())

    skip_until(lambda: any('"progress"' in message for link in links for message in link["heard"]))
    assert [url for url in requests if "/races/" in url] == []
    for link in links:
        link["alive"] = False
    host.post(f"/api/races/{guest.id}/start").raise_for_status()
    skip_until(lambda: guest.rivals.count() == 2)


def test_a_host_who_has_gone_hands_over(visit, server, sign_up):
    guest = RacePage.join(visit().sign_up("Imhotep"), lobby(sign_up("Geb"))["id"])
    server.clock.advance(15)
    expect(guest.button("Start the race")).to_be_enabled()
    expect(guest.guests).to_have_text([re.compile("Gebaway"), re.compile("Imhotepyouhost")])
