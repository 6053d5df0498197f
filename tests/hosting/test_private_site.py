"""A private site: who gets in, and that nobody else learns anything."""

import html
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from starlette.routing import WebSocketRoute

from pharaohs_tomb import app
from pharaohs_tomb.core.players.privacy import code_in
from tests.store.record_format import FORMATS
from tests.support.client import Client, ok
from tests.support.scenes import circle_of, lobby, new_code, refusal, today
from tests.support.server import only_error, run_command
from tests.support.storage import query
from tests.support.waiting import wait_until

NAME = "Nefertari"
NOT_INVITED = 401, "not_invited"
# A route that is added here is open to the whole world.
OPEN = {
    *("/healthz", "/favicon.ico", "/preview.png", "/manifest.webmanifest", "/static/{name:path}"),
    "/service-worker.js",
    *("/link", "/api/devices", "/api/devices/preview", "/api/health"),
}


def invitation_of(server):
    """As the host gets it."""
    return wait_until(lambda: re.findall(r"lets people in: \S+/\?invite=(\w+)\n", server.log()))[-1]


def member_of(server, name=NAME):
    member = Client(server.url, params={"invite": invitation_of(server)}).sign_up(name)
    member.params = {}
    return member


def every_route():
    """(method, path), from every router, so that a new one is covered at once."""
    for route in app.routes():
        yield from ((method, route.path) for method in getattr(route, "methods", ["WEBSOCKET"]))
        assert hasattr(route, "methods") or isinstance(route, WebSocketRoute)


def test_a_stranger_gets_nothing_from_any_route_or_socket(start_server):
    server = start_server("--invite-only")
    member = member_of(server)
    code, game = invitation_of(server), member.played_game(2)["id"]
    ids = [game, lobby(member)["id"], circle_of(member, name=NAME)["id"]]
    routes = set(every_route())
    documented = ok(member.get("/api/openapi.json"))["paths"]
    assert {path for _, path in routes} >= {*documented, *OPEN, "/g/{game_id}", "/api/games/{game_id}/ws"}

    stranger = Client(server.url, params={"mode": "classic", "date": today(), "invite": "a" * 16})
    for method, route in sorted(routes | {("GET", "/api/openapi.json")}):
        for path in {re.sub(r"\{.*?\}", thing, route.replace("{kind}", "g")) for thing in ids}:
            if method == "WEBSOCKET":
                assert stranger.raw_socket(path).close_code() == 4401
                continue
            answer = stranger.request(method, path)
            assert NAME not in answer.text and code not in answer.text and not answer.cookies, path
            if route in OPEN:
                assert answer.status_code not in (401, 403), path
            elif path.startswith("/api/") and path != "/api/":
                assert refusal(answer) == NOT_INVITED, path
            elif path != "/api/":
                assert answer.status_code == 403 and 'data-page="private"' in answer.text, path

    # The invitation is no token, and another site's page can't borrow a cookie.
    assert refusal(Client(server.url, code).get("/api/me")) == NOT_INVITED
    guest = Client(server.url)
    assert ok(guest.get("/api/session", params={"invite": code}))["player"] is None
    assert guest.get("/api/me").status_code == 401
    assert guest.game(game)["player"]["name"] == NAME
    assert refusal(guest.get(f"/api/games/{game}", headers={"Origin": "http://other.test"})) == NOT_INVITED


@pytest.mark.parametrize("spelling", ["{}.", " {} ", "{})!", "https://example.org/g/abc?lang=ru&invite={}#5"])
def test_an_invitation_survives_a_chat(spelling):
    code = "k3v9x2m7qpwd4h6z"
    assert code_in(spelling.format(code)) == code_in(spelling.format(code).upper()) == code
    assert code_in(spelling.format(code[1:])) is None


