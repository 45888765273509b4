import shutil
import signal
import subprocess
import sys
from contextlib import closing
from hashlib import sha256

import pytest
from sqlalchemy import Boolean, Float, Integer, String

from memjudge.domain.job import JobState
from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.formats.backup_file import zstd
from memjudge.settings import Settings
from memjudge.store.backup import dumping
from memjudge.store.engine import schema
from memjudge.store.engine.database import Database
from memjudge.workflows.admin.backups import back_up, restore
from memjudge.workflows.admin.tokens import create_token
from memjudge.workflows.calibration.label_digest import digest_labels
from memjudge.workflows.exporting.json_answers import report_json
from memjudge.workflows.importing.steps.writer import clear_abandoned
from memjudge.workflows.jobs.managing import view_of
from memjudge.workflows.reporting.requested_report import asked_report
from memjudge.workflows.reporting.targets import set_target
from memjudge.workflows.workspace import Workspace
from tests.builders import export_bytes, exported, flight, give, load, put_case, statuses
from tests.store.steps import RELEASED, halfway_through_an_import, released, sql, tables
from tests.workflows.judging.steps import counts, judge, new_job, put

FUTURE = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{newest}"

def upgrade():
    op.create_table("moods", sa.Column("pk", sa.Integer(), primary_key=True), sa.Column("order", sa.Text()))
    op.execute("INSERT INTO moods VALUES (1, 'calm')")
"""


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """A backup of an earlier release's workspace."""
    folder = tmp_path_factory.mktemp("small")
    back_up(Settings(home=released("0011.sql", folder / "old").parent, db=None), folder / "small.backup")
    return folder / "small.backup"


def rewritten(backup, old, new, path):
    """With a checksum that fits."""
    content = zstd.decompress(backup.read_bytes()).rpartition(b'{"sha256"')[0].replace(old, new, 1)
    path.write_bytes(zstd.compress(content + b'{"sha256":"%b"}\n' % sha256(content).hexdigest().encode()))
    return path


def seen(settings):
    with closing(Workspace(settings)) as workspace:
        figures, keys, rates, by_run = asked_report(workspace, Selection(), ["run"])
        return workspace.id, report_json(figures, keys, rates, by_run.values()), export_bytes(workspace)


def test_a_workspace_goes_to_postgresql_and_back_unchanged(nowhere, tmp_path):
    first = Settings(home=released("0011.sql", tmp_path / "old").parent)
    server, last, expected = nowhere("postgresql"), nowhere(), seen(first)
    with closing(Workspace(first)) as workspace:  # A backup leaves out what only a running server needs.
        clear_abandoned(workspace)
    sql(first, "DELETE FROM sessions", "DELETE FROM guesses", "DELETE FROM workers")
    for source, target in (first, server), (server, last):
        back_up(source, tmp_path / "moving")
        restore(target, tmp_path / "moving")
    assert all(tables(first)[name] for name in ("tallies", "tags", "labelled", "run_labels"))
    assert tables(first) == tables(server) == tables(last)
    assert seen(server) == seen(last) == expected


@pytest.mark.both
def test_verdicts_given_during_a_backup_are_saved_and_do_not_tear_it(workspace, nowhere, tmp_path):
    load(workspace, [flight(id="a")])
    before, given = tables(workspace.settings), []

    def between_tables(*_):
        given.append(give(workspace, "a", "fail", by=f"qa{len(given)}"))

    back_up(workspace.settings, tmp_path / "b", between_tables)
    restore(target := nowhere(), tmp_path / "b")
    assert tables(target) == before
    assert len(exported(workspace)[0]["verdicts"]) == 1 + len(given) > 5


@pytest.mark.both
def test_an_import_that_was_under_way_at_the_backup_is_left_out(
    workspace, memjudge, nowhere, tmp_path, monkeypatch
):
    load(workspace, [flight(id="before")])
    with halfway_through_an_import(workspace):
        load(workspace, [flight(id="meanwhile")])
        expected = seen(workspace.settings)
        back_up(workspace.settings, tmp_path / "b")
    monkeypatch.setenv("MEMJUDGE_DB", nowhere("postgresql").db if not workspace.settings.db else "")
    monkeypatch.setenv("MEMJUDGE_HOME", str(tmp_path / "other"))
    status, out, warned = memjudge("restore", tmp_path / "b")
    assert (status, "Runs: 1; trials: 2; verdicts: 2." in out, "left out (2)" in warned) == (0, True, True)
    assert seen(Settings()) == expected
    assert [len(tables(Settings())[name]) for name in ("stagings", "trials", "tags")] == [0, 2, 0]


