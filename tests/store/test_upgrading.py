from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from memjudge.errors import InputError, StorageError
from memjudge.settings import Settings
from memjudge.store.engine import schema
from memjudge.store.engine.database import Database
from memjudge.workflows.admin.backups import back_up, restore
from memjudge.workflows.workspace import Workspace
from tests.builders import exported
from tests.store.steps import place_of, released, sql, tables


@pytest.fixture
def old(tmp_path):
    return released("0011.sql", tmp_path / "home")


def copies(file):
    return sorted(path.name for path in file.parent.glob("*.bak"))


def test_the_copy_before_a_migration_is_the_old_database_and_restores_unchanged(old, nowhere):
    before = tables(old)
    with closing(Workspace(Settings())) as workspace:
        trials = exported(workspace)
    copy = old.with_name("memjudge.db.0011.bak")
    content = copy.read_bytes()
    assert tables(copy) == before
    restore(target := nowhere(), copy)
    with closing(Workspace(target)) as workspace:
        assert exported(workspace) == trials
    Workspace(Settings()).close()
    assert (copy.read_bytes(), [*old.parent.glob("*.bak*")]) == (content, [copy])


def test_the_copy_holds_what_is_still_in_the_log_and_replaces_no_earlier_one(old):
    old.with_name("memjudge.db.0011.bak").write_text("earlier")
    sql(old, "PRAGMA journal_mode = WAL")
    with closing(Database(old, as_found=True)) as running:
        with running.writing() as db:
            db.exec_driver_sql("INSERT INTO preferences VALUES ('late', 'yes')")
        Database(old).close()
    assert old.with_name("memjudge.db.0011.bak").read_text() == "earlier"
    assert ("late", "yes") in tables(old.with_name("memjudge.db.0011-2.bak"))["preferences"]


def test_two_that_open_it_together_make_one_copy(old):
    with ThreadPoolExecutor(2) as pool:
        for database in pool.map(Database, [old, old]):
            database.close()
    assert copies(old) == ["memjudge.db.0011.bak"]


def test_nothing_is_migrated_where_the_copy_cannot_be_made(old):
    old.with_name("memjudge.db.partial").mkdir()
    before = tables(old)
    with pytest.raises(StorageError, match=r"could not be copied to .*0011\.bak first \(.+\)"):
        Database(old)
    assert (tables(old), copies(old)) == (before, [])


def test_a_migration_that_fails_changes_nothing_and_leaves_no_copy(tmp_path):
    file = released("0011.sql", tmp_path / "home")
    sql(file, "CREATE INDEX written_files ON verdicts (source)")
    before = tables(file)
    with pytest.raises(StorageError, match="already an index"):
        Database(file)
    assert (tables(file), copies(file)) == (before, [])


def test_a_new_database_is_in_wal_mode_and_is_not_copied(tmp_path):
    Database(file := tmp_path / "new.db").close()
    assert (sql(file, "PRAGMA journal_mode"), copies(file)) == ([("wal",)], [])


def refused_untouched(settings, message, tmp_path):
    def state():
        if settings.db:
            return tables(settings)
        return {path.name: path.read_bytes() for path in settings.folder.iterdir() if path.is_file()}

    source = released("0011.sql", tmp_path / "source")
    before = state()
    for attempt in (Workspace, lambda s: back_up(s, tmp_path / "b"), lambda s: restore(s, source)):
        with pytest.raises(InputError, match=message):
            attempt(settings)
    assert state() == before


@pytest.mark.both
def test_a_database_from_a_newer_release_is_refused_untouched(workspace, tmp_path):
    workspace.close()
    settings = workspace.settings
    mode = [] if settings.db else ["PRAGMA journal_mode = DELETE"]
    sql(settings, *mode, "UPDATE alembic_version SET version_num = '9999'")
    refused_untouched(settings, r"newer memjudge \(schema 9999\)", tmp_path)


def test_a_database_from_before_the_first_release_is_refused_with_the_way_out(old, tmp_path):
    sql(old, "UPDATE alembic_version SET version_num = '0006'")
    refused_untouched(Settings(), r"first release \(schema 0006\).*ba8a8cc", tmp_path)


@pytest.mark.both
@pytest.mark.parametrize("version", [None, "ae1027a6acf", "0001"])
def test_another_programs_tables_are_refused_untouched(backend, version, nowhere, tmp_path):
    settings = nowhere(backend)
    settings.folder.mkdir()
    sql(settings, "CREATE TABLE jobs (title text)", "INSERT INTO jobs VALUES ('cook')")
    if version:
        sql(settings, f"CREATE TABLE alembic_version AS SELECT '{version}' AS version_num")
    refused_untouched(settings, r"did not make, .*jobs\)", tmp_path)


def test_a_table_in_the_way_of_a_later_migration_is_named_and_any_other_is_let_be(old):
    sql(old, "CREATE TABLE drafts (word text)")
    with pytest.raises(InputError, match=r"\(drafts\)"):
        Database(old)
    sql(old, "ALTER TABLE drafts RENAME TO words")
    Database(place_of(Settings())).close()
    assert tables(old)["alembic_version"] == {(schema.newest(),)}
