"""Which addresses count as a push service's, and what each service asks of a request. None is called."""

import pytest

from pharaohs_tomb.common.refusals import Invalid
from pharaohs_tomb.common.settings import parse_origins
from pharaohs_tomb.features.push import delivery
from pharaohs_tomb.features.push.store import Destination
from tests.support.push import claims_in

APPLE = "https://web.push.apple.com"
SERVICES = [
    APPLE,
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://wns2-par02p.notify.windows.com",
]


@pytest.mark.parametrize("origin", SERVICES)
def test_a_service_is_known_by_its_whole_origin(origin):
    host = origin.removeprefix("https://")
    for endpoint in (f"{origin}/w/?token=a%2Bb", f"https://{host.upper()}:443/a"):
        assert delivery.origin_of(endpoint, []) == origin
    near = [f"http://{host}/a", f"{origin}:8443/a", f"{origin}.example/a", f"{origin}@other.example/a"]
    near += [f"https://me@{host}/a", f"https://other.example/{host}", f"https://other.example#.{host}", host]
    for endpoint in (*near, f"{origin}/a\nb", "https://", "https://[", "https://xn--/", ""):
        with pytest.raises(Invalid) as refused:
            delivery.origin_of(endpoint, [])
        assert refused.value.code == "push_origin"


def test_the_host_adds_whole_origins():
    added = parse_origins("http://Push.example:8080/, https://other.example:443")
    assert added == ["http://push.example:8080", "https://other.example"]
    assert delivery.origin_of("http://push.example:8080/a", added) == added[0]
    with pytest.raises(Invalid):
        delivery.origin_of("http://push.example/a", added)
    with pytest.raises(ValueError, match="no path"):
        parse_origins("https://push.example/up")


@pytest.mark.parametrize(
    ("site", "contact"),
    [
        ("https://tomb.example.org:8443/play", "https://tomb.example.org"),
        *(
            (f"https://{host}", "mailto:nobody@example.org")
            for host in ("localhost", "pi.local", "192.0.2.1")
        ),
    ],
)
def test_a_token_is_one_that_apple_takes(site, contact):
    signer, now = delivery.Signer(12345), 1_800_003_600
    token = signer.headers(APPLE, site, now)["Authorization"]
    claims = claims_in(token, signer.public_key)
    assert (claims["aud"], claims["sub"]) == (APPLE, contact) and now + 3600 < claims["exp"] < now + 86_400
    assert signer.headers(APPLE, site, now + 3600)["Authorization"] == token


def test_no_ttl_is_zero_and_only_apple_gets_no_topic():
    to = Destination("", "", "secret", "", "en", "UTC", "", None)
    for origin in SERVICES:
        headers = delivery.delivery_headers(origin, to, {"tag": "daily"}, 0.2)
        assert headers["TTL"] == "1" and ("Topic" in headers) == (origin != APPLE)