@pytest.mark.sqlite
def test_a_workspace_that_was_only_looked_at_or_failed_to_import_is_empty(workspace, small):
    with halfway_through_an_import(workspace, ends_well=False):
        digest_labels(workspace)
    workspace.close()
    assert restore(workspace.settings, small).manifest.counts["trials"] == 16


@pytest.mark.both
def test_the_commands_restore_into_a_new_workspace_in_which_work_goes_on(
    workspace, memjudge, small, tmp_path
):
    workspace.close()
    answer = memjudge.json("restore", small)
    with closing(Workspace(Settings())) as restored:
        assert restored.id == "7b5463c49e264af0985691af9939ed5d" != workspace.id
        load(restored, [flight(id="new")])
        give(restored, "new", "fail")
        assert statuses(restored)[-1] == "fail"
    again = memjudge.json("backup", tmp_path / "new" / "b")
    assert (answer["revision"], again["revision"]) == ("0011", schema.newest())
    # The third verdict is one that an import had yet to add.
    assert [again[name] - answer[name] for name in ("runs", "trials", "verdicts")] == [1, 1, 3]
    assert (tmp_path / "new" / "b").stat().st_mode & 0o777 == 0o600
    status, _, said = memjudge("restore", small)
    assert (status, f"trials {again['trials']}," in said) == (2, True)


def test_a_backup_in_the_first_format_still_restores(nowhere, tmp_path):
    restore(target := nowhere(), RELEASED / "format-1.backup")
    with closing(Workspace(target)) as workspace:
        assert statuses(workspace) == ["pass", "excluded", "error", "pass", "fail"]


def test_a_table_that_a_later_release_adds_is_backed_up(nowhere, small, tmp_path, monkeypatch):
    later = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    (later / "versions" / "9000_moods.py").write_text(FUTURE.format(newest=schema.newest()))
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", later)
        restore(first := nowhere(), small)
        sql(first, "INSERT INTO moods VALUES (2, 'glad')")
        back_up(first, tmp_path / "b")
        restore(second := nowhere(), tmp_path / "b")
    assert tables(second)["moods"] == {(1, "calm"), (2, "glad")}
    with pytest.raises(InputError, match="newer memjudge"):
        restore(third := nowhere(), tmp_path / "b")
    assert not third.folder.exists()


@pytest.mark.both
def test_every_column_is_of_a_kind_that_a_backup_carries(workspace):
    with workspace.database.reading() as db:
        kept = [one for one in dumping.reflected(db, schema.newest()) if one.name not in dumping.PASSING]
    assert tables(workspace.settings).keys() > dumping.PASSING
    assert {one.name for one in kept} == tables(workspace.settings).keys() - dumping.PASSING - {
        "alembic_version"
    }
    for column in (column for one in kept for column in one.c):
        assert isinstance(column.type, Boolean | Float | Integer | String), column
        assert all(key.column.table in kept for key in column.foreign_keys), column


def test_a_damaged_backup_restores_nothing(small, nowhere, tmp_path):
    whole, text = small.read_bytes(), zstd.decompress(small.read_bytes())
    broken = [
        *(whole[:size] for size in (len(whole) // 2, len(whole) - 1)),
        whole[:-200] + bytes([whole[-200] ^ 1]) + whole[-199:],
        whole + whole,
        zstd.compress(text.replace(b'"pass"', b'"fail"', 1)),
        zstd.compress(text.rpartition(b'{"sha256"')[0]),
        released("0011.sql", tmp_path / "old").read_bytes()[:100_000],
    ]
    for content in broken:
        (tmp_path / "b").write_bytes(content)
        with pytest.raises(InputError, match="damaged or cut off"):
            restore(target := nowhere(), tmp_path / "b")
        assert tables(target) == {}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"memjudge_backup":1', b'"memjudge_backup":2', "newer memjudge"),
        (b'"memjudge_backup"', b'"case"', "neither a memjudge backup"),
        (b'"name":"rubrics"', b'"name":"other"', "not those of its schema 0011"),
        (b'["qa1",1]', b'["qa1"]', "damaged"),
    ],
)
def test_a_backup_that_is_not_what_it_says_is_refused(small, old, new, message, nowhere, tmp_path):
    with pytest.raises(InputError, match=message):
        restore(target := nowhere(), rewritten(small, old, new, tmp_path / "b"))
    assert tables(target) == {}


