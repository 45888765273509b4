"""Looking at a database from outside the product, and at awkward moments."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from queue import Queue

import psycopg
import pytest

from memjudge.formats.io.source import SourceFile
from memjudge.settings import Settings
from memjudge.store import trials
from memjudge.workflows.importing.options import ImportOptions, Upload
from memjudge.workflows.importing.pipeline import import_uploads
from tests.builders import flight, jsonl

RELEASED = Path(__file__).parent / "released"
HALFWAY = 4


def released(dump, home):
    """The database file of a workspace as that release left it."""
    home.mkdir()
    with closing(sqlite3.connect(home / "memjudge.db")) as connection:
        connection.executescript((RELEASED / dump).read_text(encoding="utf-8"))
    return home / "memjudge.db"


def place_of(where):
    return (where.db or where.folder / "memjudge.db") if isinstance(where, Settings) else where


def sql(where, *statements):
    """The last one's rows, from a workspace's settings, a file or a URL."""
    place = place_of(where)
    with closing((sqlite3 if isinstance(place, Path) else psycopg).connect(place)) as connection:
        for statement in statements:
            cursor = connection.execute(statement)
        rows = cursor.fetchall() if cursor.description else []
        connection.commit()
    return rows


def tables(where):
    """Every table's rows."""
    if isinstance(place := place_of(where), Path):
        query = "SELECT name FROM sqlite_master WHERE type = 'table'"
        if not place.exists():
            return {}
    else:
        query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    with closing((sqlite3 if isinstance(place, Path) else psycopg).connect(place)) as connection:
        names = [name for (name,) in connection.execute(query)]
        return {name: set(connection.execute(f'SELECT * FROM "{name}"')) for name in names}


@contextmanager
def halfway_through_an_import(workspace, *, ends_well=True):
    """Half of the run `slow` is committed and hidden. On leaving, the import ends or is interrupted."""
    arrived, go_on = Queue(), Queue()

    def sift(_, place, entry):
        if place == HALFWAY - 1:
            arrived.put(True)
            if not go_on.get():
                raise InterruptedError
        return entry

    records = [flight(id=f"slow-{n}", tags={"pace": "slow"}) for n in range(HALFWAY)]
    file = SourceFile.of_bytes("slow.jsonl", jsonl(records).encode())
    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(1) as pool:
        patch.setattr(trials, "BATCH", HALFWAY // 2)
        running = pool.submit(import_uploads, workspace, [Upload([file], ImportOptions(), lambda: sift)])
        try:
            arrived.get(timeout=60)
            assert sql(workspace.settings, "SELECT count(*) FROM trials WHERE id LIKE 'slow%'") == [(2,)]
            yield
        finally:
            go_on.put(ends_well)
        with suppress(InterruptedError):
            running.result()
