"""Counts acknowledged verdicts through kills, restarts and full disks: `python -m benchmarks.durability`.

Exits 1 if one is lost or doubled, or if the server answered anything but a 503 with its cause meanwhile.
"""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from uuid import uuid4

from benchmarks.disks import filled, small_disk
from memjudge.errors import StorageError
from memjudge.settings import Settings
from memjudge.workflows.admin.accounts.sessions import needs_sign_in
from memjudge.workflows.workspace import Workspace
from tests.builders import judged, load
from tests.durability.steps import AWAY, FULL, Reviewers, no_room_for, with_trials
from tests.postgres_server import PostgresServer
from tests.ui.driver import Server

REVIEWERS = 20
TRIALS = 1000
NOTE = 1000
"""Characters, so that the files soon have to grow."""
IMPORTED = 2000

Mishaps = dict[str, Callable[[Reviewers], None]]


def kill(reviewers: Reviewers) -> None:
    reviewers.server.kill()
    reviewers.server.start()


def fill(disk: Path, workspace: Workspace, reviewers: Reviewers) -> None:
    """An import is tried too. It must be refused, and go in whole afterwards."""
    records, run = [judged("pass", id=f"t{n}") for n in range(IMPORTED)], uuid4().hex
    with filled(disk):
        reviewers.are_told(FULL)
        try:
            load(workspace, records, run=run)
        except StorageError:
            pass
        else:
            raise SystemExit("An import fitted on the full disk, so this shows nothing.")
    if load(workspace, records, run=run).added != IMPORTED:
        raise SystemExit("An import that met the full disk left trials behind.")


def kill_while_full(disk: Path, reviewers: Reviewers) -> None:
    with filled(disk):
        reviewers.are_told(FULL)
        reviewers.server.kill()
    reviewers.server.start()


def limit(reviewers: Reviewers) -> None:
    with no_room_for(reviewers.server.process.pid):
        reviewers.are_told(FULL)


def crash(postgres: PostgresServer, reviewers: Reviewers) -> None:
    postgres.crash()
    reviewers.are_told(AWAY)
    postgres.start()


def fill_wal(postgres: PostgresServer, disk: Path, reviewers: Reviewers) -> None:
    with filled(disk):
        reviewers.are_told(AWAY)
    # With no room for its WAL, PostgreSQL may give up recovering.
    postgres.crash()
    postgres.start()


def restart(command: str, _: Reviewers) -> None:
    subprocess.run(shlex.split(command), check=True)


@contextmanager
def opened(url: str) -> Iterator[Workspace]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Workspace(Settings(home=Path(folder) / "home", db=url))) as workspace,
    ):
        yield workspace


def on_sqlite(stack: ExitStack) -> tuple[Workspace, Mishaps]:
    disk = stack.enter_context(small_disk(256))
    workspace = stack.enter_context(opened(f"sqlite:///{disk}/memjudge.db"))
    return workspace, {
        "kill -9": kill,
        "full disk": partial(fill, disk, workspace),
        "kill -9 on a full disk": partial(kill_while_full, disk),
    }


def on_postgresql(stack: ExitStack) -> tuple[Workspace, Mishaps]:
    data, wal = stack.enter_context(small_disk(320)), stack.enter_context(small_disk(192))
    server = PostgresServer("wal_recycle=off", "max_wal_size=64MB", parent=data, wal=wal / "wal")
    postgres = stack.enter_context(server)
    workspace = stack.enter_context(opened(postgres.owned_database()))
    return workspace, {
        "kill -9": kill,
        "immediate restart": partial(crash, postgres),
        "full disk": partial(fill, data, workspace),
        "full WAL disk": partial(fill_wal, postgres, wal),
    }


def on_given(url: str, command: str | None, stack: ExitStack) -> tuple[Workspace, Mishaps]:
    workspace = stack.enter_context(opened(url))
    if needs_sign_in(workspace):
        raise SystemExit("These reviewers cannot sign in. Give a workspace without accounts.")
    mishaps: Mishaps = {"kill -9": kill}
    if workspace.database.file:
        mishaps["file-size limit"] = limit
    if command:
        mishaps["restart"] = partial(restart, command)
    return workspace, mishaps


def holds(name: str, workspace: Workspace, mishaps: Mishaps, rounds: int, between: int) -> bool:
    refs = with_trials(workspace, TRIALS, run=f"durability-{uuid4().hex[:8]}", retest=True)
    start = time.monotonic()
    with (
        Server(workspace.settings.folder, MEMJUDGE_DB=workspace.settings.db) as server,
        Reviewers(server, workspace, refs, REVIEWERS, NOTE) as reviewers,
    ):
        reviewers.get_on(between)
        for trial_error in [*mishaps.values()] * rounds:
            trial_error(reviewers)
            reviewers.get_on(between)
    acknowledged, (found, doubled) = len(reviewers.acknowledged), reviewers.found_and_doubled()
    unclear = [
        (status, answer)
        for status, answer in reviewers.refusals
        if status != 503 or not any(words in str(answer) for words in (FULL, AWAY))
    ]
    print(
        f"{name}, {rounds} times each of {', '.join(mishaps)}, in {time.monotonic() - start:.0f} s:",
        f"acknowledged {acknowledged}, found {found}, doubled {doubled};",
        f"refusals {len(reviewers.refusals)}, without their cause {len(unclear)}",
        *unclear[:3],
        flush=True,
    )
    return (found, doubled, unclear) == (acknowledged, 0, [])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--between", type=int, default=300, help="Verdicts after each mishap.")
    parser.add_argument("--db", help="An existing workspace's database URL. It gains a retest run.")
    parser.add_argument("--restart", help="With --db, a command that restarts its server.")
    options = parser.parse_args()
    for name in ("PYTHONDONTWRITEBYTECODE", "MEMJUDGE_DB"):
        os.environ.pop(name, None)
    places: dict[str, Callable[[ExitStack], tuple[Workspace, Mishaps]]] = (
        {"The given database": partial(on_given, options.db, options.restart)}
        if options.db
        else {"SQLite": on_sqlite, "PostgreSQL": on_postgresql}
    )
    missed = False
    for name, place in places.items():
        with ExitStack() as stack:
            missed |= not holds(name, *place(stack), options.rounds, options.between)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
