from http.cookies import SimpleCookie

import pytest

from tests.support.client import Client, ok


def cookie_of(response):
    (cookie,) = SimpleCookie(response.headers["set-cookie"]).values()
    return cookie


def as_header(*cookies):
    return {"Cookie": "; ".join(f"{cookie.key}={cookie.value}" for cookie in cookies)}


def test_the_cookie_is_http_only_lax_long_lived_and_renewed(nobody):
    cookie = cookie_of(nobody.post("/api/players"))
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"], cookie["path"]) == (
        True,
        "lax",
        "",
        "/",
    )
    assert int(cookie["max-age"]) == 400 * 86400
    assert cookie_of(nobody.get("/api/me")) == cookie


def test_signing_up_again_never_replaces_a_valid_cookie(nobody):
    first = ok(nobody.post("/api/players"), 201)
    assert "set-cookie" not in nobody.post("/api/players").headers
    assert ok(nobody.get("/api/me"))["id"] == first["id"]


def test_a_dead_cookie_is_replaced(nobody):
    nobody.post("/api/players")
    (dead,) = nobody.cookies
    nobody.cookies.clear()
    response = nobody.post("/api/players", headers={"Cookie": f"{dead}=forgotten"})
    assert any(line.startswith(f'{dead}=""') for line in response.headers.get_list("set-cookie"))
    assert ok(nobody.get("/api/me"))["id"] == response.json()["id"]


def test_a_bearer_token_wins_over_the_cookie(nobody, ann):
    nobody.post("/api/players")
    assert ok(nobody.get("/api/me", headers={"Authorization": f"Bearer {ann.token}"}))["id"] == ann.id
    assert nobody.get("/api/me", headers={"Authorization": "Bearer wrong"}).status_code == 401
    assert nobody.get("/api/me", headers={"Authorization": "Basic cHJveHk6eA=="}).status_code == 200


def test_two_tabs_that_sign_up_at_once_lose_no_game(visitor, nobody):
    tabs = [visitor(), visitor()]
    jar = as_header(*[cookie_of(tab.post("/api/players")) for tab in tabs])
    games = {tab.new_game()["id"] for tab in tabs}
    for game in games:
        with nobody.socket(game, jar) as socket:
            assert socket.snapshot["role"] == "player"
            socket.play(1)
    assert {game["id"] for game in ok(nobody.get("/api/me/games", headers=jar))["unfinished"]} == games


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null", ""])
def test_another_origin_cannot_act_with_the_cookie(any_server, nobody, origin):
    cookie = as_header(cookie_of(nobody.post("/api/players")))
    game = nobody.new_game()
    foreign = {"Origin": origin}
    assert nobody.post(f"/api/games/{game['id']}/end", headers=foreign).status_code == 401
    assert nobody.post("/api/players", headers=foreign).status_code == 403
    with nobody.socket(game["id"], cookie | foreign) as socket:
        assert socket.snapshot["role"] == "spectator"
    with nobody.socket(game["id"], cookie | {"Origin": any_server.url}) as socket:
        assert socket.snapshot["role"] == "player"


def test_two_servers_on_one_host_keep_their_own_cookies(server, postgres_server):
    with Client(server.url) as browser:
        players = {
            each.url: browser.post(f"{each.url}/api/players").json() for each in (server, postgres_server)
        }
        for url, player in players.items():
            assert ok(browser.get(f"{url}/api/me"))["id"] == player["id"]


def test_the_cookie_follows_the_public_url_unless_a_browser_comes_directly(start_server):
    server = start_server("--public-url", " HTTPS://Example.org:443/tomb/ ")

    def sign_up(origin):
        with Client(server.url) as client:
            return client.post("/api/players", headers={"Origin": origin})

    public, direct = cookie_of(sign_up("https://example.org")), cookie_of(sign_up(server.url))
    assert (public["path"], public["secure"]) == ("/tomb", True)
    assert (direct["path"], direct["secure"]) == ("/", "")
    assert sign_up("http://example.org").status_code == 403
