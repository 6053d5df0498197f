"""Network addresses, and where others can reach this machine."""

import ipaddress
import os
import re
from functools import lru_cache
from pathlib import Path

import ifaddr

from ..common.settings import Network

# Bridges that only this machine's containers and virtual machines can reach: on Linux, macOS and Windows.
_VIRTUAL_ADAPTER = re.compile(
    r"docker|br-|veth(?!ernet)|virbr|podman|cni|lxc|lxd|vmnet|vboxnet|bridge1\d\d|vmenet"
    r"|vethernet \((wsl|default switch|nat\)|docker)|virtualbox host-only|vmware (virtual|network)",
    re.IGNORECASE,
)
# A switch that the user made in Hyper-V may be private, or may have taken over the real adapter's address.
_DOUBTFUL_ADAPTER = re.compile(r"vethernet|hyper-v virtual", re.IGNORECASE)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(listening_on: str, port: int) -> str:
    """The address for this machine's own use."""
    return url_of("localhost" if listening_on in ("0.0.0.0", "::") else listening_on, port)


def in_container() -> bool:
    """Whether the server runs in a container. PHARAOHS_TOMB_CONTAINER overrides the guess either way."""
    if stated := os.environ.get("PHARAOHS_TOMB_CONTAINER", "").strip(" \"'\r").lower():
        return stated not in ("0", "false", "no", "off")
    marked = Path("/.dockerenv").exists() or Path("/run/.containerenv").exists()
    return marked or "KUBERNETES_SERVICE_HOST" in os.environ


def ip_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """Parses an IP address, or gives None for a name. An IPv4 address written as IPv6 comes back as IPv4."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@lru_cache(maxsize=4096)
def household_of(host: str) -> str:
    """The address that limits are counted by. For IPv6 it is the /64, which one household has whole."""
    address = ip_of(host)
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address or host)


def is_among(host: str, networks: list[Network]) -> bool:
    address = ip_of(host)
    return address is not None and any(address in network for network in networks)


def is_loopback(host: str) -> bool:
    address = ip_of(host)
    return host == "localhost" if address is None else address.is_loopback


def lan_urls(listening_on: str, port: int) -> list[str]:
    """This server's addresses on the local network, the likeliest first."""
    if in_container() or is_loopback(listening_on):
        return []
    if listening_on not in ("0.0.0.0", "::"):
        return [url_of(listening_on, port)]
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in (entry for entry in adapter.ips if entry.is_IPv4):
            # On Windows the first is the device's model, and the second the connection's name.
            names, address = (adapter.nice_name, entry.nice_name), ipaddress.IPv4Address(entry.ip)
            if not (address.is_loopback or address.is_link_local or any(map(_VIRTUAL_ADAPTER.match, names))):
                found.append((any(map(_DOUBTFUL_ADAPTER.match, names)), url_of(str(address), port)))
    return [url for _, url in sorted(found, key=lambda entry: entry[0])]


def shared_urls(public_url: str | None, listening_on: str, port: int) -> list[str]:
    return [public_url] if public_url else lan_urls(listening_on, port)
