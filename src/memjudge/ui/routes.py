"""The HTTP routes behind the review screen. They are private to it, and may change in any release.

Verdicts travel here and not over Streamlit's socket, so that each is acknowledged once it is on disk, and
can be sent again after the session that showed it is gone.
"""

import logging
import mimetypes
from typing import Any

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles

from memjudge.domain.verdict import Source
from memjudge.errors import InputError, StorageError
from memjudge.formats.validation import explain
from memjudge.text import Language, Text
from memjudge.ui.assets import STATIC, static_path
from memjudge.ui.render import html
from memjudge.ui.session import workspace
from memjudge.ui.turns import turns_of
from memjudge.workflows.replay import replay
from memjudge.workflows.review import Decided, record

_log = logging.getLogger(__name__)
# Windows can register .js as plain text, which browsers refuse to run as a module.
mimetypes.add_type("text/javascript", ".js")
_NOT_CACHED = {"Cache-Control": "no-store"}


def _card(pk: int, language: Language) -> dict[str, Any] | None:
    try:
        shown = replay(workspace(), pk)
        if shown is None:
            return None
        return {
            "html": html("card", language, r=shown, turns=turns_of(shown)),
            "case_version": shown.stored.case_version,
            "reviewers": {v.by or "": v.failure_kind for v in shown.standing if v.source is Source.HUMAN},
            "automatic": shown.decision.automatic,
            "disputes": [{"pk": d.pk, "trial": d.trial, "retracts": d.verdict.id} for d in shown.disputes],
        }
    except StorageError:
        raise
    except Exception:  # One trial that cannot be shown must not stop the queue; the deck names it.
        _log.exception("Trial %s cannot be shown", pk)
        return None


def _save(entry: object, language: Language) -> dict[str, Any]:
    try:
        record(workspace(), Decided.model_validate(entry))
    except ValidationError as error:
        return {"refused": Text("error.option", cause=explain(error, entry)[1]).render(language)}
    except InputError as error:
        return {"refused": error.text.render(language)}
    return {"saved": True}


async def _answer(request: Request) -> Response:
    # Another site cannot learn the id or set the header. A verdict meant for another workspace waits.
    if request.headers.get("x-memjudge-workspace") != workspace().id:
        return JSONResponse({}, 403)
    language = Language.of_locale(request.query_params.get("lang"))
    try:
        if request.method == "POST":
            return JSONResponse(await run_in_threadpool(_save, await request.json(), language))
        card = await run_in_threadpool(_card, request.path_params["pk"], language)
        return JSONResponse(card or {"unshowable": True}, headers=_NOT_CACHED)
    except StorageError as error:
        return JSONResponse({"error": error.text.render(language)}, 503)
    except ValueError:
        return JSONResponse({}, 400)


ROUTER = Router(
    [
        Route("/trials/{pk:int}", _answer),
        Route("/verdicts", _answer, methods=["POST"]),
        Mount(f"/{static_path()}", StaticFiles(directory=STATIC)),
    ]
)
