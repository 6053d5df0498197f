"""Network addresses, and where others can reach this machine."""

import ipaddress
import os
from pathlib import Path

import ifaddr

# Bridges that only this machine's containers and virtual machines can reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "podman", "cni", "lxc", "lxd", "vmnet", "vboxnet")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def in_container() -> bool:
    """PHARAOHS_TOMB_CONTAINER settles it either way, as for a container on the host's own network."""
    if stated := os.environ.get("PHARAOHS_TOMB_CONTAINER", "").strip().lower():
        return stated not in ("0", "false", "no", "off")
    marked = Path("/.dockerenv").exists() or Path("/run/.containerenv").exists()
    return marked or "KUBERNETES_SERVICE_HOST" in os.environ


def ip_of(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """None for a name. A dual-stack socket writes its IPv4 peers as IPv6, which this undoes."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = ip_of(host)
    return host == "localhost" if address is None else address.is_loopback


def lan_urls(listening_on: str, port: int) -> list[str]:
    if in_container() or is_loopback(listening_on):
        return []
    if listening_on not in ("0.0.0.0", "::"):
        return [url_of(listening_on, port)]
    addresses = [
        ipaddress.IPv4Address(entry.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.startswith(_VIRTUAL_ADAPTERS)
        for entry in adapter.ips
        if entry.is_IPv4
    ]
    return [url_of(str(each), port) for each in addresses if not each.is_loopback and not each.is_link_local]
