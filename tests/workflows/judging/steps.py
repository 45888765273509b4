"""Short ways to judge. `judge` runs a job on this thread; test_jobs.py runs them on DBOS."""

import time
from contextlib import contextmanager
from uuid import uuid4

from memjudge.domain.selection import Selection
from memjudge.text import Language
from memjudge.workflows.jobs.control import JobControl, Shutdown, claim
from memjudge.workflows.jobs.managing import view_of
from memjudge.workflows.jobs.running import carry_out
from memjudge.workflows.judging.lifecycle import assign, begin
from memjudge.workflows.judging.plan import make_plan
from memjudge.workflows.judging.specs import order_of
from tests.builders import agent, exported, judged, load, user

LOCAL = "openai:local"


def answering(text, **fields):
    """A trial of C3-LR-02, which has two criteria."""
    return judged(messages=[user("帮我规划泰国行程"), agent(text)], **fields)


def put(workspace, count=1, **options):
    load(workspace, [answering(f"您对花生过敏，方案 {n} 已避开。") for n in range(count)], **options)


def plan(workspace, run=None, case=None, **chosen):
    selection = Selection.of([("run", run), ("case", case)])
    return make_plan(workspace, order_of(workspace, selection, chosen, Language.ZH))


def new_job(workspace, **chosen):
    planned = plan(workspace, **chosen)
    with workspace.database.writing() as db:
        return begin(db, planned)


@contextmanager
def taken(workspace, job, *, by_force=False):
    """By force, the job is taken first, and its lock once the last holder notices and lets go."""
    lock = None if by_force else claim(workspace, job.pk)
    with workspace.database.writing() as db:
        job = assign(db, job.pk, uuid4().hex)
    control = JobControl(workspace, job, lock or claim(workspace, job.pk, patience=60), Shutdown())
    try:
        yield control
    finally:
        control.release()


def judge(workspace, **chosen):
    job = new_job(workspace, **chosen)
    with taken(workspace, job) as control:
        carry_out(control)
    return view_of(workspace, job.pk)


def counts(view):
    """Judged, cached, errors and left."""
    return tuple(view.progress[:4])


def judge_verdicts(workspace):
    """For each trial, as exported."""
    return [[v for v in trial["verdicts"] if v["source"] == "judge"] for trial in exported(workspace)]


def last(workspace):
    return judge_verdicts(workspace)[0][-1]


def in_turn(*answers):
    """Gives these one after another, and then the last for ever."""
    rest = list(answers)

    def answer(body):
        given = rest.pop(0) if len(rest) > 1 else rest[0]
        return given(body) if callable(given) else given

    return answer


def until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
