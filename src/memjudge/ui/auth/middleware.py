"""The first check of each request. It needs no workspace, and so answers while the product is loading."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from memjudge.domain.addresses import host_of, is_loopback
from memjudge.ui.app import streamlit_internals

PREFIX = "_deck"
PAGE = re.compile(r"/[\w-]*", re.ASCII)
ASSETS = ("/static/", f"/{PREFIX}/static-", "/favicon.")
"""The same for every workspace."""
HEALTH = ("/healthz", streamlit_internals.HEALTH)
"""Open under any host name, for load balancers. They say only whether the server is well."""

_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'self'",
    "X-Frame-Options": "SAMEORIGIN",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
# Its answer waits for the workspace. If that wants a sign-in, the reload is led to it.
_ASK_AGAIN = f'<script>fetch("{PREFIX}/session").then((r) => r.ok || location.reload())</script></head>'

Admit = Callable[[ASGIApp, Scope, Receive, Send], Awaitable[None]]


def is_for_api(scope: Scope) -> bool:
    path: str = scope["path"] if scope["type"] == "http" else ""
    return path.startswith("/api/") or path == "/healthz"


class AuthMiddleware:
    """Checks each request's host and origin, and hands it to the `Authenticator` once that is loaded."""

    def __init__(
        self, app: ASGIApp, api: ASGIApp, load: Callable[[], Admit], is_ready: Callable[[], bool]
    ) -> None:
        self._app, self._api, self._load, self._is_ready = app, api, load, is_ready
        self._admit: Admit | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        send = partial(_with_headers, send, scope["path"])
        # The API's requests need no session, so they never reach Streamlit.
        app = self._api if is_for_api(scope) else self._app
        if answer := self._at_once(app, HTTPConnection(scope)):
            return await answer(scope, receive, send)
        self._admit = self._admit or await run_in_threadpool(self._load)
        return await self._admit(app, scope, receive, send)

    def _at_once(self, app: ASGIApp, asked: HTTPConnection) -> ASGIApp | None:
        path, method = asked.scope["path"], asked.scope.get("method")
        if method not in ("GET", "HEAD"):
            return None
        is_local = is_loopback(host_of(asked.headers.get("host", "")))
        if path in HEALTH or (is_local and path.startswith(ASSETS)):
            return app
        is_opening = method == "HEAD" or asked.headers.get("sec-fetch-dest") == "document"
        if is_local and is_opening and PAGE.fullmatch(path) and not self._is_ready():
            # Streamlit's empty page, so that the browser loads its scripts meanwhile.
            empty = streamlit_internals.empty_page()
            return HTMLResponse(empty.replace("</head>", _ASK_AGAIN), headers={"Cache-Control": "no-store"})
        return None


async def _with_headers(send: Send, path: str, message: Message) -> None:
    if message["type"] == "http.response.start":
        headers = MutableHeaders(scope=message)
        for name, value in _HEADERS.items():
            headers.setdefault(name, value)
        if path.startswith("/media/"):
            headers["Cache-Control"] = "no-store"
    await send(message)
