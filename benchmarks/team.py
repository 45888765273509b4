"""A team at work in a generated workspace: its accounts, findings and queues, and its requests."""

import json
import random
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from uuid import uuid4

from memjudge.domain.queue import Queue, QueueKind
from memjudge.domain.selection import Selection
from memjudge.domain.trial import TrialRef
from memjudge.store import trials
from memjudge.ui.auth.cookies import cookie_name
from memjudge.workflows.admin.accounts.sessions import begin_session, needs_sign_in
from memjudge.workflows.findings.editing import open_finding
from memjudge.workflows.findings.status import suggestions
from memjudge.workflows.reporting.run_grids import list_runs
from memjudge.workflows.reporting.weekly.signing import report_weeks, sign_off
from memjudge.workflows.review.queues import make_queue
from memjudge.workflows.review.verdicts import LONGEST_QUEUE
from memjudge.workflows.workspace import Workspace
from tests.ui.driver import WHOLE_COMMAND, Server
from tests.workflows.admin.people import enrol

LEAD = "lead"
REVIEWERS = [f"reviewer-{n}" for n in range(20)]
FINDINGS = 20


class Team:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.runs = [run.name for run in list_runs(workspace)]
        self.weeks = list(report_weeks(workspace, Selection()))
        if not needs_sign_in(workspace):
            self._furnish()
        with workspace.database.writing() as db:
            self._secrets = {name: begin_session(workspace, db, name) for name in (LEAD, *REVIEWERS)}

    def server(self) -> Server:
        settings = self.workspace.settings
        return Server(settings.folder, WHOLE_COMMAND, **({"MEMJUDGE_DB": settings.db} if settings.db else {}))

    def cookie(self, name: str, server: Server) -> Any:
        return {"name": cookie_name(self.workspace), "value": self._secrets[name], "url": server.url}

    def new_queue(self) -> Queue:
        """Of the latest runs' unreviewed trials, nearly as many as a queue may hold."""
        with self.workspace.database.reading() as db:
            refs = trials.refs(db, Selection({"reviewed": ("no",)}), self.workspace.zone, LONGEST_QUEUE)
        runs = tuple(dict.fromkeys(ref.run for ref in refs))[:-1]
        return make_queue(self.workspace, QueueKind.FILTER, Selection({"run": runs, "reviewed": ("no",)}))

    def anywhere(self) -> Iterator[TrialRef]:
        """Trials from all over the workspace, without end."""
        with self.workspace.database.reading() as db:
            last = trials.last_pk(db)
        while True:
            with self.workspace.database.reading() as db:
                refs = trials.refs_of(db, random.sample(range(1, last + 1), 500))
            yield from random.sample(refs, len(refs))

    def call(self, server: Server, name: str, path: str, body: object = None) -> dict[str, Any]:
        """One of the review screen's routes."""
        headers = {
            "X-Memjudge-Workspace": self.workspace.id,
            "Cookie": f"{cookie_name(self.workspace)}={self._secrets[name]}",
        }
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=90)) as connection:
            connection.request(
                "POST" if body else "GET", f"/_deck/{path}", body and json.dumps(body), headers
            )
            return json.loads(connection.getresponse().read())

    def review(self, server: Server, name: str, ref: TrialRef) -> tuple[str, bool]:
        """Fetches the trial and judges it. Returns the verdict's id, and whether it was acknowledged."""
        version = self.call(server, name, f"trials/{ref.pk}")["case_version"]
        verdict = {"id": uuid4().hex, "pk": ref.pk, "trial": ref.id, "case_version": version, "by": name}
        answer = self.call(server, name, "verdicts", verdict | {"verdict": random.choice(["pass", "fail"])})
        return verdict["id"], answer == {"saved": True}

    def _furnish(self) -> None:
        enrol(self.workspace, **{LEAD: "admin"}, **dict.fromkeys(REVIEWERS, "reviewer"))
        for run in self.runs[:: max(len(self.runs) // FINDINGS, 1)][:FINDINGS]:
            for group in suggestions(self.workspace, run)[:1]:
                open_finding(self.workspace, [one.pk for one in group.failures], title=group.case.title)
        make_queue(self.workspace, QueueKind.TRIAGE, Selection({"run": (self.runs[0],)}))
        self.new_queue()
        sign_off(self.workspace, self.weeks[1], LEAD)
