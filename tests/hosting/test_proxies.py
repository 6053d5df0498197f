"""The game under /tomb/ behind real proxies, set up with the snippets of docs/hosting.md."""

import contextlib
import json
import re
import ssl

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.browser.support.chromium import find_chromium, launch
from tests.browser.support.game_page import GamePage, strings
from tests.browser.support.visitor import Visitor
from tests.hosting.support import proxies
from tests.hosting.support.checkout import ROOT, replaced, snippet
from tests.hosting.support.site import assert_serves_the_whole_game
from tests.support.client import next_intent
from tests.support.postgres import free_port
from tests.support.server import run_command


class Site(httpx.Client):
    """A browser-like client: a cookie and an Origin, no token."""

    def __init__(self, url, tls=None):
        origin = re.match(r"\w+://[^/]+", url)[0]
        super().__init__(
            base_url=url, verify=tls or True, headers={"Origin": origin}, trust_env=False, timeout=30
        )
        self.url, self.tls = url, tls

    def new_game(self):
        if not self.cookies:
            self.post("api/players", json={}).raise_for_status()
        return self.post("api/games", json={"mode": "classic"}).raise_for_status().json()["id"]

    def socket(self, game):
        sent = self.build_request("GET", "").headers
        url = f"ws{self.url.removeprefix('http')}/api/games/{game}/ws"
        headers = {name: sent[name] for name in ("Cookie", "Origin")}
        # Browsers send no pings, so nor does this.
        return connect(url, ssl=self.tls, additional_headers=headers, proxy=None, ping_interval=None)


def play_a_move(socket):
    snapshot = json.loads(socket.recv(30))
    socket.send(json.dumps({**next_intent(snapshot["state"]), "seq": snapshot["seq"]}))
    assert json.loads(socket.recv(30))["type"] == "diff"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return proxies.make_certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def behind_nginx(start_server, certificate, tmp_path):
    with contextlib.ExitStack() as stack:

        def start(*flags, **options):
            port = free_port()
            url = f"https://127.0.0.1:{port}/tomb"
            server = start_server("--public-url", url, *flags)
            stack.enter_context(proxies.nginx(tmp_path, port, server, certificate, **options))
            tls = ssl.create_default_context(cafile=certificate)
            # The socket's client reads on one thread while it writes on another, which TLS 1.3 can hang.
            tls.maximum_version = ssl.TLSVersion.TLSv1_2
            return Site(url, tls)

        yield start


def assert_works(site):
    assert_serves_the_whole_game(site)
    assert site.get(site.url, follow_redirects=True).status_code == 200
    game = site.new_game()
    with site.socket(game) as socket:
        play_a_move(socket)
    assert site.get(f"g/{game}/", follow_redirects=True).status_code == 200

    unfurled = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', site.get(f"g/{game}").text))
    assert re.search(r"has \d+ points?", unfurled["title"])
    assert unfurled["image"].startswith(site.url)
    assert site.get(unfurled["image"]).headers["Content-Type"] == "image/png"


def test_nginx_under_a_sub_path_over_https(behind_nginx):
    site = behind_nginx()
    assert_works(site)
    (cookie,) = site.cookies.jar
    assert cookie.secure
    assert cookie.path.rstrip("/") == "/tomb"


@pytest.mark.parametrize(("ping_interval", "survives"), [("0.2", True), ("600", False)])
def test_pings_keep_an_idle_game_open_past_the_proxy_timeout(behind_nginx, ping_interval, survives):
    site = behind_nginx("--ping-interval", ping_interval, read_timeout="2s")
    with site.socket(site.new_game()) as socket:
        play_a_move(socket)
        with pytest.raises(TimeoutError if survives else ConnectionClosed):
            socket.recv(4 if survives else 30)


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            pytest.skip("Chromium is not installed")
        yield launch(playwright)


def test_a_browser_plays_and_a_friend_watches_through_nginx(behind_nginx, browser):
    site, requests = behind_nginx(), []
    owner, friend = (Visitor(browser, site.url, ignore_https_errors=True) for _ in range(2))
    owner.context.on("request", lambda request: requests.append(request.url))
    game = GamePage.open(owner)
    assert owner.page.url == f"{site.url}/g/{game.id}"
    watched = GamePage.open(friend, owner.page.url)
    game.play(2)
    assert game.assert_agrees() == watched.assert_agrees()
    assert [url for url in requests if not url.startswith(f"{site.url}/")] == []
    assert owner.errors == friend.errors == []


PLAIN_NGINX = """server { listen 127.0.0.1:%d; location / {
    proxy_pass http://127.0.0.1:%d; proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection; %s } }"""


@pytest.mark.parametrize("path", ["", "daily#top"])
def test_a_link_with_a_password_plays_and_shares_none(server, browser, tmp_path, path):
    port = free_port()
    (tmp_path / "users").write_text("family:{PLAIN}sesame")
    lines = "proxy_set_header Host $http_host; auth_basic tomb; auth_basic_user_file users;"
    with proxies.nginx_with(tmp_path, port, PLAIN_NGINX % (port, server.port, lines)):
        visitor = Visitor(browser, server.url)  # for its own calls, which know no password
        game = GamePage.open(visitor, f"http://family:sesame@127.0.0.1:{port}/{path}")
        game.play()
        game.button("Share").click()
        game.button(strings("en")["sharing.watch"]).click()
        link = game.page.get_by_role("textbox", name="Link").input_value()
        assert link == game.page.url == f"http://127.0.0.1:{port}/g/{game.id}"


@pytest.mark.parametrize("private", [False, True])
def test_a_proxy_that_hides_its_port_is_named_on_the_page_and_in_the_log(
    start_server, browser, tmp_path, private
):
    server, port = start_server(*["--invite-only"] * private), free_port()
    invitation = run_command("invitation", "--database", server.database).stdout.split("/")[-1].strip()
    with proxies.nginx_with(
        tmp_path, port, PLAIN_NGINX % (port, server.port, "proxy_set_header Host $host;")
    ):
        page = Visitor(browser, f"http://127.0.0.1:{port}").goto(invitation)
        expect(page.locator(".notice")).to_contain_text("start it with --public-url")
    assert f"start the server with --public-url http://127.0.0.1:{port}\n" in server.log()


def test_a_browser_that_came_by_http_goes_on_to_https(start_server, certificate, browser, tmp_path):
    url = f"https://127.0.0.1:{(port := free_port())}/tomb"
    server = start_server("--public-url", url)
    with proxies.nginx(tmp_path, port, server, certificate):
        page = Visitor(browser, server.url, ignore_https_errors=True).goto("link?lang=de#code")
        expect(page).to_have_url(f"{url}/link?lang=de#code")
        expect(page.get_by_label("Code")).to_have_value("code")


def test_caddy_under_a_sub_path(start_server, tmp_path):
    port = free_port()
    origin = f"http://127.0.0.1:{port}"
    server = start_server("--public-url", f"{origin}/tomb")
    config = replaced(snippet("hosting.md", "caddyfile"), {":8000": f":{server.port}", "example.org": origin})
    with proxies.caddy(tmp_path, port, config):
        assert_works(Site(f"{origin}/tomb"))


def test_the_caddyfile_of_the_compose_files(server, tmp_path):
    port = free_port()
    origin = f"http://127.0.0.1:{port}"
    config = (ROOT / "deploy/Caddyfile").read_text(encoding="utf-8")
    config = replaced(config, {"tomb {$GAME_PORT:8000}": f"localhost {server.port}", "{$DOMAIN}": origin})
    with proxies.caddy(tmp_path, port, config):
        assert_works(Site(origin))
