"""Every verdict that a real server acknowledged is there, once, whatever happened next."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest

from memjudge.domain.queue import QueueKind
from memjudge.domain.selection import Selection
from memjudge.workflows.review.queues import make_queue
from tests.durability.steps import (
    AWAY,
    FULL,
    Reviewers,
    call,
    no_room_for,
    no_room_under,
    verdict_on,
    with_trials,
)
from tests.postgres_server import crashable  # noqa: F401
from tests.ui.driver import Server


def serve(workspace):
    url = (workspace.settings.db or "").replace("memjudge@", "memjudge:hunter2@")
    return Server(workspace.settings.folder, MEMJUDGE_DB=url)


@contextmanager
def no_room_for_verdicts(url):
    """PostgreSQL's own error for a table that cannot grow. The benchmark fills a real disk."""
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(
            "CREATE FUNCTION refuse() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql"
        )
        db.execute("CREATE TRIGGER refuse AFTER INSERT ON verdicts EXECUTE FUNCTION refuse()")
        yield
        db.execute("DROP TRIGGER refuse ON verdicts")


@pytest.mark.sqlite
def test_through_a_full_disk_and_a_kill(workspace):
    refs = with_trials(workspace, 20)
    with serve(workspace) as server, Reviewers(server, workspace, refs) as reviewers:
        reviewers.get_on()
        with no_room_for(server.process.pid):
            reviewers.are_told(FULL)
            assert "html" in call(server, workspace, f"trials/{refs[0].pk}")[1]
        reviewers.get_on()
        server.kill()
        server.start()
        reviewers.get_on()
    assert (reviewers.found_and_doubled(), reviewers.statuses) == ((len(reviewers.acknowledged), 0), {503})


@pytest.mark.postgresql
@pytest.mark.thorough
def test_two_servers_share_the_work_through_a_kill_a_full_disk_and_a_crash(workspace, own_postgres):
    refs = with_trials(workspace, 48)
    queue = make_queue(workspace, QueueKind.FILTER, Selection())
    with serve(workspace) as one, serve(workspace) as other, ThreadPoolExecutor(8) as threads:

        def hand(n):
            answer = call((one, other)[n % 2], workspace, "leases", {"queue": queue.pk, "by": f"qa{n}"})[1]
            return [trial["pk"] for trial in answer["dealt"]]

        dealt = [pk for pks in threads.map(hand, range(16)) for pk in pks]
        assert sorted(dealt) == sorted(ref.pk for ref in refs)
        card = f"trials/{refs[0].pk}"
        assert "花生" * 3 not in call(other, workspace, card)[1]["html"]
        call(one, workspace, "verdicts", verdict_on(refs[0], "qa1", reason="花生" * 3))
        assert "花生" * 3 in call(other, workspace, card)[1]["html"]

        with Reviewers(one, workspace, refs) as reviewers:
            reviewers.get_on()
            one.kill()
            reviewers.server = other
            reviewers.get_on()
            with no_room_for_verdicts(workspace.settings.db):
                reviewers.are_told(FULL)
            reviewers.get_on()
            with no_room_under(own_postgres):
                reviewers.are_told(AWAY)
            reviewers.get_on()
            own_postgres.crash()
            reviewers.are_told(AWAY)
            own_postgres.start()
            reviewers.get_on()
    assert (reviewers.found_and_doubled(), reviewers.statuses) == ((len(reviewers.acknowledged), 0), {503})
    assert "hunter2" not in str(reviewers.refusals)
