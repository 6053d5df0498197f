"""Whose address a request is counted against, as real proxies write it."""

import asyncio

import pytest
from starlette.requests import HTTPConnection

from pharaohs_tomb.common.settings import parse_networks
from pharaohs_tomb.web.guards.limits import address_of
from pharaohs_tomb.web.guards.proxies import TrustedProxies

VISITOR = "203.0.113.7"


def seen(*headers, peer="10.0.0.1", trusted="10.0.0.0/8"):
    async def app(scope, receive, send):
        found.append((address_of(HTTPConnection(scope)), scope["scheme"]))

    found, lines = [], [tuple(line.encode().split(b": ")) for line in headers]
    scope = {"type": "http", "scheme": "http", "client": (peer, 5), "headers": lines}
    asyncio.run(TrustedProxies(app, parse_networks(trusted))(scope, None, None))
    return found[0]


@pytest.mark.parametrize(
    ("hops", "address"),
    [
        ([f"{VISITOR}:51234"], VISITOR),
        ([f"1.2.3.4, {VISITOR}:51234, 10.0.0.9:80"], VISITOR),
        (["1.2.3.4", VISITOR, "::ffff:10.0.0.9"], VISITOR),
        (["[2001:db8::7]:51234"], "2001:db8::/64"),
        ([f"::ffff:{VISITOR},"], VISITOR),
        ([""], "10.0.0.1"),
    ],
)
def test_the_visitor_is_the_last_hop_that_is_not_trusted(hops, address):
    assert seen(*(f"x-forwarded-for: {line}" for line in hops))[0] == address


def test_only_a_trusted_peer_is_believed():
    headers = f"x-forwarded-for: {VISITOR}", "x-forwarded-proto: HTTPS, http"
    assert seen(*headers) == seen(*headers, peer="::ffff:10.0.0.1") == (VISITOR, "https")
    assert seen(*headers, peer="192.0.2.1", trusted="*") == (VISITOR, "https")
    assert seen(*headers, peer="192.0.2.1") == ("192.0.2.1", "http")


def test_flys_last_hop_is_the_app_itself(monkeypatch):
    headers = f"x-forwarded-for: 1.2.3.4, {VISITOR}, 198.51.100.1", f"fly-client-ip: {VISITOR}"
    assert seen(*headers)[0] == "198.51.100.1", "anywhere else, the header may be the visitor's own"
    monkeypatch.setenv("FLY_APP_NAME", "tomb")
    assert seen(*headers)[0] == VISITOR


def test_railway_names_the_visitor_in_x_real_ip(monkeypatch):
    real, hops = f"x-real-ip: {VISITOR}", f"x-forwarded-for: {VISITOR}, 198.51.100.1"
    assert seen(real)[0] == VISITOR
    assert seen(real, hops)[0] == "198.51.100.1", "anywhere else, the header may be the visitor's own"
    monkeypatch.setenv("RAILWAY_ENVIRONMENT_ID", "1")
    assert seen(real, hops)[0] == VISITOR
    assert seen(real, peer="192.0.2.1")[0] == "192.0.2.1"
