"""The routes that read. Any token may use them."""

from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic_core import to_json

from memjudge.api import models, parameters
from memjudge.api.callers import Caller
from memjudge.api.problems import HttpRefusal, failures
from memjudge.text import Text
from memjudge.workflows.exporting import paging
from memjudge.workflows.exporting.json_answers import report_json, run_json
from memjudge.workflows.reporting.requested_report import asked_report
from memjudge.workflows.reporting.run_grids import outside_audits
from memjudge.workflows.review.leases import VerdictsSeen, note_verdicts_seen
from memjudge.workflows.workspace import Workspace

AT_ONCE = 3
"""The rest wait without a thread, so that scripts cannot crowd out reviewers or fill the memory."""


async def _turn(request: Request, _: Caller) -> AsyncIterator[None]:
    async with request.app.state.readers:
        yield


router = APIRouter(dependencies=[Depends(_turn, scope="function")], responses=failures(403))


@router.get("/runs", response_model=models.RunPage)
def list_runs(workspace: Caller, query: Annotated[parameters.RunsQuery, Query()]) -> Response:
    """The runs that are not archived, in the order in which they were added."""
    return _page(paging.page_of_runs(workspace, query.agent, query.after, query.limit))


@router.get("/runs/{name:path}", response_model=models.RunJson, responses=failures(404))
def get_run(workspace: Caller, name: parameters.Name) -> Response:
    """One run. Its figures are in the report."""
    if not (run := paging.shown_run(workspace, name)):
        raise HttpRefusal(404, Text("api.no_run", name=name))
    return _json(to_json(run_json(run)))


@router.get("/trials", response_model=models.TrialPage)
def list_trials(workspace: Caller, query: Annotated[parameters.TrialsQuery, Query()]) -> Response:
    """An export's records, in the order in which they were added."""
    _reveal(workspace, query)
    return _page(paging.page_of_trials(workspace, query.selection, query.after, query.limit))


@router.get("/verdicts", response_model=models.VerdictPage)
def list_verdicts(workspace: Caller, query: Annotated[parameters.VerdictsQuery, Query()]) -> Response:
    """Verdicts in the order in which they arrived. The last page's `next` leads to those given later."""
    _reveal(workspace, query)
    only = query.model_dump(include={"source", "by", "trial"}, exclude_none=True)
    return _page(paging.page_of_verdicts(workspace, query.selection, only, query.after, query.limit))


@router.get("/report", response_model=models.ReportJson)
def get_report(workspace: Caller, query: Annotated[parameters.ReportQuery, Query()]) -> Response:
    """Pass rates with their counts and 95% intervals."""
    _reveal(workspace, query)
    figures, keys, rates, by_run = asked_report(workspace, query.selection, query.by)
    return _json(to_json(report_json(figures, keys, rates, by_run.values())))


def _reveal(
    workspace: Workspace, query: parameters.TrialsQuery | parameters.VerdictsQuery | parameters.ReportQuery
) -> None:
    if query.reveal and (actor := workspace.database.actor):
        _, hidden = outside_audits(workspace, replace(query.selection, every_run=True))
        note_verdicts_seen(workspace, VerdictsSeen(by=actor.name, pks=tuple(one.pk for one in hidden)))


def _page(page: paging.JsonPage) -> Response:
    rest = to_json({"next": str(page.last), "more": page.more, "waiting": page.waiting})
    return _json(b'{"items":[%b],%b' % (b",".join(page.items), rest[1:]))


def _json(body: bytes) -> Response:
    """Made on the route's thread, where FastAPI's own encoding would hold up the event loop."""
    return Response(body, media_type="application/json", headers={"Cache-Control": "no-store"})
