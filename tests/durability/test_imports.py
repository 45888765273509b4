"""An import that is cut off after it has committed some trials shows none of them, and can be repeated."""

import os
import signal
from contextlib import ExitStack
from functools import partial

import pytest
from sqlalchemy import func, select

from memjudge.errors import StorageError
from memjudge.store import staging, trials
from memjudge.store.tables.core import trials as trial_rows
from memjudge.workflows.importing.steps.staging import Stager
from tests.builders import export_bytes, jsonl, judged, load, total
from tests.durability.steps import AWAY, FULL, no_room_for, no_room_under
from tests.postgres_server import crashable  # noqa: F401
from tests.processes import Command

pytestmark = pytest.mark.both
RECORDS = [judged("pass", id=f"t{n}", case=f"new-{n % 2}") for n in range(30)]


def after_the_first_batch(happen, change=setattr):
    stage, waiting = Stager.stage, [happen]

    def stage_and_then(*given):
        stage(*given)
        if waiting:
            waiting.pop()()

    change(trials, "BATCH", 10)
    change(Stager, "stage", stage_and_then)


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def stored(workspace):
    """The trials, hidden ones too, and the unfinished imports."""
    with workspace.database.reading() as db:
        return db.scalar(select(func.count()).select_from(trial_rows)), len(staging.unfinished(db))


def all_in_sight(memjudge, workspace):
    listings = memjudge.json("runs", "list"), memjudge.json("cases", "list")
    return listings, total(workspace), export_bytes(workspace)


def test_after_a_kill(workspace, memjudge, tmp_path):
    (file := tmp_path / "logs.jsonl").write_text(jsonl(RECORDS), encoding="utf-8")
    before = all_in_sight(memjudge, workspace)
    with Command("import", file, prepare=partial(after_the_first_batch, die)) as command:
        assert command.status() == -signal.SIGKILL
    assert (stored(workspace), all_in_sight(memjudge, workspace)) == ((10, 1), before)
    assert (memjudge.json("import", file)["added"], total(workspace).passed) == (30, 30)
    assert stored(workspace) == (30, 0)


def test_after_a_full_disk(workspace, memjudge, monkeypatch, request):
    is_file = workspace.database.file
    no_room = no_room_for(os.getpid()) if is_file else no_room_under(request.getfixturevalue("own_postgres"))
    before = all_in_sight(memjudge, workspace)
    with ExitStack() as lasting:
        after_the_first_batch(lambda: lasting.enter_context(no_room), monkeypatch.setattr)
        with pytest.raises(StorageError, match=FULL if is_file else f"{FULL}|{AWAY}"):
            load(workspace, RECORDS)
    assert (stored(workspace), all_in_sight(memjudge, workspace)) == ((10, 1), before)
    assert (load(workspace, RECORDS).added, total(workspace).passed) == (30, 30)
    assert stored(workspace) == (30, 0)
