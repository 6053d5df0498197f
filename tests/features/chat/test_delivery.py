"""What Apprise makes of a post, and what is said when it fails. Every address is on loopback."""

import socket

import pytest

from pharaohs_tomb.features.chat.delivery import Failure, send, service_name
from pharaohs_tomb.features.chat.posts import Post
from tests.support.chat import SAY_NOTHING, SECRET, Chat

POST = Post("*x* [a](b) <i>", "https://tomb.example/a_b")


@pytest.fixture
def chat(caplog):
    caplog.set_level("DEBUG")
    with Chat() as receiver:
        yield receiver
    assert not any(SECRET in record.getMessage() for record in caplog.get_records("call"))


def test_a_service_that_reads_markdown_anyway_gets_look_alikes_but_the_real_link(chat):
    for address in ("json://{}/{}", "ntfy://{}/{}?mode=private", "mmost://{}/{}"):
        assert send(address.format(chat.host, SECRET), POST) is None
    assert chat.posts == [f"{text}\n{POST.link}" for text in (POST.text, POST.text, "∗x∗ ［a］(b) ‹i›")]


def test_only_a_post_that_surely_did_not_arrive_may_be_tried_again(chat):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        refusing = f"ntfy://127.0.0.1:{deaf.getsockname()[1]}/{SECRET}?mode=private"
        assert send(refusing, POST) == Failure("the connection was refused", may_have_arrived=False)
    for chat.status, may_have_arrived in [(429, False), (500, False), (504, True)]:
        # ntfy's own complaint names the topic, which is all of its secret.
        failure = send(f"ntfy://{chat.host}/{SECRET}?mode=private", POST)
        assert f"error={chat.status}" in failure.cause and SECRET not in failure.cause
        assert failure.may_have_arrived is may_have_arrived
    chat.status = SAY_NOTHING
    assert send(f"{chat.address}?rto=0.2&retry=3", POST) == Failure("it did not answer in time", True)
    assert chat.next_post() and len(chat.posts) == 1


def test_an_address_must_name_one_chat_of_a_known_service(chat):
    assert service_name(chat.address) == "JSON"
    assert "can't use that address" in service_name(f"pigeon://{SECRET}").cause
    assert "several chats" in service_name(f"ntfy://{chat.host}/{SECRET}/other?mode=private").cause
