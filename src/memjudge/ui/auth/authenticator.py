"""Lets a request through as its account, leads it to the sign-in page, or refuses it."""

import logging
from functools import partial
from urllib.parse import unquote, urlencode

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from memjudge.domain.access import UserRole
from memjudge.errors import Forbidden, StorageError, UserError
from memjudge.text import Language, Text
from memjudge.ui.app.session import opened
from memjudge.ui.app.streamlit_internals import UPLOADS
from memjudge.ui.auth import responses
from memjudge.ui.auth.allowed_hosts import AllowedHosts, is_from_this_computer
from memjudge.ui.auth.cookies import cookie_name
from memjudge.ui.auth.middleware import ASSETS, is_for_api
from memjudge.ui.auth.oidc import CALLBACK, LOGIN, OidcSignIn
from memjudge.ui.auth.signing_in import PasswordSignIn
from memjudge.ui.auth.sockets import watched
from memjudge.workflows.admin.accounts.oidc import check_provider
from memjudge.workflows.admin.accounts.sessions import SignedOut, exposure, visitor
from memjudge.workflows.workspace import Workspace

_log = logging.getLogger(__name__)
_ACTING = "memjudge.acting"


def acting(request: Request) -> Workspace:
    """As the account that `Authenticator` found for this request."""
    workspace: Workspace = request.scope[_ACTING]
    return workspace


class Authenticator:
    def __init__(self) -> None:
        """Raises if a setting is wrong."""
        self._workspace = workspace = opened()
        check_provider(workspace.settings)
        bound = st.get_option("server.address") or "0.0.0.0"
        self._exposure = exposure(workspace, bound)
        self._places = AllowedHosts(workspace.settings, bound)
        self._cookie = cookie_name(workspace)
        self._signing = PasswordSignIn(workspace, self._places)
        self._provider = OidcSignIn(workspace, self._signing) if workspace.settings.oidc_issuer else None

    async def admit(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        asked = Request(scope, receive) if scope["type"] == "http" else HTTPConnection(scope)
        try:
            answer = await self._answer(app, asked)
        except SignedOut as error:
            if responses.is_page(asked):
                view = responses.view_of(asked)
                answer = responses.redirect(f"sign-in?{urlencode({'next': view})}" if view else "sign-in")
            else:
                answer = responses.refusal(asked, 401, error.text)
        except StorageError as error:  # It may be a stranger who asks, so only the log has the address.
            _log.warning("%s", error.text.render(Language.EN))
            hidden = {"database": "memjudge", "cause": Text("access_error.see_log")}
            answer = responses.refusal(asked, 503, Text(error.text.key, **{**error.text.values, **hidden}))
        except UserError as error:
            answer = responses.refusal(asked, 403, error.text)
        await answer(scope, receive, send)

    async def _answer(self, app: ASGIApp, asked: HTTPConnection) -> ASGIApp:
        if why := self._places.refusal(asked):
            raise Forbidden(why)
        if isinstance(asked, Request) and (own := await self._without_session(app, asked)):
            return own
        check = partial(self._acting, asked)
        asked.scope[_ACTING] = await run_in_threadpool(check)
        return app if isinstance(asked, Request) else partial(watched, app, check)

    async def _without_session(self, app: ASGIApp, request: Request) -> ASGIApp | None:
        path, method = request.scope["path"], request.method
        if is_for_api(request.scope) or (path.startswith(ASSETS) and method in ("GET", "HEAD")):
            return app
        if path == "/sign-in":
            return await (self._signing.submit if method == "POST" else self._signing.ask)(request)
        if path == "/sign-out" and method == "POST":
            return await self._signing.leave(request)
        if self._provider and method == "GET" and path in (LOGIN, CALLBACK):
            return await (self._provider.begin if path == LOGIN else self._provider.finish)(request)
        return None

    def _acting(self, asked: HTTPConnection) -> Workspace:
        if actor := visitor(self._workspace, asked.cookies.get(self._cookie)):
            own = self._workspace.acting_as(lambda: actor)
            if asked.scope["path"].startswith(UPLOADS):  # Streamlit would keep the file in memory.
                own.database.require(UserRole.REVIEWER)
            return own
        if self._exposure or not is_from_this_computer(asked):
            raise Forbidden(self._exposure or Text("access_error.open_proxy"))
        name = self._workspace.settings.reviewer or unquote(asked.cookies.get("memjudge_reviewer", ""))
        return self._workspace.visited_by("".join(filter(str.isprintable, name)))
