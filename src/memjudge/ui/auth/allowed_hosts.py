"""Which host names and sites may use this server."""

import socket
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from memjudge.domain.addresses import as_ip, host_of, is_loopback
from memjudge.settings import Settings, entries_of
from memjudge.text import Text

_OF_A_PROXY = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via")


class AllowedHosts:
    def __init__(self, settings: Settings, bound: str) -> None:
        self._public = _origin(settings.address()) if settings.url else None
        names = [bound, settings.url or "", *entries_of(settings.allowed_hosts)]
        if not is_loopback(bound):
            names.append(socket.gethostname())
        self._names = {host_of(name.strip()) for name in names} - {""}

    def refusal(self, asked: HTTPConnection) -> Text | None:
        host, origin = asked.headers.get("host", ""), asked.headers.get("origin")
        name = host_of(host)
        # Another site can point its own name at this server. It cannot do that with a bare address.
        if not (is_loopback(name) or as_ip(name) or name in self._names):
            return Text("access_error.foreign_host", host=host)
        if origin is None or asked.scope.get("method") in ("GET", "HEAD"):
            return None
        scheme = "https" if self.is_secure(asked) else origin.partition("://")[0]
        if (found := _origin(origin)) and found in (self._public, _origin(f"{scheme}://{host}")):
            return None
        return Text("access_error.foreign_origin", origin=origin)

    def is_secure(self, asked: HTTPConnection) -> bool:
        """A proxy on another machine is not believed when it says https, but MEMJUDGE_URL is."""
        as_https = _origin(f"https://{asked.headers.get('host', '')}")
        return asked.scope["scheme"] in ("https", "wss") or (
            as_https is not None and as_https == self._public
        )


def is_from_this_computer(asked: HTTPConnection) -> bool:
    return (
        is_loopback(asked.client.host if asked.client else "")
        and is_loopback(host_of(asked.headers.get("host", "")))
        and not any(name in asked.headers for name in _OF_A_PROXY)
    )


def _origin(url: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        return parts.scheme, host_of(url), parts.port or usual_port
    except (KeyError, ValueError):
        return None
