import re
import shutil
import subprocess
from contextlib import closing
from urllib.parse import quote

import pytest

from memjudge.api import models
from memjudge.settings import Settings
from memjudge.store import paging as store_paging
from memjudge.workflows.admin.tokens import create_token
from memjudge.workflows.exporting import paging
from memjudge.workflows.runs.editing import set_archived
from memjudge.workflows.workspace import Workspace
from tests.builders import ROOT, exported, flight, give, judged, load
from tests.store.steps import HALFWAY, halfway_through_an_import, sql

RUN = "四月/第 2 周?#%"


@pytest.fixture
def filled(api, workspace):
    load(workspace, [flight("上海", id="a", tags={"rate": "高"}), flight(id="b"), judged("pass")], run=RUN)
    load(workspace, [flight(id="gone")], run="old")
    load(workspace, [flight(id="c")], run="again", agent="other", retest=True)
    set_archived(workspace, "old", True)
    return api


@pytest.mark.both
def test_pages_of_trials_add_up_to_the_export(filled, workspace):
    trials, _ = filled.all_of("trials", limit=3)
    assert trials == exported(workspace)
    assert len(models.TrialPage(**filled.get("trials").json).items) == 4
    assert [one["id"] for one in filled.all_of("trials", limit=1, run=RUN, where="status=fail")[0]] == ["a"]
    assert filled.get("trials", limit=4).json["more"] is False
    for path in ("runs", "trials", "verdicts"):
        assert filled.get(path, cursor="9" * 10).json["items"] == []


def test_a_page_of_large_trials_is_shorter(filled, workspace, monkeypatch):
    monkeypatch.setattr(paging, "FULL_PAGE_BYTES", 10)
    assert len(filled.get("trials").json["items"]) == 1
    assert filled.all_of("trials")[0] == exported(workspace)


@pytest.mark.both
def test_runs_are_listed_and_found_by_any_name(filled):
    runs, _ = filled.all_of("runs", limit=1)
    assert [run["name"] for run in runs] == [RUN, "again"]
    assert runs[0].keys() == models.RunJson.model_fields.keys()
    assert [filled.get(f"runs/{quote(RUN, safe)}").json for safe in ("", "/")] == [runs[0]] * 2
    assert filled.get("runs", agent="other").json["items"] == runs[1:]
    assert [filled.get(f"runs/{name}").status for name in ("old", "none", "a%00")] == [404, 404, 422]


def test_the_report_is_that_of_the_command(filled, memjudge):
    for query in {}, {"by": "run"}, {"by": "case,rate", "where": "suite=c3", "run": RUN}, {"run": "again"}:
        answer = filled.get("report", **query).json
        assert answer == memjudge.json("report", *(f"--{name}={value}" for name, value in query.items()))
        assert models.ReportJson(**answer).total.model_extra == {}
        assert answer["total"]["trials"] == (1 if query == {"run": "again"} else 3)


@pytest.mark.both
def test_the_last_cursor_leads_to_later_verdicts_and_no_others(filled, workspace):
    verdicts, cursor = filled.all_of("verdicts", limit=3)
    assert [(one["trial"], one["source"]) for one in verdicts] == [
        *(("a", "rule"), ("b", "rule"), ("C3-LR-02.1", "judge"), ("c", "rule"))
    ]
    assert filled.all_of("verdicts", source="human") == filled.all_of("verdicts", cursor) == ([], cursor)
    given = give(workspace, "a", "pass", reason="其实对了")
    give(workspace, "a", retracts=given)
    give(workspace, "b", "fail", by="qa2")
    (first, undo), _ = filled.all_of("verdicts", cursor, limit=1, by="qa1", run=RUN)
    assert (first["id"], first["reason"], undo["retracts"], undo["verdict"]) == (
        given,
        "其实对了",
        given,
        None,
    )
    assert models.VerdictJson(**undo).model_extra == {}
    assert [one["by"] for one in filled.all_of("verdicts", trial="b")[0]] == ["rules", "qa2"]


@pytest.mark.both
def test_items_far_from_the_cursor_are_found_like_near_ones(filled, monkeypatch):
    asked = [("runs", {}), ("trials", {"where": "rate=高"}), ("verdicts", {"where": "rate=高"})]
    asked += [("verdicts", {"source": "rule", "by": "rules", "trial": "c"}), ("verdicts", {"run": RUN})]
    near = [filled.all_of(path, limit=2, **query) for path, query in asked]
    assert [len(items) for items, _ in near] == [2, 1, 1, 1, 3]
    for distance in 0, 1:
        monkeypatch.setattr(store_paging, "_NEAR", distance)
        assert [filled.all_of(path, limit=2, **query) for path, query in asked] == near


@pytest.mark.both
@pytest.mark.parametrize("ends_well", [True, False])
def test_an_unfinished_import_is_neither_shown_nor_skipped(api, workspace, ends_well):
    api.post(flight(id="first"), run="own")
    seen = {path: ([], "0") for path in ("runs", "trials", "verdicts")}

    def read_on():
        for path, (items, cursor) in seen.items():
            more, cursor = api.all_of(path, cursor, limit=1000)
            seen[path] = items + more, cursor
        return [len(items) for items, _ in seen.values()]

    with halfway_through_an_import(workspace, ends_well=ends_well):
        api.post(flight(id="meanwhile"), run="other")
        assert read_on() == [1, 1, 1]
        for path in seen:
            assert api.get(path).json["waiting"] is True
        for path in "trials", "verdicts":
            elsewhere = api.get(path, run="other").json
            assert (len(elsewhere["items"]), elsewhere["waiting"]) == (1, False)
    api.post(flight(id="last"), run="own")
    assert read_on() == ([3, 3 + HALFWAY, 3 + HALFWAY] if ends_well else [2, 3, 3])
    assert seen == {path: api.all_of(path, limit=1000) for path in seen}


@pytest.mark.sqlite
def test_an_import_that_died_holds_no_page_back(api, workspace, server, tmp_path):
    with halfway_through_an_import(workspace):
        api.post(flight(id="meanwhile"))
        (tmp_path / "left").mkdir()
        sql(workspace.settings, f"VACUUM INTO '{tmp_path / 'left' / 'memjudge.db'}'")
    with closing(Workspace(Settings(home=tmp_path / "left"))) as left:
        server.get_workspace = lambda: left
        page = api.get("trials").json
    assert ([trial["id"] for trial in page["items"]], page["waiting"]) == (["meanwhile"], False)


@pytest.mark.skipif(not shutil.which("curl"), reason="It needs curl.")
def test_the_manuals_examples_work_as_written(api, workspace):
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    examples = [block for block in re.findall(r"```sh\n(.*?)```", manual, re.DOTALL) if "curl" in block]
    given = f"API=http://127.0.0.1:{api.port}/api/v1 TOKEN={create_token(workspace, 'docs')[1]} no_proxy='*'"
    script = "\n".join([f"set -e; export {given}", *examples])
    subprocess.run(["sh", "-c", script], cwd=ROOT, check=True, capture_output=True)
    assert len(exported(workspace)) == 4
