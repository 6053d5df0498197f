"""Every nasty value in every field of every request."""

from tests.fuzz.nasty import NASTY_URL_PARTS, spoiled
from tests.support import scenes

BOARD = ["01230123", "23012301"] * 4
POSITION = {
    "board": BOARD,
    "level": 1,
    "score": 0,
    "cleared": 0,
    "pocket": {"free": 1, "key": True, "warp": True},
    "diagonals": 0,
}
URLS = """
    /api/games/{x} /api/games/{x}/replay /api/games/{x}/standings /api/races/{x} /g/{x} /r/{x}
    /g/{x}/replay /{x} /static/{x} /api/games/{game}/replay?from={x} /api/today?date={x}
    /api/scores?mode={x} /api/scores?mode=daily&date={x} /api/games/{game}/placement?seq={x}&bonus=key&at=0
    /api/games/{game}/placement?seq=2&bonus={x}&at=0 /api/games/{game}/placement?seq=2&bonus=key&at={x}
"""


def bodies(site):
    today = scenes.today()
    return [
        ("POST", "/api/players", {"name": "Ibis", "bot": False, "language": "en"}),
        ("PATCH", "/api/me", {"name": "Ibis"}),
        ("POST", "/api/devices", {"code": "wrong"}),
        ("POST", "/api/games", {"mode": "practice", "seed": "sand", "position": POSITION}),
        ("POST", "/api/games", {"mode": "daily", "date": today}),
        ("POST", "/api/games", {"mode": "challenge", "of": site.games[0]}),
        ("POST", "/api/races", {"seconds": 60, "level": 1}),
        ("POST", f"/api/races/{site.new_lobby()}/bots", {"language": "en"}),
        ("POST", "/api/qr", {"text": "tomb"}),
    ]


def test_a_nasty_body_is_taken_or_refused_with_its_cause(site):
    for method, path, body in bodies(site):
        before = site.rows()
        for content in [*spoiled(body), b"", b"\xff\xfe", b'{"name": "\xed\xa0\x80"}']:
            answer = site.player.request(
                method, path, content=content, headers={"Content-Type": "application/json"}
            )
            case = (path, content[:200], answer.text[:200])
            assert answer.status_code < 500, case
            after = site.rows()
            if answer.is_error:
                assert isinstance(answer.json()["detail"], str), case
                assert after == before, case
            before = after


def test_a_nasty_address_changes_nothing(site):
    before = site.rows()
    for url in URLS.split():
        for part in NASTY_URL_PARTS:
            answer = site.player.get(url.format(x=part, game=site.games[1]))
            assert answer.status_code < 500, (url, part[:50])
    assert site.rows() == before


def test_a_nasty_header_changes_nothing(site):
    before = site.rows()
    names = [
        "Authorization",
        "Cookie",
        "Origin",
        "Host",
        "X-Forwarded-For",
        "X-Forwarded-Proto",
        "Accept-Language",
    ]
    for name in names:
        for value in [
            b"\xff",
            b"Bearer \xff",
            b"Bearer",
            b"http://[",
            b"http://a:99999999",
            b"[",
            b"=;=,;q=x",
            b"a" * 5000,
        ]:
            for path in ["/", "/api/me", "/api/site", f"/g/{site.games[0]}"]:
                assert site.player.get(path, headers={name: value}).status_code < 500, (
                    path,
                    name,
                    value[:50],
                )
    assert site.rows() == before
