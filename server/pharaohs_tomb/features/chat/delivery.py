"""Sends a post through Apprise. This blocks, so a server runs it in a worker process.

Apprise and urllib3 log addresses, and their errors quote them. Only a cause with no part of the address
leaves this module.
"""

import logging
import re
import socket
import ssl
import sys
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

if TYPE_CHECKING:
    from apprise import NotifyBase

    from .posts import Post

# Apprise hands plain text to these in a form that they show as it is. Others may read Markdown into it
# whatever they are told, as Discord and Slack do, and Apprise does not escape it. They get look-alikes.
_SHOW_PLAIN_TEXT = {"Telegram", "Matrix", "ntfy", "JSON"}
_LOOK_ALIKES = str.maketrans("*_~`|\\[]<>", "∗ˍ∼ˋ∣∖［］‹›")
# Apprise's own limit is 4 s, and a post that times out is not sent again.
_ANSWER_SECONDS = 30
_GATEWAY_TIMEOUT = "error=504"


class Failure(NamedTuple):
    cause: str
    may_have_arrived: bool = False


class _Complaints(logging.Handler):
    """Collects the libraries' warnings. Apprise swallows errors, but logs while it handles each."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []
        self.errors: list[OSError] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())
        if isinstance(error := sys.exception(), OSError):
            self.errors.append(error)

    def summary(self, address: str) -> str:
        """The messages, without any word that shares a part with the address."""

        def parts(text: str) -> set[str]:
            return set(re.findall(r"[^\W_]+", f"{text} {unquote(text)}".casefold()))

        secret = parts(address.partition("://")[2] or address)
        words = " ".join(dict.fromkeys(self.messages)).split()
        return " ".join("…" if parts(word) & secret else word for word in words)[:300].rstrip(".")


def _divert_logs() -> _Complaints:
    heard = _Complaints()
    for name in ("apprise", "urllib3"):
        # For good, since a service may log out later, when it is collected.
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [heard], False
    return heard


def _service(address: str) -> "NotifyBase | Failure":
    try:
        from apprise import Apprise
    except ImportError:
        return Failure("Apprise is not installed. Install this package with its `chat` extra")
    _divert_logs()
    service = Apprise.instantiate(address)
    if service is None:
        return Failure("Apprise can't use that address. Its documentation gives each service's form")
    # An address's `retry=` would repeat a post after a timeout too. The schedule does the retrying.
    service.retry = 0
    if len(service) > 1:
        # If one of them failed, trying again would post twice to the others.
        return Failure("the address names several chats. Connect each one on its own")
    return service


def service_name(address: str) -> str | Failure:
    """The name of an address's service, such as "Telegram". It sends nothing, but loads Apprise."""
    service = _service(address)
    return service if isinstance(service, Failure) else str(service.service_name)


def _failure_from(error: BaseException) -> Failure:
    """Describes a network error. Only a failure to connect proves that the post did not arrive."""
    from urllib3.exceptions import ConnectTimeoutError, NewConnectionError

    chain = [error]
    while earlier := chain[-1].__cause__ or chain[-1].__context__:
        chain.append(earlier)
    first = chain[-1]
    if isinstance(first, socket.gaierror):
        return Failure("its host name was not found")
    if isinstance(first, ssl.SSLCertVerificationError):
        return Failure("its certificate is not trusted")
    if isinstance(first, ConnectionRefusedError):
        return Failure("the connection was refused")
    if any(isinstance(each, ConnectTimeoutError | NewConnectionError) for each in chain):
        return Failure("it could not be reached")
    if isinstance(first, TimeoutError):
        return Failure("it did not answer in time", may_have_arrived=True)
    return Failure(f"the exchange broke off ({type(first).__name__})", may_have_arrived=True)


def send(address: str, post: "Post") -> Failure | None:
    service = _service(address)
    if isinstance(service, Failure):
        return service
    from apprise import NotifyFormat

    text = post.text if str(service.service_name) in _SHOW_PLAIN_TEXT else post.text.translate(_LOOK_ALIKES)
    if "rto=" not in address:
        service.socket_read_timeout = _ANSWER_SECONDS
    heard = _divert_logs()
    try:
        if service.notify(body=f"{text}\n{post.link}", body_format=NotifyFormat.TEXT):
            return None
    except Exception as error:
        return _failure_from(error)
    if heard.errors:
        return max(map(_failure_from, heard.errors), key=lambda failure: failure.may_have_arrived)
    cause = heard.summary(address) or "the service turned it down"
    return Failure(cause, may_have_arrived=any(_GATEWAY_TIMEOUT in each for each in heard.messages))
