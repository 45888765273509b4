"""Reviewers who post verdicts as the review screen does, and a limit that stands in for a full disk.

The benchmarks use them too.
"""

import json
import random
import subprocess
import threading
from collections import Counter
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from uuid import uuid4

from memjudge.domain.selection import Selection
from memjudge.store import verdicts
from memjudge.workflows.review.verdicts import open_queue
from tests.builders import judged, load
from tests.workflows.judging.steps import until

FULL, AWAY = "is full or cannot be written to", "cannot be reached"


def call(server, workspace, path, body=None):
    """The status and the answer of one of the review screen's routes."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=90)) as connection:
        headers = {"X-Memjudge-Workspace": workspace.id, "Content-Type": "application/json"}
        connection.request("POST" if body else "GET", f"/_deck/{path}", body and json.dumps(body), headers)
        response = connection.getresponse()
        content = response.read().decode()
    return response.status, json.loads(content) if content.startswith("{") else content


def with_trials(workspace, count, run="logs", **options):
    load(workspace, [judged("fail", id=f"t{n}") for n in range(count)], run=run, **options)
    return open_queue(workspace, Selection({"run": (run,)}), None).trials


def verdict_on(ref, by, **more):
    trial = {"pk": ref.pk, "trial": ref.id, "case_version": 1}
    return {"id": uuid4().hex, **trial, "by": by, "verdict": "pass", **more}


class Reviewers:
    """Each sends a verdict until it is acknowledged, and then the next."""

    def __init__(self, server, workspace, refs, threads=4, note=0):
        """`note` is the length of each verdict's reason."""
        self.server = server
        self.acknowledged = []
        self.refusals = []
        """Each answer other than an acknowledgement, with its status."""
        self._workspace, self._refs, self._note = workspace, refs, note
        self._enough = threading.Event()
        self._threads = [threading.Thread(target=self._review, args=[f"qa{n}"]) for n in range(threads)]

    def get_on(self, count=12):
        goal = len(self.acknowledged) + count
        until(lambda: len(self.acknowledged) >= goal)

    def are_told(self, *words):
        before = len(self.refusals)
        until(lambda: any(word in str(answer) for _, answer in self.refusals[before:] for word in words))

    @property
    def statuses(self):
        return {status for status, _ in self.refusals}

    def found_and_doubled(self):
        """How many of the acknowledged verdicts are stored, and how many more than once."""
        with self._workspace.database.reading() as db:
            histories = verdicts.histories(db, [ref.pk for ref in self._refs])
        stored = Counter(verdict.id for history in histories.values() for verdict in history)
        copies = [stored[one] for one in self.acknowledged]
        return sum(n > 0 for n in copies), sum(n > 1 for n in copies)

    def _review(self, name):
        verdict = None
        while not self._enough.is_set():
            reason = random.randbytes(self._note // 2).hex()
            verdict = verdict or verdict_on(random.choice(self._refs), name, reason=reason)
            try:
                answer = call(self.server, self._workspace, "verdicts", verdict)
            except (OSError, HTTPException):
                answer = None
            if answer == (200, {"saved": True}):
                self.acknowledged.append(verdict["id"])
                verdict = None
            else:
                self.refusals += [answer] if answer else []
                self._enough.wait(0.05)

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        self._enough.set()
        for thread in self._threads:
            thread.join()


def limit_files(pid, size, **user):
    """Past that many bytes into any file, the process cannot write. It may have ended."""
    subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], capture_output=True, check=False, **user)


@contextmanager
def no_room_for(pid):
    limit_files(pid, 4096)
    try:
        yield
    finally:
        limit_files(pid, "unlimited")


@contextmanager
def no_room_under(postgres):
    """As when the disk of its WAL is full: it stops, cannot recover, and has to be started again."""
    for pid in postgres.pids():
        limit_files(pid, 4096, **postgres.user)
    try:
        yield
    finally:
        postgres.crash()
        postgres.start()
