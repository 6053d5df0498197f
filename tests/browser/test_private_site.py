"""A private site, as a host, a friend and a stranger meet it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage, strings
from tests.browser.support.visitor import PHONE
from tests.support.server import run_command
from tests.support.waiting import wait_until


def link_in(page):
    return page.get_by_role("textbox", name="Link").input_value()


def void_invitations(server):
    return run_command("void-invitations", "--database", server.database).stdout.split("=")[-1].strip()


@pytest.mark.thorough
def test_members_links_let_friends_in_and_a_stranger_is_told_what_to_do(visit, start_server, axe):
    server = start_server("--invite-only")
    first = wait_until(lambda: re.search(r"lets people in: (\S+)\n", server.log()))[1]
    host, friend = visit(server.url), visit(server.url)
    game = GamePage.open(host, first)
    game.play()
    assert game.page.url == first.replace("/?", f"/g/{game.id}?")

    # The page is older than the voiding, and must still share a link that works.
    code = void_invitations(server)
    game.button("Share").click()
    game.button(strings("en")["sharing.watch"]).click()
    assert link_in(game.page) == game.page.url == f"{server.url}/g/{game.id}?invite={code}"
    assert GamePage.open(friend, f"{link_in(game.page)}.").assert_agrees() == game.on_server()["state"]

    race = host.api("POST", "races", {"seconds": 60})["id"]
    lobby = friend.goto(f"r/{race}?invite={code}")
    assert link_in(lobby) == f"{server.url}/r/{race}?invite={code}"
    lobby.get_by_role("link", name="Played before?").click()
    expect(lobby).to_have_url(re.compile(f"/link.*invite={code}$"))
    for path in ("puzzles?chamber=1#top", "scores", "calendar", "history", "daily", f"g/{game.id}/replay"):
        page = friend.goto(path)
        page.locator("main > *").first.wait_for()
        expect(page).to_have_url(re.compile(f"[?&]invite={code}(#|$)"))

    stranger = visit(server.url, locale="ru-RU", **PHONE)
    stranger.allow_errors("403")
    page = stranger.goto(first.replace("/?", f"/g/{game.id}?"))
    expect(page.get_by_role("heading")).to_have_text("Вход по приглашению")
    stranger.assert_accessible()
    page.get_by_role("link", name="Я уже здесь играю").click()
    page.get_by_role("textbox").fill(host.api("POST", "me/device-codes")["code"])
    page.get_by_role("textbox").press("Enter")
    page.locator(".notice a.primary").click()
    expect(page).to_have_url(f"{server.url}/g/{game.id}?invite={code}")


def test_open_pages_stop_giving_out_a_voided_invitation(visit, start_server):
    server = start_server("--invite-only")
    first = wait_until(lambda: re.search(r"lets people in: (\S+)\n", server.log()))[1]
    host, guest = visit(server.url, permissions=["clipboard-read", "clipboard-write"]), visit(server.url)
    guest.allow_errors("401")
    watched = GamePage.open(guest, GamePage.open(host, first).page.url)
    race = host.api("POST", "races", {"seconds": 60})["id"]
    host.install_clock()
    lobby = host.goto(f"r/{race}")
    link_in(lobby)

    link = f"{server.url}/r/{race}?invite={void_invitations(server)}"
    lobby.get_by_role("button", name="Copy").click()
    expect(lobby.locator("#toasts")).to_have_text(strings("en")["invite.copied"])
    assert lobby.evaluate("navigator.clipboard.readText()") == link

    # With no tap at all, the link on show and the address bar follow too.
    link = f"{server.url}/r/{race}?invite={void_invitations(server)}"
    lobby.clock.fast_forward(12_000)
    expect(lobby.get_by_role("textbox", name="Link")).to_have_value(link)
    assert lobby.url == link

    watched.button("Share").click()
    expect(watched.page.locator("#toasts")).to_contain_text("for a new link")
    watched.page.evaluate("dispatchEvent(new Event('online'))")
    expect(watched.page.locator(".notice")).to_contain_text("you need a new one")


@pytest.mark.thorough
def test_pages_that_were_open_before_the_site_turned_private_share_links_that_work(visit, start_server):
    server = start_server()
    player, host = visit(server.url), visit(server.url).sign_up()
    game = GamePage.open(player)
    host.install_clock()
    lobby = host.goto(f"r/{host.api('POST', 'races', {'seconds': 60})['id']}")
    plain = link_in(lobby)
    code = run_command("private", "on", "--database", server.database).stdout.split("=")[-1].strip()
    wait_until(lambda: host.api("GET", "site")["invitation"])

    game.button("Share").click()
    game.button(strings("en")["sharing.watch"]).click()
    assert link_in(game.page) == f"{server.url}/g/{game.id}?invite={code}"
    lobby.clock.fast_forward(12_000)
    expect(lobby.get_by_role("textbox", name="Link")).to_have_value(f"{plain}?invite={code}")