@pytest.mark.both
def test_a_restore_that_fails_leaves_the_workspace_as_it_was(workspace, small, tmp_path):
    workspace.close()
    before = tables(workspace.settings)
    with pytest.raises(InputError, match="contradict each other"):
        restore(workspace.settings, rewritten(small, b'["qa1",1]', b'["qa1",999]', tmp_path / "b"))
    assert tables(workspace.settings) == before


@pytest.mark.sqlite
def test_a_restore_that_is_killed_leaves_the_workspace_as_it_was(workspace, small):
    workspace.close()
    before = tables(workspace.settings)
    code = (
        "import os, pathlib, sys; from memjudge.workflows.admin.backups import Settings, restore;"
        "restore(Settings(), pathlib.Path(sys.argv[1]), lambda n, of: n == of and os.kill(os.getpid(), 9))"
    )
    assert subprocess.run([sys.executable, "-c", code, small], check=False).returncode == -signal.SIGKILL
    assert tables(workspace.settings) == before


@pytest.mark.both
def test_a_workspace_that_is_open_elsewhere_is_refused(workspace, small):
    with pytest.raises(InputError, match="Stop its servers"):
        restore(workspace.settings, small)
    assert exported(workspace) == []


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("held", "work"),
    [
        ("case_versions 1", lambda workspace: put_case(workspace, {"id": "OWN", "suite": "own"})),
        ("cases 21", lambda workspace: sql(workspace.settings, "UPDATE cases SET retired = suite = 'c3'")),
        ("preferences 1", lambda workspace: set_target(workspace, "c3", "80%")),
        ("tokens 1", lambda workspace: create_token(workspace, "ci")),
        ("notes 0", lambda workspace: sql(workspace.settings, "CREATE TABLE notes (body text)")),
    ],
)
def test_a_workspace_that_holds_anything_is_refused_and_says_what(workspace, small, held, work):
    work(workspace)
    workspace.close()
    with pytest.raises(InputError, match=f"rows by table: {held}\\)"):
        restore(workspace.settings, small)


def test_values_that_only_sqlite_holds_reach_postgresql(nowhere, tmp_path):
    file = released("0011.sql", tmp_path / "old")
    reason = "UPDATE verdicts SET reason = 'a' || char(0, 9, 10) || '\\N' WHERE pk = 3"
    sql(file, reason, "UPDATE queue_places SET position = 5000000000 WHERE position = 1")
    target = nowhere("postgresql")
    assert restore(target, file).mended == 1
    assert sql(target, "SELECT reason FROM verdicts WHERE pk = 3") == [("a\ufffd\t\n\\N",)]
    assert sql(target, "SELECT max(position) FROM queue_places") == [(5_000_000_000,)]


@pytest.mark.sqlite
def test_a_job_that_was_running_is_stopped_and_can_be_finished(workspace, llm, nowhere):
    put(workspace, 2)
    job = new_job(workspace)
    target = nowhere()
    assert restore(target, workspace.database.file).stopped_jobs == [job.pk]
    with closing(Workspace(target)) as restored:
        stopped = view_of(restored, job.pk).job
        assert (stopped.state, stopped.stop.text.key) == (JobState.STOPPED, "stop.restored")
        assert counts(judge(restored)) == (2, 0, 0, 0)


def test_a_backup_replaces_only_a_backup_and_only_once_it_is_whole(small, tmp_path):
    file = released("0011.sql", tmp_path / "home")
    content = file.read_bytes()
    for taken in (file, file.parent):
        with pytest.raises(InputError, match="is not a memjudge backup"):
            back_up(Settings(), taken)
    earlier = shutil.copy(small, file.with_name("b"))

    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        back_up(Settings(), earlier, interrupt)
    assert (earlier.read_bytes(), {*file.parent.iterdir()}) == (small.read_bytes(), {file, earlier})
    back_up(Settings(), earlier)
    assert (earlier.read_bytes() != small.read_bytes(), file.read_bytes()) == (True, content)


@pytest.mark.both
def test_a_backup_makes_no_workspace_where_there_is_none(backend, nowhere, tmp_path):
    with pytest.raises(InputError, match="no workspace"):
        back_up(settings := nowhere(backend), tmp_path / "b")
    assert (tables(settings), [*tmp_path.iterdir()]) == ({}, [])


def test_a_closed_workspaces_file_restores_and_gains_no_side_files(nowhere, tmp_path):
    file = released("0011.sql", tmp_path / "old")
    Database(file).close()
    before = file.read_bytes(), {*file.parent.iterdir()}
    assert restore(nowhere(), file).manifest.counts["trials"] == 16
    assert (file.read_bytes(), {*file.parent.iterdir()}) == before
