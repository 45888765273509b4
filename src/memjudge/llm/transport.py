"""HTTP clients, for a model or for a team's agent."""

from collections.abc import Callable

import httpx2

from memjudge.domain.addresses import host_of, is_loopback
from memjudge.domain.job import StopReason
from memjudge.llm.failures import FatalModelError


def http_client(url: str, make: Callable[..., httpx2.Client], **options: object) -> httpx2.Client:
    """Left to itself, httpx2 sends even a request for this machine to HTTP_PROXY."""
    # Made here, so that SSL_CERT_FILE counts even where the rest of the environment does not.
    certificates = httpx2.create_ssl_context()
    try:
        return make(
            verify=certificates,
            trust_env=not is_loopback(host_of(url)),
            # A redirect would carry the transcript to a host that the user did not name.
            follow_redirects=False,
            **options,
        )
    except (ImportError, ValueError, httpx2.InvalidURL):  # Its words could repeat the proxy's password.
        raise FatalModelError(StopReason(cause="bad_proxy", values={"url": url})) from None
