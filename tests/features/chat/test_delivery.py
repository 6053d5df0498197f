"""What each service is sent, by Apprise's own plugins. Their requests are intercepted, or go to loopback."""

import html
import json
import smtplib
import socket
from email import message_from_string, policy

import pytest
import requests

from pharaohs_tomb.features.chat.delivery import Post, send, service_name
from pharaohs_tomb.features.chat.posts import inert
from tests.support.chat import SAY_NOTHING, SECRET, Chat

NAMES = ["<s>", "<style>", "<a href=x&period;com>", "*x* [a](b)", "@all", "A & B"]
TEXT = " ".join(map(inert, NAMES))
LOOK_ALIKES = "‹s› ‹style› ‹a href=x&\u200bperiod;com› ∗x∗ ［a］(b) @\u200ball A & B"
POST = Post(TEXT, "https://tomb.example/a_b?daily=2027-03-01&member=1")

TELEGRAM, MATRIX = f"tgram://123456789:{SECRET}", f"matrixs://bot:{SECRET}@matrix.example"
SLACK_BOT = f"slack://xoxb-1234-1234-{SECRET}"


@pytest.fixture(autouse=True)
def no_secret_in_the_log(caplog):
    caplog.set_level("DEBUG")
    yield
    assert not any(SECRET in record.getMessage() for record in caplog.get_records("call"))


@pytest.fixture
def sent(monkeypatch):
    """The bodies of the requests, none of which leaves this process."""
    bodies = []
    matrix = {"user_id": "@bot:matrix.example", "room_id": "!room:matrix.example", "access_token": "a"}

    def answer(adapter, request, **_):
        bodies.append(json.loads(request.body or "null"))
        response = requests.Response()
        response.status_code = 404 if ".well-known" in request.url else 200
        response._content = (
            b"ok" if "hooks.slack" in request.url else json.dumps({"ok": True} | matrix).encode()
        )
        return response

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", answer)
    monkeypatch.setattr("apprise.URLBase.throttle", lambda *_, **__: None)
    return bodies


def on_telegram(body):
    assert (body["chat_id"], body["parse_mode"]) == (-100123, "HTML") and "<" not in body["text"]
    return html.unescape(body["text"]).replace("\r", "")


def on_slack(body):
    assert "<" not in body["attachments"][0]["text"]
    return html.unescape(body["attachments"][0]["text"])


def on_matrix(body):
    assert body.keys() == {"msgtype", "body"}
    return body["body"]


@pytest.mark.parametrize(
    ("address", "shown", "text"),
    [
        (f"{TELEGRAM}/-100123", on_telegram, TEXT),
        (f"{MATRIX}/!room:matrix.example?e2ee=no", on_matrix, TEXT),
        (f"ntfy://{SECRET}", lambda body: body["message"], TEXT),
        (f"json://chat.example/{SECRET}", lambda body: body["message"], TEXT),
        (f"discord://4174216298/{SECRET}", lambda body: body["content"], LOOK_ALIKES),
        (f"slack://T1JJ3T3L2/A1BRTD4JD/{SECRET}", on_slack, LOOK_ALIKES),
        (f"{SLACK_BOT}/#family", on_slack, LOOK_ALIKES),
        (f"mmosts://chat.example/{SECRET}", lambda body: body["text"], LOOK_ALIKES),
    ],
)
def test_a_name_stays_text_and_the_link_stays_whole(sent, address, shown, text):
    assert send(address, POST) is None
    assert shown(next(body for body in sent if "tomb.example" in str(body))) == f"{text}\n{POST.link}"


def test_mail_is_plain_text_and_a_wrong_password_is_a_failure(monkeypatch):
    letters = []

    def log_in(smtp, user, password):
        if password != SECRET:
            raise smtplib.SMTPAuthenticationError(535, b"wrong")

    monkeypatch.setattr(smtplib.SMTP, "connect", lambda *_: (220, b""))
    monkeypatch.setattr(smtplib.SMTP, "quit", lambda _: None)
    monkeypatch.setattr(smtplib.SMTP, "login", log_in)
    monkeypatch.setattr(smtplib.SMTP, "sendmail", lambda smtp, sender, to, text: letters.append(text) or {})
    assert send(f"mailto://tomb:{SECRET}@mail.example?to=family@mail.example", POST) is None
    assert send("mailto://tomb:other@mail.example?to=family@mail.example", POST).cause
    (letter,) = (message_from_string(text, policy=policy.default) for text in letters)
    assert (letter.get_content_type(), letter.get_content()) == ("text/plain", f"{TEXT}\n{POST.link}")


def test_a_failure_is_described_without_the_address_and_is_not_retried_or_hidden():
    with socket.socket() as deaf, Chat() as chat:
        deaf.bind(("127.0.0.1", 0))
        refusing = f"ntfy://127.0.0.1:{deaf.getsockname()[1]}/{SECRET}?mode=private"
        assert "Connection error" in send(refusing, POST).cause
        chat.status = 429
        # ntfy's own complaint names the topic, which is all of its secret.
        failure = send(f"ntfy://{chat.host}/{SECRET}?mode=private", POST)
        assert "error=429" in failure.cause and SECRET not in failure.cause
        chat.status = SAY_NOTHING
        assert send(f"{chat.address}?rto=0.2&retry=3&optional=yes", POST)
        assert chat.next_post() and len(chat.posts) == 1


def test_an_address_must_name_one_chat_of_a_known_service(sent):
    for address in (
        TELEGRAM,
        f"{TELEGRAM}/?detect=yes",
        MATRIX,
        SLACK_BOT,
        "ntfy://chat.example?mode=private",
    ):
        assert "names no chat" in service_name(address).cause
        assert "names no chat" in send(address, POST).cause
    assert "several chats" in service_name(f"{TELEGRAM}/1/2").cause
    assert "can't use that address" in service_name(f"pigeon://{SECRET}").cause
    assert service_name(f"{MATRIX}?mode=slack") == "Matrix"  # a webhook has its own room
    assert not [body for body in sent if body]
