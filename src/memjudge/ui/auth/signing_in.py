"""The sign-in page, and signing out."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from urllib.parse import parse_qsl, urlencode

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from memjudge.domain.addresses import host_of
from memjudge.errors import InputError
from memjudge.text import Text
from memjudge.ui.auth import responses
from memjudge.ui.auth.allowed_hosts import AllowedHosts
from memjudge.ui.auth.cookies import Kind, cookie_name, set_cookie
from memjudge.workflows.admin.accounts import passwords, sessions
from memjudge.workflows.admin.accounts.guessing import BY_BROWSER, TooManyGuesses
from memjudge.workflows.workspace import Workspace

_LONGEST_FORM = 16_000


class PasswordSignIn:
    def __init__(self, workspace: Workspace, places: AllowedHosts) -> None:
        self._workspace, self._places = workspace, places
        self._lasting = workspace.settings.session_length
        # Those who wait for a hash must not take the threads that verdicts need.
        self._threads = ThreadPoolExecutor(passwords.AT_ONCE, "memjudge-sign-in")

    async def ask(self, request: Request) -> Response:
        view = responses.own_view(request.query_params.get("next"))
        if not await run_in_threadpool(sessions.needs_sign_in, self._workspace):
            return responses.redirect(view)
        return await self.form(request, view)

    async def submit(self, request: Request) -> Response:
        view, fields = responses.own_view(request.query_params.get("next")), await _fields(request)
        name, address = fields.get("name", ""), request.client.host if request.client else ""
        browser = self.cookie(request, "browser") or secrets.token_urlsafe(16)
        given = name, fields.get("password", ""), address, browser
        try:
            secret = await asyncio.wrap_future(
                self._threads.submit(sessions.sign_in, self._workspace, *given)
            )
        except TooManyGuesses as error:
            response = await self.form(request, view, 429, error.text, name)
            response.headers["Retry-After"] = str(error.seconds)
            return response
        except InputError as error:
            return await self.form(request, view, 401, error.text, name)
        response = await self.enter(request, secret, view)
        self.keep(request, response, "browser", browser, BY_BROWSER.remembered)
        return response

    async def enter(self, request: Request, secret: str, view: str) -> Response:
        """Whoever was signed in on this browser no longer is, in its other tabs too."""
        await self._end_session(request)
        response = responses.redirect(view)
        self.keep(request, response, "session", secret, self._lasting)
        return response

    async def leave(self, request: Request) -> Response:
        await self._end_session(request)
        response = responses.redirect("sign-in")
        self.keep(request, response, "session", "", timedelta())
        return response

    async def form(
        self, request: Request, view: str, status: int = 200, problem: Text | None = None, name: str = ""
    ) -> Response:
        settings = self._workspace.settings
        values = {
            "query": urlencode({"next": view}),
            "provider": host_of(settings.oidc_issuer),
            "root": settings.address(),
            "has_passwords": await run_in_threadpool(sessions.has_passwords, self._workspace),
        }
        return responses.page(request, "auth/sign_in", status, problem=problem, name=name, **values)

    def cookie(self, request: Request, kind: Kind) -> str | None:
        return request.cookies.get(cookie_name(self._workspace, kind))

    def keep(self, request: Request, response: Response, kind: Kind, value: str, lasting: timedelta) -> None:
        name = cookie_name(self._workspace, kind)
        set_cookie(response, name, value, lasting, secure=self._places.is_secure(request))

    async def _end_session(self, request: Request) -> None:
        if secret := self.cookie(request, "session"):
            await run_in_threadpool(sessions.sign_out, self._workspace, secret)


async def _fields(request: Request) -> dict[str, str]:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > _LONGEST_FORM:
            return {}
    return dict(parse_qsl(body.decode(errors="replace")))
