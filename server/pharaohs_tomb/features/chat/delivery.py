"""Sends a post through Apprise. This blocks, so a server runs it in a worker process.

Apprise and urllib3 log addresses, and their errors quote them. Only a cause with no part of the address
leaves this module.
"""

import logging
import re
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote

if TYPE_CHECKING:
    from apprise import NotifyBase

# Apprise escapes plain text for these, or they show it as it is. Others may read Markdown into it whatever
# they are told, as Discord and Slack do. They get look-alikes.
_SHOW_PLAIN_TEXT = {"Telegram", "Matrix", "ntfy", "E-Mail", "JSON"}
_LOOK_ALIKES = str.maketrans("*_~`|\\[]<>", "∗ˍ∼ˋ∣∖［］‹›")
# Apprise's own limit is 4 s, and a post whose answer comes too late is sent again.
_ANSWER_SECONDS = 30


class Post(NamedTuple):
    text: str
    link: str


class Failure(NamedTuple):
    cause: str


def _names_no_chat(service: Any, address: str) -> bool:
    """Whether Apprise would pick a chat by itself: whoever last wrote to the bot, every room, or #general."""
    match str(service.service_name):
        case "Telegram":
            return not service.targets
        case "Matrix":
            return service.mode == "off" and not (service.rooms or service.users)
        case "Slack":
            return service.channels == ["#general"] and "general" not in address
        case "ntfy":
            return not service.topics
    return False


def _service(address: str) -> "NotifyBase | Failure":
    try:
        from apprise import Apprise
    except ImportError:
        return Failure("Apprise is not installed. Install this package with its `chat` extra")
    for name in ("apprise", "urllib3"):
        # For good, since a service may log out later, when it is collected.
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [logging.NullHandler()], False
    service = Apprise.instantiate(address)
    if service is None:
        return Failure("Apprise can't use that address. Its documentation gives each service's form")
    # The schedule does the retrying, and has to hear of a failure.
    service.retry, service.optional = 0, False
    if _names_no_chat(service, address):
        return Failure("the address names no chat. Add the chat's id, or the room, channel or topic")
    if len(service) > 1:
        # If one of them failed, trying again would post twice to the others.
        return Failure("the address names several chats. Connect each one on its own")
    if "rto=" not in address:
        service.socket_read_timeout = _ANSWER_SECONDS
    return service


def service_name(address: str) -> str | Failure:
    """The name of an address's service, such as "Telegram". It sends nothing, but loads Apprise."""
    service = _service(address)
    return service if isinstance(service, Failure) else str(service.service_name)


def _without(address: str, text: str) -> str:
    """The text, less any word that shares a part with the address."""

    def parts(whole: str) -> set[str]:
        return set(re.findall(r"[^\W_]+", f"{whole} {unquote(whole)}".casefold()))

    secret = parts(address.partition("://")[2] or address)
    return " ".join("…" if parts(word) & secret else word for word in text.split())


def send(address: str, post: Post) -> Failure | None:
    service = _service(address)
    if isinstance(service, Failure):
        return service
    from apprise import Apprise, NotifyFormat

    text = post.text if str(service.service_name) in _SHOW_PLAIN_TEXT else post.text.translate(_LOOK_ALIKES)
    if result := Apprise(service).notify(f"{text}\n{post.link}", body_format=NotifyFormat.TEXT):
        return None
    said = " ".join(dict.fromkeys(entry.message for entry in result.logs()))
    return Failure(_without(address, said)[:300].rstrip(".") or "the service turned it down")
