"""The host's settings, and their parsing."""

import ipaddress
import re
from dataclasses import dataclass
from importlib.metadata import version
from urllib.parse import quote, urlsplit

from platformdirs import user_data_path

VERSION = version("pharaohs-tomb")
LOOPBACK = "127.0.0.0/8,::1"

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    public_url: str | None
    trusted_proxies: list[Network]
    rate_limits: bool
    ping_interval: float
    invite_only: bool = False


def database_or_default(text: str) -> str:
    try:
        return text.strip() or str(user_data_path("pharaohs-tomb", appauthor=False) / "tomb.db")
    except RuntimeError:
        raise OSError("This user has no home folder to keep games in. Name a file with --database.") from None


def parse_public_url(text: str) -> str | None:
    """Normalises a public address as a browser would, without a final slash. Raises ValueError."""
    text = text.strip()
    if not text:
        return None
    url = urlsplit(text if "://" in text else f"https://{text}")
    host = (url.hostname or "").encode("idna").decode()
    if url.scheme not in ("http", "https") or not re.fullmatch(r"[a-z0-9_.:-]+", host):
        raise ValueError("it must be an address such as https://example.org/tomb")
    if url.username or url.query or url.fragment:
        raise ValueError("it can't have a user name, a ? or a #")
    port = "" if url.port in (None, 443 if url.scheme == "https" else 80) else f":{url.port}"
    return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{port}{quote(url.path.rstrip('/'), '/%')}"


def parse_networks(text: str) -> list[Network]:
    """Parses addresses and networks, separated by commas or spaces or in a JSON list. Raises ValueError."""
    text = text.lower().replace("*", "0.0.0.0/0 ::/0").replace("localhost", LOOPBACK)
    return [ipaddress.ip_network(word, strict=False) for word in re.findall(r"""[^\s,;"'[\]]+""", text)]
