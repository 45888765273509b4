"""Host names and network addresses."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (address.ipv4_mapped if isinstance(address, IPv6Address) else None) or address


def is_loopback(host: str) -> bool:
    address = as_ip(host)
    return address.is_loopback if address else host == "localhost"


def is_wildcard(host: str) -> bool:
    address = as_ip(host)
    return address is not None and address.is_unspecified


def host_of(url: str) -> str:
    """Of a URL or a Host header, as a browser would send it, without the port. Empty if it has none."""
    try:
        parts = urlsplit(url if "://" in url else f"//{url}")
        return "" if "@" in parts.netloc else (parts.hostname or "").rstrip(".").encode("idna").decode()
    except ValueError:
        return ""


def network_of(client: str) -> str:
    """One IPv6 machine can use any address of its /64."""
    address = as_ip(client)
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address or client)
