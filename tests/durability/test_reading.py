"""On a full disk, the figures that need derived tables are still current."""

import os
import random
from contextlib import contextmanager

import psycopg
import pytest

from memjudge.store.rollups import changes, labelled
from tests.durability.steps import no_room_for
from tests.store.test_tallies import arrive, calibrated, work


@contextmanager
def no_room(workspace):
    if not (url := workspace.settings.db):
        with no_room_for(os.getpid()):
            yield
        return
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(
            "CREATE FUNCTION refuse() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql"
        )
        for table in ("labelled", "preferences"):
            db.execute(f"CREATE TRIGGER refuse AFTER INSERT ON {table} EXECUTE FUNCTION refuse()")
        yield
        db.execute("DROP FUNCTION refuse CASCADE")


@pytest.mark.both
def test_corrected_rates_and_calibration_are_those_that_there_would_be_with_room(workspace):
    draw, names, given, lagged = random.Random(0), [], [], 0
    arrive(workspace, draw, names)
    for _ in range(4):
        for _ in range(3):
            work(workspace, draw, names, given)
        with no_room(workspace):
            without_room = calibrated(workspace)
        with workspace.database.reading() as db:
            lagged += labelled.digested(db) != changes.latest(db)
        assert without_room == calibrated(workspace)
    assert lagged > 1
