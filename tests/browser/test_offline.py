"""Lost answers, a server that is away, and a proxy that wants its own sign-in."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from pharaohs_tomb.common.words import STATIC
from tests.browser.support.game_page import GamePage, strings
from tests.browser.support.race_page import RacePage
from tests.browser.support.visitor import PHONE
from tests.browser.support.weight import kept_files
from tests.hosting.support import proxies
from tests.hosting.support.checkout import replaced, snippet
from tests.support.postgres import free_port
from tests.support.puzzles import LESSONS, solution_of
from tests.support.waiting import wait_until


def lose_answers(visitor, pattern, times=None):
    """The server carries these requests out, and the page hears nothing, not even a cookie."""
    visitor.allow_errors("ERR_FAILED")
    answers = []

    def lose(route):
        cookies = visitor.context.cookies()
        answers.append(route.fetch().json())
        if not cookies:
            visitor.context.clear_cookies()
        route.abort()

    visitor.page.route(pattern, lose, times=times)
    return answers


@pytest.mark.thorough
def test_a_private_site_under_a_sub_path_outlasts_an_upgrade_and_comes_back_as_the_new_release(
    visit, start_server, tmp_path
):
    port, built = free_port(), shutil.copytree(STATIC / "built", tmp_path / "built")
    origin = f"http://127.0.0.1:{port}"
    flags = ("--invite-only", "--public-url", f"{origin}/tomb")
    server = start_server(*flags, env={"TOMB_DEV_BUILD": str(built)})
    invitation = wait_until(lambda: re.search(r"lets people in: (\S+)\n", server.log()))[1]
    config = replaced(snippet("hosting.md", "caddyfile"), {":8000": f":{server.port}", "example.org": origin})
    with proxies.caddy(tmp_path, port, config):
        visitor = visit(f"{origin}/tomb", service_workers="allow", **PHONE)
        visitor.allow_errors("502|WebSocket|ERR_INTERNET_DISCONNECTED")
        game = GamePage.open(visitor, invitation)
        page, address = game.page, game.page.url
        game.play()
        scripts = len(list((built / "js").iterdir()))
        wait_until(lambda: sum("/built/js/" in file for file in kept_files(page)) >= scripts - 1)
        old = page.locator("#styles").get_attribute("href").removesuffix("built/page.css")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")

        server.kill()
        game.button("Menu").click()
        expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
        assert "default-src 'self'" in page.reload().headers["content-security-policy"]
        expect(page.get_by_role("heading", name="You are offline")).to_be_visible()
        game.choose("How to play")
        expect(page.get_by_role("dialog", name="How to play")).to_be_visible()

        with (built / "page.css").open("a") as styles:
            styles.write("/* the next release */")
        (built / "finished").touch()
        server.start()
        assert GamePage(visitor).assert_agrees()["score"] > 0
        assert page.url == address and old not in page.content()
        wait_until(lambda: not any(old in file for file in kept_files(page)))

    # Now nobody answers at all.
    visitor.allow_errors("ERR_CONNECTION")
    expect(visitor.goto(f"g/{game.id}/replay").get_by_role("heading")).to_have_text("You are offline")


@pytest.mark.thorough
def test_a_language_chosen_offline_waits_for_the_server_and_leaves_no_blank_page(visit, start_server):
    server = start_server()
    visitor = visit(server.url, service_workers="allow")
    visitor.allow_errors("WebSocket|ERR_CONNECTION|ERR_FAILED")
    game = GamePage.open(visitor)
    page = game.page
    game.choose("Settings")
    wait_until(lambda: f"{server.url}/offline" in kept_files(page))
    server.kill()
    game.button("Deutsch").click()
    page.reload()
    expect(page.get_by_role("heading", name="You are offline")).to_be_visible()

    server.start()
    expect(page.get_by_role("button", name="Menü")).to_be_visible()
    kept_page = "caches.match('offline').then((page) => page.text())"
    wait_until(lambda: '<html lang="de"' in page.evaluate(kept_page))
    server.kill()
    page.reload()
    expect(page.get_by_role("heading", name=strings("de")["offline.title"])).to_be_visible()


def test_on_plain_http_the_menu_opens_offline_all_the_same(visit):
    visitor = visit()
    visitor.allow_errors("WebSocket|ERR_INTERNET_DISCONNECTED")
    visitor.context.add_init_script("delete Navigator.prototype.serviceWorker")
    game = GamePage.open(visitor)
    with game.page.expect_request_finished(lambda request: "/js/help-" in request.url):
        game.play()
    visitor.context.set_offline(True)
    game.button("Menu").click()
    expect(game.page.get_by_role("dialog", name="Menu")).to_be_visible()


def test_a_proxy_whose_sign_in_has_expired_is_offered_a_reload(visit, proxy):
    visitor = visit(proxy.url)
    visitor.allow_errors("WebSocket|502")
    game = GamePage.open(visitor)
    expect(game.page.locator("link[rel=manifest]")).to_have_attribute("crossorigin", "use-credentials")
    proxy.wants_sign_in = True
    game.page.evaluate("dispatchEvent(new Event('online'))")
    expect(game.button("Reload to sign in")).to_be_visible()
    expect(game.page.get_by_text("Reconnecting")).to_be_hidden()
    game.button("Reload to sign in").click()
    expect(game.page).to_have_url(f"{proxy.url}/sign-in")


@pytest.mark.thorough
def test_lost_answers_make_one_seat_one_circle_and_a_recovery_link_that_is_seen(visit, sign_up):
    visitor, host = visit(), sign_up("Host")
    race = host.post("/api/races", json={"seconds": 60}).json()["id"]
    lose_answers(visitor, "**/api/visits", times=1)
    expect(RacePage.join(visitor, race).guests).to_have_count(2)
    assert len(host.get(f"/api/races/{race}").json()["players"]) == 2

    old = visitor.api("POST", "me/recovery")["code"]
    game = GamePage.open(visitor)
    page, dialog = game.page, game.page.get_by_role("dialog").last
    lost = lose_answers(visitor, "**/api/me/recovery")
    game.open_profile()
    game.button("New link").click()
    page.get_by_role("dialog", name="new").get_by_role("button", name="New link").click()
    expect(page.get_by_text("Your old link may have stopped working.")).to_be_visible()
    page.unroute_all(behavior="wait")
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(f"#{lost[0]['code']}$"))
    assert lost[0]["code"] != old

    game = GamePage.open(visitor)
    lost = lose_answers(visitor, "**/api/circles", times=2)
    game.choose("Circles")
    dialog.get_by_role("textbox").fill("Family")
    game.button("Make").click()
    expect(dialog).to_contain_text("The server can't be reached.")
    game.button("Make").click()
    expect(page).to_have_url(re.compile(f"/c/{lost[0]['id']}"))
    assert len(visitor.api("GET", "me/circles")["circles"]) == 1


def test_a_solved_puzzles_card_waits_for_its_result(visit):
    visitor, puzzle = visit(), LESSONS["order"]
    game = GamePage.open(visitor, f"p/{puzzle.id}")
    lost = lose_answers(visitor, f"**/api/puzzles/{puzzle.id}", times=1)
    for intent in solution_of(puzzle):
        game.act(intent)
    expect(game.page.locator(".puzzle-card")).to_contain_text("Clean")
    assert lost
