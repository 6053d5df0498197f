import os
import re
from urllib.parse import urljoin

from pharaohs_tomb.web.assets import AssetSource
from tests.support.client import Client
from tests.support.scenes import lobby
from tests.support.storage import query


def addresses_in(response):
    base = urljoin(str(response.url), re.search(r'<base href="(.*?)"', response.text)[1])
    return base, [
        urljoin(base, link)
        for link in re.findall(r'<(?:link|script)[^>]*(?:href|src)="(.*?)"', response.text)
    ]


def test_every_page_finds_its_files_however_its_address_is_spelled(any_server, ann):
    game, race = ann.new_game()["id"], lobby(ann)["id"]
    pages = {"/": "game", f"/g/{game}/": "game", f"/G/{game.upper()}/replay": "replay", f"/r/{race}": "race"}
    pages |= {
        "/daily": "game",
        "/scores/": "scores",
        "/history": "history",
        "/calendar/": "calendar",
        "/link": "link",
        "/g/gone": "missing",
        "/a/b/c": "missing",
    }
    files = set()
    for path, page in pages.items():
        response = ann.get(path)
        assert response.status_code == (404 if page == "missing" else 200)
        assert f'data-page="{page}"' in response.text
        assert response.headers["content-security-policy"].startswith("default-src 'self'")
        base, links = addresses_in(response)
        assert base == f"{any_server.url}/"
        files |= set(links)
    assert {ann.get(url).status_code for url in files} == {200}


def test_files_are_cached_for_ever_but_only_under_their_own_version(server):
    with Client(server.url) as client:
        script = next(url for url in addresses_in(client.get("/"))[1] if url.endswith("boot.js"))
        response = client.get(script)
        assert "immutable" in response.headers["cache-control"]
        assert response.headers["content-encoding"] == "gzip"
        assert response.headers["content-type"].startswith("text/javascript")
        assert client.get("/").headers["cache-control"] == "no-store"
        stale = client.get(re.sub(r"static/\w+", "static/0123456789", script))
        assert (stale.status_code, stale.headers["cache-control"]) == (404, "no-store")
        assert client.get(script.replace("boot.js", "%2e%2e/pyproject.toml")).status_code == 404


def test_a_preview_has_the_score_and_a_picture_and_changes_nothing(any_server, visitor, nobody):
    game = visitor().sign_up('<i>"{{id}}').played_game(2)
    counts = "SELECT (SELECT COUNT(*) FROM players), (SELECT COUNT(*) FROM games)"
    before = query(any_server.database, counts)
    page = nobody.get(f"/g/{game['id']}").text
    assert f'og:title" content="&lt;i&gt;&quot;{{{{id}}}} has {game["state"]["score"]} points' in page
    assert "<i>" not in page
    assert nobody.get(re.search(r'og:image" content="(.*?)"', page)[1]).headers["content-type"] == "image/png"
    for path in ("/", "/daily", "/link", "/api/session"):
        assert "set-cookie" not in nobody.get(path).headers
    assert query(any_server.database, counts) == before


def test_a_development_build_is_read_again_once_it_is_finished(tmp_path, monkeypatch):
    release = AssetSource().current()
    assert not any(b"sourceMappingURL" in content for content in release.files.values())
    (tmp_path / "pages.json").write_bytes(release.files["built/pages.json"])
    monkeypatch.setenv("TOMB_DEV_BUILD", str(tmp_path))
    source = AssetSource()
    for build in (1, 2):
        before = source.current()
        (tmp_path / "boot.js").write_text(f"build {build}")
        assert source.current() is before
        (tmp_path / "finished").touch()
        os.utime(tmp_path / "finished", (build, build))
        assert source.current().files["built/boot.js"] == f"build {build}".encode()
        assert source.current().prefix != before.prefix


def test_no_answer_may_be_indexed(server):
    client = Client(server.url)
    script = re.search(r'src="(static/[^"]+)"', client.get("/").text)[1]
    for path in ("/", f"/{script}", "/preview.png", "/api/scores?mode=classic", "/api/me", "/nowhere"):
        assert client.get(path).headers["X-Robots-Tag"] == "noindex", path


def test_http_is_sent_on_to_https_only_where_that_cannot_loop(start_server):
    def sent_to(path="/scores?mode=classic", **changes):
        headers = {"Host": "example.org:8080", "X-Forwarded-Proto": "http"} | changes
        given = {name: value for name, value in headers.items() if value}
        return Client(server.url).get(path, headers=given).headers.get("location")

    server = start_server("--public-url", "https://example.org/tomb")
    assert sent_to() == "https://example.org/tomb/scores?mode=classic"
    assert sent_to("/healthz") is sent_to("/api/site") is sent_to(Host="192.0.2.1") is None
    for changes in ({"X-Forwarded-Proto": "https"}, {"X-Forwarded-Proto": "", "X-Real-IP": "192.0.2.1"}):
        assert sent_to(**changes) is None
    assert sent_to(**{"Sec-Fetch-Mode": "navigate"}) is None
    server = start_server("--public-url", "https://example.org/tomb", "--trusted-proxies", "192.0.2.9")
    assert sent_to() is None
