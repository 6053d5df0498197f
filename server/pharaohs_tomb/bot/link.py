"""Reading a link as a person might paste or type it."""

import re
from typing import NamedTuple

import httpx


class BotError(Exception):
    """The bot can't go on. The message is one line that says why."""


_PAGE = re.compile(
    r"(/r/(?P<race>[a-z0-9]+)|/g/(?P<game>[a-z0-9]+)(/replay)?|/scores|/link|/daily)?/*$", re.IGNORECASE
)


class Link(NamedTuple):
    # Where the site may be, likeliest first: a link can lack its scheme, or have lost its case.
    addresses: list[str]
    race: str | None
    game: str | None


def read_link(text: str) -> Link:
    typed = text.strip().strip("<>\"'")
    scheme, _, rest = typed.partition("://") if "://" in typed else ("", "", typed)
    try:
        url = httpx.URL(f"{scheme or 'http'}://{rest}")
        valid = (
            url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16 and " " not in typed
        )
    except (httpx.InvalidURL, UnicodeError):
        valid = False
    if not valid:
        raise BotError(f"{text!r} is not a web address. Give a link to the site, a race or a game.")

    full_path = url.raw_path.decode().partition("?")[0]
    page = _PAGE.search(full_path)
    assert page  # it can match nothing, at the end
    path = full_path[: page.start()]
    addresses = [
        f"{each}://{httpx.URL(f'{each}://{rest}').netloc.decode()}{spelling}"
        for each in ([url.scheme] if scheme else _likely_schemes(url))
        for spelling in (path, path.lower())
    ]
    return Link(list(dict.fromkeys(addresses)), page["race"], page["game"])


def invitation_in(text: str) -> str | None:
    found = re.search(r"[?&]invite=([a-z0-9]+)", text, re.IGNORECASE | re.ASCII)
    return found[1] if found else None


def _likely_schemes(url: httpx.URL) -> list[str]:
    is_domain = "." in url.host and not url.host.replace(".", "").isdigit()
    return ["https", "http"] if is_domain and url.port in (None, 443) else ["http", "https"]
