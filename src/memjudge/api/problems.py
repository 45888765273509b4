"""Every failure as one shape of JSON, in the caller's language."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from memjudge.api.callers import translator_for
from memjudge.api.models import FailureJson
from memjudge.domain.queue import Blinded
from memjudge.errors import Forbidden, StorageError, UserError
from memjudge.text import Text
from memjudge.workflows.admin.tokens import BadToken

_CODES = {
    400: "malformed",
    401: "unauthorized",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    409: "conflict",
    413: "too_large",
    415: "unsupported_media_type",
    422: "invalid",
    500: "internal",
    503: "unavailable",
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "5"}}
_METHODS = ("GET", "POST")

log = logging.getLogger("memjudge.api")


class HttpRefusal(UserError):
    """An error for the caller that names its own HTTP status."""

    def __init__(self, status: int, text: Text) -> None:
        super().__init__(text)
        self.status = status


def failures(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For a route's description. Any route may also give 401, 422 or 503."""
    return {
        status: {"model": FailureJson, "description": f"`{_CODES[status]}`"}
        for status in sorted({*statuses, 401, 422, 503})
    }


def _answer(request: Request, status: int, text: Text, headers: Mapping[str, str] | None = None) -> Response:
    error = {"code": _CODES[status], "message": translator_for(request)(text), "line": _line_of(text)}
    return JSONResponse({"error": error}, status, headers or _HEADERS.get(status))


def _line_of(text: Text) -> int | None:
    if isinstance(line := text.values.get("line"), int):
        return line
    inner = (_line_of(value) for value in text.values.values() if isinstance(value, Text))
    return next(filter(None, inner), None)


def _of_user(request: Request, error: UserError) -> Response:
    if isinstance(error, StorageError):
        # Its words name the database, and the caller may have no token.
        log.error("%s", error)
        return _answer(request, 503, Text("api.unavailable"))
    if isinstance(error, Blinded):
        return _answer(request, 403, Text("api.blinded", cause=error.text))
    if isinstance(error, Forbidden):
        return _answer(request, 401 if isinstance(error, BadToken) else 403, error.text)
    return _answer(request, error.status if isinstance(error, HttpRefusal) else 422, error.text)


def _of_parameter(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    name = str(first["loc"][1])
    if first["type"] == "extra_forbidden":
        return _answer(request, 422, Text("api.unknown_parameter", name=name[:100]))
    wanted = name if name in ("limit", "cursor", "where", "source") else "name"
    wanted = "switch" if first["type"].startswith("bool") else wanted
    details = {"name": name, "value": str(first["input"])[:100], "wanted": Text(f"api.wants_{wanted}")}
    return _answer(request, 422, Text("api.bad_parameter", **details))


def _of_routing(request: Request, error: HTTPException) -> Response:
    path = request.scope["path"][:200]
    if error.status_code != 405:
        return _answer(request, 404, Text("api.no_route", path=path))
    # The router's own header names the methods of only the path's first route.
    described = request.app.openapi()["paths"].get(path, {"get": None})
    allowed = ", ".join(method for method in _METHODS if method.lower() in described)
    text = Text("api.wrong_method", path=path, method=request.method, allowed=allowed)
    return _answer(request, 405, text, {"Allow": allowed})


def _of_fault(request: Request, _: Exception) -> Response:
    """The server then logs the traceback."""
    return _answer(request, 500, Text("api.fault"))


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Any]] = {
    UserError: _of_user,
    RequestValidationError: _of_parameter,
    HTTPException: _of_routing,
    Exception: _of_fault,
}
