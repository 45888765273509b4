"""What the databases themselves cannot take."""

import sqlite3
from datetime import UTC

import pytest

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.store import cases, runs, trials
from memjudge.store.engine.database import Database
from memjudge.store.jobs import jobs
from memjudge.store.rollups import figures
from tests.builders import judged, load


@pytest.mark.both
def test_a_selection_may_name_more_values_than_a_statement_has_parameters(workspace):
    odd = "100% it's \\ :a %(b)s ? 好"
    load(workspace, [judged("pass", tags={"model": odd}), judged("fail", tags={"model": "b"})])
    many = tuple(map(str, range(2**16)))
    with workspace.database.reading() as db:
        if workspace.database.file:  # SQLite's own limit, which some builds raise.
            db.connection.driver_connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 32_766)
        assert figures.count(db, Selection({"case!": many}), UTC) == 2
        assert figures.count(db, Selection({"model": (odd, *many[:2000])}), UTC) == 1


@pytest.mark.both
def test_a_key_or_a_value_that_no_column_could_hold_finds_nothing(workspace):
    load(workspace, [judged("pass", tags={"model": "a"})])
    with workspace.database.reading() as db:
        for key in (2**31, 2**63):
            assert not (jobs.get(db, key))
            assert not (cases.get(db, "C3-LR-02", key))
        assert not (runs.named(db, "a\0"))
        assert not (cases.get(db, "a\0"))
        assert not trials.refs_with_id(db, Selection(), UTC, "a\0")
        assert figures.count(db, Selection({"model": ("a\0",)}), UTC) == 0


@pytest.mark.postgresql
def test_a_runs_trials_are_in_the_same_order_whatever_the_servers_language(workspace):
    load(workspace, [judged("pass", case=name) for name in ("a", "B")], run="r")
    with workspace.database.reading() as db:
        assert [ref.case for ref in trials.refs_in(db, [runs.named(db, "r")])] == ["B", "a"]


def test_an_sqlite_without_returning_is_refused_before_a_file_is_made(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(InputError, match=r"needs 3\.35 or newer"):
        Database(tmp_path / "memjudge.db")
    assert not list(tmp_path.iterdir())


def test_sqlite_flushes_each_commit_to_the_disk_itself(workspace):
    with workspace.database.reading() as db:
        found = [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")]
    assert found == [2, 1]
