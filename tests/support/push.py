"""A push service on loopback, with the browsers behind it.

It decrypts by RFC 8291 and checks by RFC 8292 with none of the server's libraries for either, and refuses
what the strictest real service documents that it refuses.
"""

import json
import os
import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from .waiting import wait_until

SECRET = "hushhush"
STALL = "stall"
_DAY = 24 * 60 * 60


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def claims_in(authorization, site_key):
    """The claims of a token, which that key must have signed."""
    token, key = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", authorization).groups()
    assert key == site_key
    header, claims, signature = map(decoded, token.split("."))
    assert json.loads(header)["alg"] == "ES256" and len(signature) == 64
    pair = encode_dss_signature(int.from_bytes(signature[:32]), int.from_bytes(signature[32:]))
    _public_key(decoded(key)).verify(pair, token.rpartition(".")[0].encode(), ec.ECDSA(SHA256()))
    return json.loads(claims)


class Inbox:
    """One browser's subscription."""

    def __init__(self, endpoint):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._secret)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.status = 201
        """What the service answers with, or STALL."""
        self.requests = []
        """The headers of every request, whatever it was answered."""
        self.pushes = []
        self._read = 0

    def decrypt(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        assert body[20] == len(sender) and len(record) <= int.from_bytes(body[16:20]) and len(body) <= 4096
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        root = HKDF(SHA256(), 32, self._secret, b"WebPush: info\0" + self._point + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(root)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(root)
        text = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert text.endswith(b"\2")
        return json.loads(text[:-1])

    def next_push(self):
        wait_until(lambda: len(self.pushes) > self._read, 30, "a push")
        self._read += 1
        return self.pushes[self._read - 1]


class PushService:
    def __init__(self):
        self._inboxes = {}
        self._closed = threading.Event()
        self.faults = []
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                try:
                    status = service._take(service._inboxes[self.path], self.headers, body)
                except Exception as fault:
                    service.faults.append(fault)
                    status = 400
                if status == STALL:
                    service._closed.wait()
                    return
                self.send_response(status)
                self.send_header("Location", "/a/redirect/or/the/message")
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def serve(self, server, site_key):
        """Takes pushes from that server's site."""
        self._clock, self._site_key = server.clock, site_key

    def new_inbox(self):
        path = f"/{SECRET}/{len(self._inboxes)}"
        self._inboxes[path] = Inbox(self.origin + path)
        return self._inboxes[path]

    def subscribe(self, player, **choices):
        inbox = self.new_inbox()
        answer = player.put("/api/me/push", json=inbox.subscription | choices)
        assert answer.status_code == 204, answer.text
        return inbox

    def _take(self, inbox, headers, body):
        claims = claims_in(headers["Authorization"], self._site_key)
        assert claims["aud"] == self.origin and claims["exp"] <= self._clock.now() + _DAY
        assert re.fullmatch(r"(https://|mailto:\S+@)[\w.-]+\.[a-z]{2,}", claims["sub"])
        assert headers["Content-Encoding"] == "aes128gcm" and int(headers["TTL"]) > 0
        assert headers["Urgency"] in ("normal", "high") and re.fullmatch(r"[\w-]{32}", headers["Topic"])
        status, push = inbox.status, inbox.decrypt(body)
        inbox.requests.append(headers)
        if status == 201:
            inbox.pushes.append(push)
        return status

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()
        assert not self.faults
