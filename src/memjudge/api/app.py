"""The API's FastAPI application: its routes, its errors and its description."""

from asyncio import Semaphore
from collections.abc import Callable

from fastapi import FastAPI, Response
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from memjudge.api import posting, reading
from memjudge.api.callers import Caller
from memjudge.api.models import HealthJson
from memjudge.api.problems import HANDLERS
from memjudge.errors import UserError
from memjudge.workflows.admin.health import is_well
from memjudge.workflows.workspace import Workspace

_PREFIX = "/api/v1"


def application(get_workspace: Callable[[], Workspace]) -> ASGIApp:
    """It routes on whole paths: `/api/v1/…` and `/healthz`. `get_workspace` may block."""
    app = FastAPI(
        title="memjudge",
        version="1",
        openapi_url=None,
        redirect_slashes=False,
        exception_handlers=dict(HANDLERS),
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.get_workspace = get_workspace
    app.state.readers = Semaphore(reading.AT_ONCE)
    app.state.imports = posting.ImportQueue()
    app.include_router(posting.router, prefix=_PREFIX)
    app.include_router(reading.router, prefix=_PREFIX)

    @app.get(f"{_PREFIX}/openapi.json", include_in_schema=False)
    def description(_: Caller) -> Response:
        return JSONResponse(app.openapi())

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", response_model=HealthJson, responses={503: {"model": HealthJson}})
    def health() -> Response:
        """Whether the database answers. Needs no token."""
        try:
            well = is_well(get_workspace())
        except UserError:
            well = False
        status = {"status": "ok" if well else "unavailable"}
        return JSONResponse(status, 200 if well else 503, {"Cache-Control": "no-store"})

    return app
