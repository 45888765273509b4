"""The route that imports trials."""

from asyncio import Lock
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from memjudge.api import bodies, models, parameters
from memjudge.api.callers import Caller, translator_for
from memjudge.api.problems import HttpRefusal, failures
from memjudge.domain.access import UserRole
from memjudge.errors import InputError, StorageError
from memjudge.text import Text, Translator
from memjudge.workflows.exporting.json_answers import imported_json
from memjudge.workflows.importing import posting
from memjudge.workflows.importing.errors import RunTaken
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.workspace import Workspace

MOST_IN_LINE = 32
_NOT_JSON = ("invalid.json", "invalid.json_key", "invalid.cut_off", "invalid.encoding")
_RECORD = {
    "type": "object",
    "description": "A record of the trial file. It needs `case`, and `messages` or `error`.",
    "required": ["case"],
    "anyOf": [{"required": [name]} for name in ("messages", "error", "labels_only")],
    "properties": {
        **{name: {"type": "string"} for name in ("case", "id", "run", "agent", "time", "error")},
        **{name: {"type": "array", "items": {"type": "object"}} for name in ("messages", "verdicts")},
        **{name: {"type": "object"} for name in ("config", "tags", "memory")},
        "repeat": {"type": "integer", "minimum": 0},
    },
    "examples": [{"case": "C3-SU-01", "id": "t-1", "messages": [{"role": "assistant", "content": "好的"}]}],
}
_BODY = {
    "required": True,
    "content": {
        "application/json": {
            "schema": {"anyOf": [{"type": "array", "items": _RECORD, "minItems": 1}, _RECORD]}
        },
        "application/x-ndjson": {"schema": {"type": "string", "description": "One record a line."}},
    },
}

router = APIRouter()


class ImportQueue:
    """Has requests import one at a time. The others wait with their bodies on disk, and no thread."""

    def __init__(self) -> None:
        self.turn = Lock()
        self._length = 0

    @asynccontextmanager
    async def place(self) -> AsyncIterator[Path]:
        """Gives a path for the body."""
        if self._length >= MOST_IN_LINE:
            raise HttpRefusal(503, Text("api.busy", n=MOST_IN_LINE))
        self._length += 1
        try:
            folder = await run_in_threadpool(TemporaryDirectory, prefix="memjudge-")
            try:
                yield Path(folder.name, "body")
            finally:
                await run_in_threadpool(folder.cleanup)
        except OSError as error:
            raise StorageError(Text("api.no_room", cause=error.strerror)) from error
        finally:
            self._length -= 1


@router.post(
    "/trials",
    response_model=models.ImportJson,
    responses=failures(400, 403, 409, 413, 415),
    openapi_extra={"requestBody": _BODY},
)
async def post_trials(
    request: Request,
    workspace: Caller,
    query: Annotated[parameters.PostQuery, Query()],
    key: parameters.IdempotencyKey = None,
) -> Response:
    """Imports the records, whole or not at all. One with a known id adds only its new verdicts."""
    # The import checks this too, but only once the body has arrived.
    await run_in_threadpool(workspace.database.require, UserRole.REVIEWER)
    bodies.check_headers(request)
    line: ImportQueue = request.app.state.imports
    async with line.place() as path:
        await bodies.receive(request, path)
        async with line.turn:
            return await run_in_threadpool(_import, workspace, path, query, key, translator_for(request))


def _import(
    workspace: Workspace, path: Path, query: parameters.PostQuery, key: str | None, t: Translator
) -> Response:
    try:
        options = ImportOptions.of(**query.model_dump())
        return JSONResponse(
            imported_json(posting.post_trials(workspace, bodies.unpacked(path), options, key), t)
        )
    except RunTaken as taken:
        raise HttpRefusal(409, Text("api.taken", **taken.text.values)) from taken
    except InputError as error:
        raise _refusal(error.text) from error


def _refusal(text: Text) -> HttpRefusal:
    """An import's words, without a command's flags."""
    if text.key in ("error.empty_file", "error.not_text"):
        return HttpRefusal(400, Text("api.no_records"))
    if text.key in ("error.other_agent", "error.not_a_retest", "error.a_retest"):
        return HttpRefusal(409, Text(f"api.{text.key.removeprefix('error.')}", **text.values))
    if text.key == "records.same_id" and isinstance(plain := text.values["message"], Text):
        return HttpRefusal(422, plain)
    cause = text.values.get("cause")
    status = 400 if isinstance(cause, Text) and cause.key in _NOT_JSON else 422
    return HttpRefusal(
        status, Text("api.bad_record", **text.values) if text.key == "error.bad_record" else text
    )
