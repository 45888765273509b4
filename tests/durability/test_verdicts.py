"""Every verdict that a real server acknowledged is there, once, whatever happened next."""

import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from memjudge.domain.queue import Kind
from memjudge.domain.selection import Selection
from memjudge.settings import Settings
from memjudge.workflows.queues import make_queue
from memjudge.workflows.workspace import Workspace
from tests.browser.driver import Server
from tests.durability.steps import CannotMount, Reviewers, call, filled, small_disk, verdict_on, with_trials
from tests.postgres_server import PostgresServer, crashable  # noqa: F401

FULL, AWAY = "is full or cannot be written to", "cannot be reached"


def serve(workspace):
    return Server(workspace.settings.folder, MEMJUDGE_DB=workspace.settings.db or "")


@pytest.fixture
def disk():
    with ExitStack() as mounted:

        def mount(megabytes):
            try:
                return mounted.enter_context(small_disk(megabytes))
            except CannotMount as refusal:
                pytest.skip(str(refusal))

        yield mount


@pytest.mark.both
def test_through_a_kill_of_the_server(workspace):
    with serve(workspace) as server, Reviewers(server, workspace) as reviewers:
        reviewers.get_on()
        server.kill()
        server.start()
        reviewers.get_on()
    assert (reviewers.lost_and_doubled(), reviewers.refusals) == ((0, 0), [])


def test_through_a_full_disk_on_sqlite(tmp_path):
    with ExitStack() as stack:
        try:
            place = stack.enter_context(small_disk(16))
        except CannotMount:
            place = None
        url = f"sqlite:///{place or tmp_path}/memjudge.db"
        workspace = stack.enter_context(closing(Workspace(Settings(db=url))))
        server = stack.enter_context(serve(workspace))
        with Reviewers(server, workspace, note=8000) as reviewers:
            reviewers.get_on()
            with filled(place) if place else no_file_grows(server.process.pid):
                reviewers.are_told(FULL)
                assert "html" in call(server, workspace, "trials/1")[1]
            reviewers.get_on()
        assert (reviewers.lost_and_doubled(), reviewers.statuses) == ((0, 0), {503})


def no_file_grows(pid):
    """Stands in for a full disk where none can be mounted."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("A full disk needs the right to mount a tmpfs, or prlimit.")
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    restoring = ExitStack()
    restoring.callback(resource.prlimit, pid, resource.RLIMIT_FSIZE, before)
    return restoring


def test_through_a_crash_of_postgresql(own_postgres):
    with closing(Workspace(Settings(db=own_postgres.owned_database("hunter2")))) as workspace:
        with serve(workspace) as server, Reviewers(server, workspace) as reviewers:
            reviewers.get_on()
            own_postgres.crash()
            reviewers.are_told(AWAY)
            own_postgres.start()
            reviewers.get_on()
        assert (reviewers.lost_and_doubled(), reviewers.statuses) == ((0, 0), {503})
    assert "hunter2" not in str(reviewers.refusals)


@pytest.mark.usefixtures("postgres")
def test_through_a_full_disk_under_postgresqls_data_and_then_its_wal(disk):
    data, wal = disk(96), disk(64)
    with (
        PostgresServer("wal_recycle=off", parent=data, wal=wal / "wal") as database,
        closing(Workspace(Settings(db=database.owned_database()))) as workspace,
    ):
        with serve(workspace) as server, Reviewers(server, workspace, note=8000) as reviewers:
            reviewers.get_on()
            with filled(data):
                reviewers.are_told(FULL)
            reviewers.get_on()
            with filled(wal):
                reviewers.are_told(AWAY)
            # With no room for its WAL, PostgreSQL may give up recovering.
            database.crash()
            database.start()
            reviewers.get_on()
        assert (reviewers.lost_and_doubled(), reviewers.statuses) == ((0, 0), {503})


@pytest.mark.postgresql
def test_two_servers_show_each_others_verdicts_and_never_deal_one_trial_twice(workspace):
    refs = with_trials(workspace, 48)
    queue = make_queue(workspace, Kind.FILTER, Selection())
    with serve(workspace) as one, serve(workspace) as other, ThreadPoolExecutor(8) as threads:

        def hand(n):
            answer = call((one, other)[n % 2], workspace, "hand", {"queue": queue.pk, "by": f"qa{n}"})[1]
            return [trial["pk"] for trial in answer["dealt"]]

        dealt = [pk for pks in threads.map(hand, range(16)) for pk in pks]
        assert sorted(dealt) == sorted(ref.pk for ref in refs)
        card = f"trials/{refs[0].pk}"
        assert "花生" * 3 not in call(other, workspace, card)[1]["html"]
        call(one, workspace, "verdicts", verdict_on(refs[0], "qa1", reason="花生" * 3))
        assert "花生" * 3 in call(other, workspace, card)[1]["html"]
