"""What an earlier release stored opens whole. The files in `released/` are never edited, only added to."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from memjudge.domain.selection import Selection
from memjudge.settings import Settings
from memjudge.workflows import library
from memjudge.workflows.jobs import recent_jobs
from memjudge.workflows.judging.adoption import history
from memjudge.workflows.judging.rubrics import get_rubric
from memjudge.workflows.queues import list_queues
from memjudge.workflows.regrade import regrade
from memjudge.workflows.workspace import Workspace
from tests.builders import exported, give, load, shown, statuses
from tests.judging.steps import plan
from tests.team.steps import rates

RELEASED = Path(__file__).parent / "released"
TRIALS = (RELEASED / "trials-1.jsonl").read_bytes()
STATUSES = ["pass", "excluded", "error", "pass", "fail"]


def restored(dump, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "memjudge.db")) as connection:
        connection.executescript((RELEASED / dump).read_text(encoding="utf-8"))
    return closing(Workspace(Settings(home=home)))


@pytest.mark.parametrize("dump", sorted(path.name for path in RELEASED.glob("*.sql")))
def test_a_released_database_opens_with_everything_in_it(dump, tmp_path):
    with restored(dump, tmp_path / "home") as workspace:
        assert exported(workspace)[:5] == [json.loads(line) for line in TRIALS.splitlines()]
        assert library.import_cases(workspace, [RELEASED / "case-1.yaml"]).unchanged == ["OWN-01"]
        # The first trial passes only through the stored tool map and spellings.
        assert regrade(workspace, Selection()).flips == []
        assert shown(workspace, "BARE.1").judged.criterion_results[0].quotes[0].text == "好的"
        give(workspace, "BARE.1", "fail")
        assert statuses(workspace)[3] == "fail"


def test_a_released_trial_file_adds_nothing_to_the_database_that_it_came_from(tmp_path):
    with restored("0001.sql", tmp_path / "home") as workspace:
        imported = load(workspace, TRIALS)
        assert (imported.added, imported.unchanged, imported.merged_verdicts) == (0, 5, 0)
        assert statuses(workspace) == STATUSES


def test_a_released_database_keeps_its_jobs_rubrics_queues_and_audits(tmp_path):
    with restored("0003.sql", tmp_path / "home") as workspace:
        assert [(view.job.state, view.progress.cost) for view in recent_jobs(workspace, 5)] == [
            ("done", 0.0076)
        ]
        assert get_rubric(workspace, "ours").examples[0].reason == "有花生"
        assert [(view.queue.kind, view.progress.done) for view in list_queues(workspace)] == [("audit", 2)]
        assert rates(workspace, "v2").corrected.rate == 0.5
        assert [adoption.before for adoption in history(workspace)] == [{"v2": "judge-1"}]
        assert (plan(workspace, run="v2").up_to_date, plan(workspace, run="v2").items) == (4, [])
