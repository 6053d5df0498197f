"""The host's settings, and their parsing."""

import ipaddress
import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version

from platformdirs import user_data_path
from pydantic_core import Url, ValidationError

VERSION = version("pharaohs-tomb")
LOOPBACK = "127.0.0.0/8 ::1"
_NAMED_NETWORKS = {"*": "0.0.0.0/0 ::/0", "localhost": LOOPBACK}
# Only a bare name on the internet is sure to mean https.
_PUBLIC_NAME = re.compile(
    r"(?:[^\s./:]+\.)+(?!(?:local|localhost|lan|home|internal|arpa|\d+)\b)[^\s./:]+(/.*)?"
)

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    public_url: str | None
    trusted_proxies: list[Network]
    rate_limits: bool
    ping_interval: float
    push_origins: Sequence[str] = ()


def database_or_default(text: str) -> str:
    try:
        return text.strip() or str(user_data_path("pharaohs-tomb", appauthor=False) / "tomb.db")
    except RuntimeError:
        raise OSError("This user has no home folder to keep games in. Name a file with --database.") from None


def parse_public_url(text: str) -> str | None:
    """Normalises a public address as a browser would, without a final slash. Raises ValueError."""
    if not (text := text.strip()):
        return None
    is_bare_name = _PUBLIC_NAME.fullmatch(text.lower())
    if not (is_bare_name or text.lower().startswith(("http:", "https:"))):
        raise ValueError(f"{text!r} must begin with http:// or https://, whichever players use")
    try:
        url = Url(f"https://{text}" if is_bare_name else text)
    except ValidationError as error:
        raise ValueError(f"it is no address: {error.errors()[0]['ctx']['error']}") from None
    if url.username or url.password or url.query is not None or url.fragment is not None:
        raise ValueError("it can't have a user name, a ? or a #")
    if url.host in ("http", "https") or not re.fullmatch(r"[a-z0-9_.:[\]-]+", url.host or ""):
        raise ValueError(f"{text!r} must name one host, as https://example.org/tomb does")
    if url.host in ("0.0.0.0", "[::]"):
        raise ValueError(f"{url.host} is where a server listens. Give the name or address that players type")
    return str(url).rstrip("/")


def parse_origins(text: str) -> list[str]:
    """Parses origins, separated by commas or spaces. Raises ValueError."""
    origins = [str(parse_public_url(word)) for word in re.findall(r"[^\s,]+", text)]
    if any(origin.count("/") > 2 for origin in origins):
        raise ValueError("an origin has no path, as in https://push.example.org")
    return origins


def parse_networks(text: str) -> list[Network]:
    """Parses addresses and networks, separated by commas or spaces or in a JSON list. Raises ValueError."""
    networks = []
    for word in re.findall(r"""[^\s,;"'[\]]+""", text):
        try:
            meant = _NAMED_NETWORKS.get(word.lower(), word).split()
            networks += [ipaddress.ip_network(each, strict=False) for each in meant]
        except ValueError:
            raise ValueError(
                f"{word!r} must be an address like 10.0.0.5, or a network like 10.0.0.0/24"
            ) from None
    return networks
