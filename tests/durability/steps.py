"""Reviewers who post verdicts as the review screen does, and disks that fill. The benchmarks use them too."""

import errno
import json
import random
import subprocess
import tempfile
import threading
from collections import Counter
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from uuid import uuid4

from memjudge.domain.selection import Selection
from memjudge.workflows.review import open_queue
from tests.builders import exported, judged, load
from tests.judging.steps import until


def call(server, workspace, path, body=None):
    """The status and the answer of one of the review screen's routes."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=90)) as connection:
        headers = {"X-Memjudge-Workspace": workspace.id, "Content-Type": "application/json"}
        connection.request("POST" if body else "GET", f"/_deck/{path}", body and json.dumps(body), headers)
        response = connection.getresponse()
        content = response.read().decode()
    return response.status, json.loads(content) if content.startswith("{") else content


def with_trials(workspace, count):
    load(workspace, [judged("fail", id=f"t{n}") for n in range(count)])
    return open_queue(workspace, Selection(), None).trials


def verdict_on(ref, by, **more):
    return {
        "id": uuid4().hex,
        "pk": ref.pk,
        "trial": ref.id,
        "case_version": 1,
        "by": by,
        "verdict": "pass",
        **more,
    }


class Reviewers:
    """Each sends a verdict until it is acknowledged, and then the next."""

    def __init__(self, server, workspace, threads=4, trials=100, note=0):
        """`note` is the length of each verdict's reason."""
        self.acknowledged = []
        self.refusals = []
        """Each answer other than an acknowledgement, with its status."""
        self._server, self._workspace, self._note = server, workspace, note
        self._refs = with_trials(workspace, trials)
        self._enough = threading.Event()
        self._threads = [threading.Thread(target=self._review, args=[f"qa{n}"]) for n in range(threads)]

    def get_on(self, count=20):
        goal = len(self.acknowledged) + count
        until(lambda: len(self.acknowledged) >= goal)

    def are_told(self, *words):
        before = len(self.refusals)
        until(lambda: any(word in str(answer) for _, answer in self.refusals[before:] for word in words))

    @property
    def statuses(self):
        return {status for status, _ in self.refusals}

    def lost_and_doubled(self):
        stored = Counter(v.get("id") for trial in exported(self._workspace) for v in trial["verdicts"])
        return tuple(sum(is_wrong(stored[one]) for one in self.acknowledged) for is_wrong in _WRONG)

    def _review(self, name):
        verdict = None
        while not self._enough.is_set():
            reason = random.randbytes(self._note // 2).hex()
            verdict = verdict or verdict_on(random.choice(self._refs), name, reason=reason)
            try:
                answer = call(self._server, self._workspace, "verdicts", verdict)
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


_WRONG = (lambda copies: copies == 0, lambda copies: copies > 1)


class CannotMount(Exception):
    pass


@contextmanager
def small_disk(megabytes):
    with tempfile.TemporaryDirectory(prefix="memjudge-disk-") as folder:
        try:
            command = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=1777", "tmpfs", folder]
            subprocess.run(command, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError) as error:
            raise CannotMount("A full disk needs the right to mount a tmpfs.") from error
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk):
    """Whatever is freed meanwhile, as by a failed write, is filled again."""
    ballast, enough = disk / "ballast", threading.Event()

    def fill():
        with ballast.open("wb", buffering=0) as file:
            while not enough.is_set():
                try:
                    file.write(bytes(2**20))
                except OSError as error:
                    if error.errno != errno.ENOSPC:
                        raise
                    enough.wait(0.02)

    filler = threading.Thread(target=fill)
    filler.start()
    try:
        yield
    finally:
        enough.set()
        filler.join()
        ballast.unlink()
