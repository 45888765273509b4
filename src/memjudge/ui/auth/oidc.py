"""Signing in through an OpenID Connect provider, with Authlib."""

import logging
import secrets
from datetime import timedelta
from typing import Any

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth
from itsdangerous import BadData, URLSafeTimedSerializer
from joserfc.errors import JoseError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from memjudge.errors import Forbidden
from memjudge.text import Text
from memjudge.ui.auth import responses
from memjudge.ui.auth.signing_in import PasswordSignIn
from memjudge.workflows.admin.accounts.oidc import Claims, sign_in_with
from memjudge.workflows.workspace import Workspace

LOGIN, CALLBACK = "/sign-in-provider", "/oauth2callback"
_TIME_TO_SIGN_IN = timedelta(hours=1)
# A provider that is down or set up wrongly may also answer with what is not JSON, or lacks a field.
_FAILURES = (AuthlibBaseError, JoseError, httpx2.HTTPError, ValueError, KeyError, RuntimeError)
_log = logging.getLogger(__name__)


class OidcSignIn:
    """The two routes of signing in.

    Between them, a signed cookie holds the state, the nonce and the verifier.
    """

    def __init__(self, workspace: Workspace, signing: PasswordSignIn) -> None:
        self._workspace, self._signing, settings = workspace, signing, workspace.settings
        self._cookies = URLSafeTimedSerializer(secrets.token_urlsafe(32))
        self._failed = Text("access_error.oidc_failed", issuer=settings.oidc_issuer)
        self._client: Any = OAuth().register(
            "provider",
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret.get_secret_value(),
            server_metadata_url=f"{settings.oidc_issuer.rstrip('/')}/.well-known/openid-configuration",
            client_kwargs={"scope": settings.oidc_scope, "code_challenge_method": "S256"},
        )

    async def begin(self, request: Request) -> Response:
        view, callback = (
            responses.own_view(request.query_params.get("next")),
            self._workspace.settings.address() + CALLBACK,
        )
        request.scope["session"] = {"next": view}
        try:
            response: Response = await self._client.authorize_redirect(
                request, callback, prompt="select_account"
            )
        except _FAILURES as error:
            _log.warning("The OIDC provider could not be reached: %r", error)
            return await self._signing.form(request, view, 502, self._failed)
        self._signing.keep(
            request, response, "next", self._cookies.dumps(dict(request.session)), _TIME_TO_SIGN_IN
        )
        return response

    async def finish(self, request: Request) -> Response:
        try:
            cookie = self._signing.cookie(request, "next") or ""
            request.scope["session"] = self._cookies.loads(cookie, int(_TIME_TO_SIGN_IN.total_seconds()))
        except BadData:
            request.scope["session"] = {}
        view = responses.own_view(request.session.get("next"))
        try:
            secret = await run_in_threadpool(sign_in_with, self._workspace, await self._claims(request))
        except Forbidden as error:
            return await self._signing.form(request, view, 403, error.text)
        response = await self._signing.enter(request, secret, view)
        self._signing.keep(request, response, "next", "", timedelta())
        return response

    async def _claims(self, request: Request) -> Claims:
        """The ID token's, with what only the UserInfo endpoint tells, as Okta's does `email_verified`."""
        try:
            token = await self._client.authorize_access_token(request)
            claims = dict(token["userinfo"])
        except _FAILURES as error:
            _log.warning("The OIDC provider's answer was refused: %r", error)
            raise Forbidden(self._failed) from None
        if "userinfo_endpoint" not in await self._client.load_server_metadata():
            return claims
        try:
            more = dict(await self._client.userinfo(token=token))
        except _FAILURES as error:  # The token alone may be enough, and grants no more than it says.
            _log.warning("The OIDC provider's UserInfo could not be read: %r", error)
            return claims
        if claims.get("email") not in (None, more.get("email")):
            more.pop("email_verified", None)  # It is about another address.
        return more | claims