def test_voiding_puts_out_guests_and_keeps_members(start_server, database):
    server = start_server(database=database)
    elder = Client(server.url).sign_up(NAME)
    game = elder.played_game(2)["id"]
    assert ok(elder.get("/api/site"))["invitation"] is None
    server.stop()
    server = start_server("--invite-only", database=database)
    old, elder = invitation_of(server), Client(server.url, elder.token)
    assert ok(elder.get("/api/site"))["invitation"] == old

    # A chat's robot keeps no cookie.
    page = Client(server.url).get(f"/g/{game}", params={"invite": old}).text
    unfurled = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))
    assert NAME in unfurled["title"] and unfurled["url"] == f"{server.url}/g/{game}?invite={old}"
    assert Client(server.url).get(html.unescape(unfurled["image"])).headers["Content-Type"] == "image/png"

    guest, newcomer = Client(server.url), Client(server.url)
    for browser in (guest, newcomer):
        assert browser.get("/", params={"invite": old}).status_code == 200
    player = ok(newcomer.post("/api/visits"))["player"]

    voided = run_command("void-invitations", "--database", database, "--public-url", "example.org/tomb")
    new = re.search(r"https://example.org/tomb/\?invite=(\w+)\n", voided.stdout)[1]
    assert refusal(guest.get("/api/session", params={"invite": old})) == NOT_INVITED
    assert ok(newcomer.get("/api/me", params={"invite": old})) == player
    assert ok(elder.get("/api/site"))["invitation"] == new != old
    assert run_command("--database", database, "invitation").stdout == f"{server.url}/?invite={new}\n"
    with elder.socket(game) as socket:
        assert socket.play(1)

    for code in (new_code(elder), ok(elder.post("/api/me/recovery"), 201)["code"]):
        device = Client(server.url)
        ok(device.post("/api/devices", json={"code": code}))
        assert ok(device.get("/api/me"))["name"] == NAME


def test_the_stored_choice_reaches_running_servers_and_outlasts_the_flag(start_server, database):
    def private(choice):
        return run_command("private", choice, "--database", database).stdout

    def is_open():
        return Client(server.url).get("/api/site").status_code == 200

    flagged = start_server("--invite-only", database=database)
    member = member_of(flagged)
    flagged.stop()
    server = start_server(database=database)
    member.base_url = server.url
    assert not is_open() and invitation_of(server) == invitation_of(flagged)
    assert private("off") == "The site is open to everyone.\n"
    wait_until(is_open)

    link = re.fullmatch(r"The site is private. This link lets people in: (\S+)\n", private("ON"))[1]
    assert link == f"{server.url}/?invite={invitation_of(flagged)}"
    wait_until(lambda: not is_open())
    assert member.get("/api/me").status_code == Client(server.url).get(link).status_code == 200
    server.restart()
    assert not is_open()


@pytest.mark.parametrize("flag", ["on", ""])
def test_the_upgrade_stores_the_flag_of_the_last_start(flag, tmp_path):
    with closing(sqlite3.connect(file := shutil.copy(FORMATS / "3.db", tmp_path))) as old, old:
        old.execute("UPDATE site_settings SET value = ? WHERE name = 'invite_only'", [flag])
    assert ("is private" in run_command("private", "--database", file).stdout) == bool(flag)


def test_a_keyed_deletion_can_be_repeated_by_the_stranger_that_it_made(start_server):
    server = start_server("--invite-only")
    member, key = member_of(server), {"Idempotency-Key": "0123456789abcdef"}
    assert [member.delete("/api/me", headers=key).status_code for _ in range(2)] == [204, 204]
    assert refusal(member.post("/api/players", headers=key)) == NOT_INVITED
    assert query(server.database, "SELECT COUNT(*) FROM receipts") == [(1,)]


def test_the_cookie_fits_the_address_that_the_link_used(start_server, tmp_path):
    assert "No server has started" in run_command("private", "on", "--database", tmp_path / "t.db").stdout
    server = start_server("serve", "--public-url", "https://example.org/tomb", database=tmp_path / "t.db")
    link = f"/?invite={invitation_of(server)}"
    printed = run_command("invitation", "--database", server.database).stdout
    assert printed == f"https://example.org/tomb{link}\n"
    public = Client(server.url).get(link, headers={"Host": "example.org"}).headers["set-cookie"]
    assert "Secure" in public and "Path=/tomb;" in public and "HttpOnly" in public
    on_the_lan = Client(server.url).get(link).headers["set-cookie"]
    assert "Secure" not in on_the_lan and "Path=/;" in on_the_lan


def test_the_bot_comes_by_an_invitation(start_server):
    server = start_server("--invite-only")
    member = member_of(server)
    game = member.played_game(1, "practice", seed="short", position={"level": 60})["id"]
    assert "private. This link has no invitation" in only_error(run_command("bot", server.url))
    link = f"{server.url}/g/{game}?invite={invitation_of(server)}"
    done = run_command("bot", link, "--pace", 0, "--strength", "easy")
    assert "Game over" in done.stdout, done.stderr
