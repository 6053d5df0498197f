"""Which push services the server calls, and one encrypted and signed request to one of them."""

import asyncio
import hmac
import json
import logging
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Collection
from functools import lru_cache
from urllib.parse import urlsplit

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from ...common.refusals import Invalid
from .messages import Push
from .store import Destination

# It would log the address of each request.
logging.getLogger("httpx").setLevel(logging.WARNING)

_APPLE = r"https://[a-z0-9-]+\.push\.apple\.com"
_SERVICES = re.compile(
    # Chrome has the first, and other builds of Chromium the second.
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    rf"|[a-z0-9-]+\.notify\.windows\.com)|{_APPLE}"
)
_DOMAIN = re.compile(r"[\w.-]+\.(?!(localhost|local|lan|internal|arpa|test|invalid|example)$)[a-z][\w-]+")
_ANSWER_SECONDS = 20
# Apple refuses a token that lasts over a day, and asks that none is renewed within an hour.
_TOKEN_SECONDS = 6 * 60 * 60


def origin_of(endpoint: str, added: Collection[str]) -> str:
    """An address's origin, as the client that will call it reads it. Refuses any but a push service's."""
    try:
        url = httpx.URL(endpoint)
        origin = f"{url.scheme}://{url.netloc.decode()}"
        if not url.userinfo and (_SERVICES.fullmatch(origin) or origin in added):
            return origin
    except (httpx.InvalidURL, ValueError):
        pass
    detail = "That push service is not Google's, Mozilla's, Apple's or Microsoft's, nor in --push-origins."
    raise Invalid(detail, code="push_origin")


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def check_keys(to: Destination) -> None:
    try:
        point = _decoded(to.public_key)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if (len(point), len(_decoded(to.secret))) == (65, 16):
            return
    except ValueError:
        pass
    raise Invalid("keys: p256dh is an uncompressed point on P-256, and auth is 16 bytes, both in base64url.")


def contact_of(site: str) -> str:
    """A token's `sub`. Apple refuses one that is not at a public domain, so a site with none names nobody."""
    host = urlsplit(site).hostname or ""
    return f"https://{host}" if _DOMAIN.fullmatch(host) else "mailto:nobody@example.org"


class Signer:
    """The site's key."""

    def __init__(self, secret: int) -> None:
        key = ec.derive_private_key(secret, ec.SECP256R1())
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).rstrip(b"=").decode()
        self._vapid = Vapid(key)
        self._signed = lru_cache(64)(self._sign)

    def _sign(self, origin: str, contact: str, expiry: int) -> dict[str, str]:
        return dict(self._vapid.sign({"aud": origin, "sub": contact, "exp": expiry}))

    def headers(self, origin: str, site: str, now: float) -> dict[str, str]:
        return self._signed(origin, contact_of(site), (int(now) // _TOKEN_SECONDS + 2) * _TOKEN_SECONDS)


def new_client() -> httpx.AsyncClient:
    """It has no limit on connections, so that a stalled service takes none from the others."""
    return httpx.AsyncClient(timeout=_ANSWER_SECONDS / 2, limits=httpx.Limits(max_connections=None))


def delivery_headers(origin: str, to: Destination, push: Push, seconds: float) -> dict[str, str]:
    # Microsoft refuses a TTL of 0. Without a high urgency, a sleeping Android phone may be told much later.
    headers = {"TTL": str(max(int(seconds), 1)), "Urgency": "high", "Content-Encoding": "aes128gcm"}
    # A topic replaces a push that is still queued. Apple is reported to refuse well-formed ones.
    if not re.fullmatch(_APPLE, origin):
        headers["Topic"] = hmac.digest(to.secret.encode(), push["tag"].encode(), "sha256").hex()[:32]
    return headers


async def send(client: httpx.AsyncClient, to: Destination, push: Push, headers: dict[str, str]) -> int:
    """Gives the answer's status. Its body is not read, and a redirect is not followed."""
    body = http_ece.encrypt(
        json.dumps(push, ensure_ascii=False).encode(),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=_decoded(to.public_key),
        auth_secret=_decoded(to.secret),
    )
    headers = headers | {"Content-Type": "application/octet-stream"}
    async with (
        asyncio.timeout(_ANSWER_SECONDS),
        client.stream("POST", to.endpoint, content=body, headers=headers, follow_redirects=False) as answer,
    ):
        return answer.status_code
