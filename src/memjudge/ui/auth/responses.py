"""The responses of signing in: redirects, refusals, and its own pages."""

import re
from urllib.parse import quote

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp
from starlette.websockets import WebSocketClose

from memjudge.text import Language, Text
from memjudge.ui.app.assets import static_path
from memjudge.ui.app.templating import html, styles
from memjudge.ui.auth.middleware import PAGE, PREFIX, is_for_api

POLICY_VIOLATION = 1008
_NOT_CACHED = {"Cache-Control": "no-store"}
_VIEW = re.compile(r"(?!sign-|oauth2callback)[\w-]*(\?[!-~]*)?", re.ASCII)


def language_of(asked: HTTPConnection) -> Language:
    chosen = asked.query_params.get("lang") or asked.cookies.get("memjudge_lang")
    return Language.of_locale(chosen or asked.headers.get("accept-language"))


def is_page(asked: HTTPConnection) -> bool:
    return asked.scope["type"] == "http" and bool(PAGE.fullmatch(asked.scope["path"]))


def view_of(asked: HTTPConnection) -> str:
    """The page and its filters, without the slash before them."""
    query = quote(asked.scope["query_string"], safe="%&=+")
    return str(asked.scope["path"][1:]) + (f"?{query}" if query else "")


def own_view(view: str | None) -> str:
    """One of the dashboard's pages, or else its first: never another site."""
    return view if view and _VIEW.fullmatch(view) else ""


def redirect(view: str) -> Response:
    """Relative, as a proxy may serve the dashboard under a path."""
    return RedirectResponse(f"./{view}", 303, _NOT_CACHED)


def page(asked: HTTPConnection, template: str, status: int, /, **values: object) -> Response:
    common = {"css": styles("base", "auth"), "static": f"{PREFIX}/{static_path()}"}
    return HTMLResponse(html(template, language_of(asked), **common, **values), status, _NOT_CACHED)


def refusal(asked: HTTPConnection, status: int, why: Text) -> ASGIApp:
    if asked.scope["type"] == "websocket":
        return WebSocketClose(POLICY_VIOLATION)
    if is_for_api(asked.scope):
        error = {"code": "forbidden", "message": why.render(language_of(asked)), "line": None}
        return JSONResponse({"error": error}, status, _NOT_CACHED)
    if is_page(asked):
        return page(asked, "auth/page", status, problem=why)
    return JSONResponse({"error": why.render(language_of(asked))}, status, _NOT_CACHED)
