"""An import commits as it goes. Nobody sees half of it, and nobody waits for all of it."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from memjudge.domain.findings import FindingState
from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.store import staging, trials
from memjudge.workflows.admin.maintenance import keep_up
from memjudge.workflows.cases import library
from memjudge.workflows.findings.editing import mark_finding, open_finding
from memjudge.workflows.findings.status import get_finding
from memjudge.workflows.grading import regrade
from memjudge.workflows.importing import pipeline
from memjudge.workflows.importing.options import ImportOptions, Upload
from memjudge.workflows.importing.pipeline import import_files, import_uploads
from memjudge.workflows.importing.steps import merging, parallel_grading
from memjudge.workflows.judging.adoption import adopt
from memjudge.workflows.reporting.run_grids import list_runs
from memjudge.workflows.runs.editing import archived_runs, set_archived
from tests.builders import (
    BUNDLED,
    ROOT,
    exported,
    flight,
    give,
    jsonl,
    judged,
    load,
    own_case,
    put_case,
    statuses,
    total,
    yaml_file,
)

pytestmark = pytest.mark.both

MANY = [flight(id=f"n{n}") for n in range(120)]


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(trials, "BATCH", 20)


def meanwhile(workspace, records, happen, **options):
    """Imports them, and lets that happen once some are stored."""
    waiting = [happen]

    def tell(*_):
        with workspace.database.reading() as db:
            is_under_way = any(staging.trials_held(db, one) for one in staging.unfinished(db))
        if is_under_way and waiting:
            waiting.pop()()

    file = SourceFile.of_bytes("logs.jsonl", jsonl(records).encode())
    imported = import_files(workspace, [file], ImportOptions.of(**options), tell)
    assert not waiting
    return imported


def visible(workspace):
    runs = [run.name for run in (*list_runs(workspace), *archived_runs(workspace))]
    return runs, total(workspace).trials, len(exported(workspace)), len(library.list_cases(workspace))


def left_over(workspace):
    with workspace.database.reading() as db:
        return staging.unfinished(db), trials.last_pk(db)


def test_a_verdict_goes_in_during_an_import_of_which_nothing_shows_yet(workspace):
    load(workspace, [flight(id="old")])
    before = visible(workspace)

    def review():
        give(workspace, "old", "fail")
        assert visible(workspace) == before

    meanwhile(workspace, [judged(case="new-case", run="other"), *MANY], review)
    assert statuses(workspace) == ["fail", "unscored", *["pass"] * 120]
    assert visible(workspace) == (["other", "logs"], 122, 122, BUNDLED + 1)


def test_a_bad_last_line_takes_back_the_import_and_not_the_verdict_given_meanwhile(workspace):
    load(workspace, [flight(id="old")])
    before = visible(workspace)
    records = [judged(case="new-case"), *MANY, {"case": "x"}]
    with pytest.raises(InputError, match="line 122"):
        meanwhile(workspace, records, lambda: give(workspace, "old", "fail"))
    assert (visible(workspace), statuses(workspace), left_over(workspace)) == (before, ["fail"], ([], 1))


def test_the_same_file_imported_twice_at_once_goes_in_once(workspace):
    imported = meanwhile(workspace, MANY, lambda: load(workspace, MANY))
    assert (imported.added, imported.unchanged, total(workspace).trials) == (0, 120, 120)


def test_a_judge_adopted_meanwhile_decides_the_new_trials(workspace):
    both = [
        {"source": "judge", "by": f"judge-{n}", "verdict": said} for n, said in ((1, "pass"), (2, "fail"))
    ]
    load(workspace, [judged(id="old", verdicts=both)])
    records = [judged(id=f"n{n}", verdicts=both) for n in range(120)]
    meanwhile(workspace, records, lambda: adopt(workspace, "logs", "judge-2"))
    assert statuses(workspace) == ["fail"] * 121


def test_a_run_that_another_agent_takes_meanwhile_is_not_added_to(workspace):
    with pytest.raises(InputError, match="theirs"):
        meanwhile(workspace, MANY, lambda: load(workspace, [flight(id="old")], agent="theirs"), agent="ours")
    assert total(workspace).trials == 1


def test_a_run_archived_meanwhile_takes_none_of_the_file_with_it(workspace):
    load(workspace, MANY[:10])
    imported = meanwhile(workspace, MANY, lambda: set_archived(workspace, "logs", True))
    assert (imported.added, total(workspace, run="logs").trials) == (120, 120)


def test_a_case_written_meanwhile_grades_the_trials_that_named_it(workspace):
    records = [*MANY[:50], *(flight(id=f"m{n}", case="own") for n in range(60))]
    case = own_case([{"kind": "call", "tool": "search_flights"}]).as_written()
    imported = meanwhile(workspace, records, lambda: put_case(workspace, case), new_cases=True)
    assert (imported.bare_cases, statuses(workspace)) == ([], ["pass"] * 110)


def test_a_dispute_opened_meanwhile_holds_for_the_new_trials(workspace):
    load(workspace, [flight(id="old")])
    meanwhile(workspace, MANY, lambda: give(workspace, "old", "dispute", scope="case"))
    assert statuses(workspace) == ["excluded"] * 121


def test_a_spelling_added_meanwhile_holds_for_the_new_trials(workspace):
    records = [flight("燕京城", id=f"n{n}") for n in range(120)]
    meanwhile(
        workspace, records, lambda: regrade.set_aliases(workspace, yaml_file("places: {Beijing: [燕京城]}"))
    )
    assert statuses(workspace) == ["pass"] * 120


def test_an_import_that_was_wrongly_cleared_away_begins_again(workspace):
    def clear_some():
        with workspace.database.writing() as db:
            staging.remove_some(db, *staging.unfinished(db))

    assert meanwhile(workspace, MANY, clear_some).added == total(workspace).trials == 120


def test_a_killed_import_shows_nothing_and_is_cleared_away(workspace, tmp_path):
    (file := tmp_path / "logs.jsonl").write_text(jsonl(MANY), encoding="utf-8")
    dying = (
        "import os, memjudge.cli, memjudge.workflows.importing.attempt as attempt;"
        "import memjudge.store.trials as trials;"
        "trials.BATCH = 20; attempt.prepare = lambda *_: os._exit(9); memjudge.cli.main()"
    )
    assert subprocess.run([sys.executable, "-c", dying, "import", file], check=False).returncode == 9
    assert left_over(workspace)[1] >= 100
    assert visible(workspace) == ([], 0, 0, BUNDLED)
    while left_over(workspace)[0]:  # PostgreSQL takes a moment to notice that the lock's holder has gone.
        keep_up(workspace)
    assert left_over(workspace) == ([], 0)


REVIEW = {"source": "human", "by": "qa9", "verdict": "fail", "mood": "倦"}
FAILED = [one | {"verdicts": [REVIEW]} for one in MANY]


def test_many_verdicts_for_stored_trials_go_in_later_if_the_import_dies(workspace, monkeypatch):
    monkeypatch.setattr(merging, "MOST_IN_LAST_TURN", 50)
    load(workspace, MANY)
    with monkeypatch.context() as patched:
        patched.setattr(pipeline, "add_deferred", lambda _: None)
        assert load(workspace, FAILED).merged_verdicts == 120
    give(workspace, "n0", "dispute")
    keep_up(workspace)
    assert statuses(workspace) == ["excluded", *["fail"] * 119]
    assert exported(workspace)[1]["verdicts"][-1]["mood"] == "倦"
    assert load(workspace, FAILED).merged_verdicts == 0


def test_verdicts_owed_by_an_import_that_fails_are_never_added(workspace, monkeypatch):
    monkeypatch.setattr(merging, "MOST_IN_LAST_TURN", 50)
    monkeypatch.setattr("memjudge.store.engine.database._LONGEST_TURN_SECONDS", 0)
    load(workspace, MANY)
    file = SourceFile.of_bytes("logs.jsonl", jsonl(FAILED).encode())
    with pytest.raises(ZeroDivisionError):
        import_uploads(workspace, [Upload([file], ImportOptions())], also=lambda _: 1 / 0)
    keep_up(workspace)
    assert statuses(workspace) == ["pass"] * 120
    assert (load(workspace, FAILED).merged_verdicts, statuses(workspace)) == (120, ["fail"] * 120)


def test_an_interrupted_regrade_for_new_spellings_is_finished_later(workspace, monkeypatch):
    load(workspace, [flight("燕京城")])
    with monkeypatch.context() as patched:
        patched.setattr(regrade, "catch_up", lambda _: None)
        regrade.set_aliases(workspace, yaml_file("places: {Beijing: [燕京城]}"))
    assert statuses(workspace) != ["pass"]
    keep_up(workspace)
    assert statuses(workspace) == ["pass"]


def without_stamps(workspace):
    found = exported(workspace)
    for trial in found:
        trial["verdicts"] = [{**verdict, "time": None, "id": None} for verdict in trial["verdicts"]]
    return found


@pytest.mark.sqlite
def test_other_processes_give_the_same_import(open_workspace, monkeypatch):
    example = [json.loads(line) for line in (ROOT / "docs" / "example.jsonl").read_text("utf-8").splitlines()]
    other_judge = judged() | {"verdicts": [{"source": "judge", "by": "judge-2", "verdict": "fail"}]}
    no_calls = {**flight(), "messages": judged()["messages"]}
    kinds = [
        *example,
        flight(),
        flight("上海"),
        judged("pass"),
        other_judge,
        no_calls,
        judged(case="new"),
        {},
    ]
    place = {"time": "2026-04-13T09:00", "agent": "a", "repeat": None}
    records = [
        {**kinds[n % 97 % len(kinds)], **place, "id": f"t{n}", "run": f"r{n // 7}"} for n in range(300)
    ]
    file, answered = SourceFile.of_bytes("logs.jsonl", jsonl(records).encode()), []
    monkeypatch.setattr(parallel_grading, "SMALLEST_FILE", 0)
    monkeypatch.setattr(parallel_grading, "_CHARACTERS_A_TASK", 5000)
    real = parallel_grading.GradedRecord
    monkeypatch.setattr(parallel_grading, "GradedRecord", lambda *fields: answered.append(1) or real(*fields))
    alone, helped = open_workspace(), open_workspace()
    first = import_files(alone, [file], ImportOptions(skip_bad=True))
    with closing(parallel_grading.Graders(helped.settings, 1)) as graders:
        second = import_files(helped, [file], ImportOptions(skip_bad=True), graders=graders)
    assert (second.runs, second.bare_cases) == (first.runs, first.bare_cases)
    assert [one.line for one in second.skipped] == [one.line for one in first.skipped] != []
    assert len(answered) > 200
    assert without_stamps(helped) == without_stamps(alone)
    assert total(helped) == total(alone)
    assert regrade.regrade(helped, Selection(), dry_run=True).flips == []


def test_an_imported_dispute_of_a_case_counts_as_its_trials_review(workspace):
    dispute = {"source": "human", "by": "qa1", "verdict": "dispute", "scope": "case"}
    load(workspace, [flight(id="a", verdicts=[dispute]), flight(id="b")])
    assert (statuses(workspace), total(workspace, reviewed="yes").trials) == (["excluded"] * 2, 1)


def test_a_finding_marked_meanwhile_knows_nothing_of_the_hidden_trials(workspace):
    load(workspace, [flight("上海", id="old")])
    number = open_finding(workspace, [1], title="旧地址").pk
    meanwhile(workspace, MANY, lambda: mark_finding(workspace, number, FindingState.FIXED, "qa1"))
    assert [mark.last_trial for mark in get_finding(workspace, number).finding.marks] == [1]
