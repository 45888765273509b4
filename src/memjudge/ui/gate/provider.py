"""OIDC, by the routes behind `st.login`.

Calling `st.login` itself would need a socket for people who are not signed in. And the cookie that Streamlit
makes cannot be revoked, so it never leaves the server: it is exchanged for a session of our own.
"""

import json
import secrets
from datetime import timedelta
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Scope
from streamlit.auth_util import get_cookie_with_chunks
from streamlit.user_info import generate_login_redirect_url
from streamlit.web.server.starlette.starlette_app_utils import decode_signed_value
from streamlit.web.server.starlette.starlette_server_config import SESSION_COOKIE_NAME, USER_COOKIE_NAME

from memjudge.errors import Forbidden
from memjudge.text import Text
from memjudge.ui.gate import answers
from memjudge.ui.gate.signing_in import SigningIn
from memjudge.workflows.accounts.provider import Claims, sign_in_with
from memjudge.workflows.workspace import Workspace

LOGIN, CALLBACK = "/sign-in-provider", "/oauth2callback"
_TIME_TO_SIGN_IN = timedelta(hours=1)


class Provider:
    def __init__(self, workspace: Workspace, signing: SigningIn) -> None:
        self._workspace, self._signing = workspace, signing
        settings, self._key = workspace.settings, secrets.token_urlsafe(32)
        self._failed = Text("access_error.oidc_failed", issuer=settings.oidc_issuer)
        auth: dict[str, Any] = {
            "redirect_uri": settings.address() + CALLBACK,
            "cookie_secret": self._key,
            "client_id": settings.oidc_client_id,
            "client_secret": settings.oidc_client_secret.get_secret_value(),
            "server_metadata_url": f"{settings.oidc_issuer.rstrip('/')}/.well-known/openid-configuration",
            "client_kwargs": {"scope": settings.oidc_scope},
        }
        st.secrets.merge_programmatic_secrets({"auth": auth})

    async def begin(self, app: ASGIApp, request: Request) -> Response:
        view = answers.own_view(request.query_params.get("next"))
        url = urlsplit(generate_login_redirect_url("default"))
        scope = {**request.scope, "path": url.path, "query_string": url.query.encode()}
        answered = await _headers_from(app, request, scope)
        if "location" not in answered:
            return await self._signing.form(request, view, 502, self._failed)
        response = RedirectResponse(answered["location"], 303)
        for cookie in answered.getlist("set-cookie"):
            response.headers.append("set-cookie", cookie)
        self._signing.keep(request, response, "next", quote(view, safe=""), _TIME_TO_SIGN_IN)
        return response

    async def finish(self, app: ASGIApp, request: Request) -> Response:
        view = answers.own_view(unquote(self._signing.cookie(request, "next") or ""))
        try:
            claims = self._claims(await _headers_from(app, request, request.scope))
            secret = await run_in_threadpool(sign_in_with, self._workspace, claims)
        except Forbidden as error:
            return await self._signing.form(request, view, 403, error.text)
        response = await self._signing.enter(request, secret, view)
        self._signing.keep(request, response, "next", "", timedelta())
        response.delete_cookie(SESSION_COOKIE_NAME)
        return response

    def _claims(self, answered: Headers) -> Claims:
        cookies = SimpleCookie()
        for cookie in answered.getlist("set-cookie"):
            cookies.load(cookie)

        def unsigned(name: str) -> bytes | None:
            value = cookies[name].value if name in cookies else None
            return decode_signed_value(self._key, name, value.encode("latin-1")) if value else None

        if not (found := get_cookie_with_chunks(unsigned, USER_COOKIE_NAME)):
            raise Forbidden(self._failed)
        claims: Claims = json.loads(found)
        return claims


async def _headers_from(app: ASGIApp, request: Request, scope: Scope) -> Headers:
    sent: list[Message] = []

    async def keep(message: Message) -> None:
        sent.append(message)

    await app(scope, request.receive, keep)
    return Headers(raw=sent[0]["headers"])
