"""The route that sends an export which may be too large to keep in memory."""

import tempfile
import threading
from dataclasses import replace
from functools import partial
from typing import BinaryIO
from urllib.parse import quote

from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse

from memjudge.domain.selection import Selection
from memjudge.errors import Forbidden, StorageError, UserError
from memjudge.text import Language
from memjudge.ui.app.links import selection_among
from memjudge.ui.auth.authenticator import acting
from memjudge.ui.auth.responses import language_of
from memjudge.ui.exporting.menu import KINDS, file_name
from memjudge.workflows.workspace import Workspace

_one_at_a_time = threading.Lock()


async def download(request: Request) -> Response:
    """By way of a file, so that a slow browser holds no transaction open."""
    own, asked, kind = acting(request), request.query_params, request.path_params["kind"]
    if asked.get("workspace") != own.id or kind not in KINDS:  # Another site cannot know the id.
        return Response(status_code=403)
    selection = replace(selection_among(asked.multi_items()), every_run="retests" in asked)
    language = language_of(request)
    out = tempfile.TemporaryFile()  # noqa: SIM115
    try:
        await run_in_threadpool(_write, own, selection, kind, language, out)
    except UserError as error:
        out.close()
        status = 503 if isinstance(error, StorageError) else 403 if isinstance(error, Forbidden) else 400
        return PlainTextResponse(error.text.render(language), status)
    headers = {
        "Content-Disposition": f"attachment; filename*=utf-8''{quote(file_name(selection, kind))}",
        "Content-Length": str(out.tell()),
    }
    out.seek(0)
    parts = iter(partial(out.read, 2**20), b"")
    return StreamingResponse(parts, 200, headers, "application/octet-stream", BackgroundTask(out.close))


def _write(own: Workspace, selection: Selection, kind: str, language: Language, out: BinaryIO) -> None:
    from memjudge.workflows.exporting.trials import write_export

    with _one_at_a_time:
        write_export(own, selection, out, kind, language)
