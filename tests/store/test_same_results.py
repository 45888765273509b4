"""The demo gives the same figures and files on both databases."""

import re
from contextlib import closing

import pytest

from memjudge.settings import Settings
from memjudge.workflows.admin.demo import load_demo
from memjudge.workflows.workspace import Workspace
from tests.builders import exported

COMMANDS = (
    ("report", "--by", "agent,week,difficulty", "--json"),
    ("report", "--by", "case,failure_kind", "--where", "sub_dimension=MU", "--json"),
    ("calibrate", "--json"),
    ("findings", "list", "--json"),
    ("cases", "list", "--json"),
    ("runs", "list", "--json"),
)


def results(workspace, memjudge, folder):
    load_demo(workspace)
    answers = [memjudge(*command) for command in COMMANDS]
    assert {status for status, *_ in answers} == {0}
    trials = [(one["run"], one["id"], one["status"], len(one["verdicts"])) for one in exported(workspace)]
    memjudge("weekly", "--out", folder / "week.md")
    week = re.sub(r"\d\d:\d\d", "", (folder / "week.md").read_text(encoding="utf-8"))
    return answers, trials, week, memjudge.json("compare", trials[0][0], trials[-1][0])


@pytest.mark.postgresql
@pytest.mark.thorough
def test_the_demo_reads_the_same_on_both(workspace, memjudge, monkeypatch, tmp_path):
    on_postgresql = results(workspace, memjudge, tmp_path)
    monkeypatch.delenv("MEMJUDGE_DB")
    with closing(Workspace(Settings())) as other:
        assert other.database.file
        assert results(other, memjudge, tmp_path) == on_postgresql
