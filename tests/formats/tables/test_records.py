"""Which column holds what, in tables and in JSON of any shape."""

import gzip
import io
import json
import re
import sys

import pytest

from memjudge.domain.transcript import pair_results
from memjudge.domain.trial import Trial
from memjudge.errors import InputError
from memjudge.formats.io import json_documents
from memjudge.workflows.cases import library
from tests.builders import ROOT, agent, call, exported, flight, jsonl, result, sample, statuses, user
from tests.formats.tables.files import csv_of, put, reviews, said, talks
from tests.workflows.reporting.steps import compared

RECORDS = [
    {"question": "我住哪？", "answer": "北京", "correct": True},
    {"question": "我吃香菜吗？", "answer": "吃", "correct": False},
]
TALKS = [("我住哪？", "北京", "pass"), ("我吃香菜吗？", "吃", "fail")]
SHAPES = {
    "lines": jsonl(RECORDS),
    "array": RECORDS,
    "under keys": {"model": "m", "steps": [{"n": 1}], "eval": {"results": RECORDS}},
    "in groups": {"easy": RECORDS[:1], "hard": [RECORDS[1] | {"ms": 3}]},
    "in a list of groups": {"suites": [{"name": "a", "items": [record]} for record in RECORDS]},
    "by id": {f"q{n}": record for n, record in enumerate(RECORDS)},
    "by column": {key: [record[key] for record in RECORDS] for key in RECORDS[0]},
    "pandas": {key: {str(n): record[key] for n, record in enumerate(RECORDS)} for key in RECORDS[0]},
    "wrapped fields": [
        {"input": {"question": q}, "output": {"text": a}, "eval": {"passed": status == "pass"}}
        for q, a, status in TALKS
    ],
    "typed dialogue": csv_of([["对话记录", "判定"], *([f"用户：{q}\nAI: {a}", s] for q, a, s in TALKS)]),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_records_in_any_shape_give_the_same_trials(workspace, shape):
    put(workspace, SHAPES[shape])
    assert talks(workspace) == TALKS


def test_a_list_in_a_large_object_is_read_to_its_end(workspace, monkeypatch):
    monkeypatch.setattr(json_documents, "_LONG_LINE", 100)
    assert put(workspace, {"results": RECORDS * 30, "total": 60}).added == 60


def test_a_key_may_first_appear_far_down(workspace):
    put(workspace, [*[RECORDS[0]] * 60, RECORDS[0] | {"human": "fail"}])
    assert statuses(workspace) == ["pass"] * 60 + ["fail"]


def test_rows_without_a_case_pair_up_across_two_runs(workspace):
    put(workspace, RECORDS, run="a")
    put(
        workspace,
        "问题,回答,参考答案,判定\n 我吃香菜吗? ,不吃,不吃,通过\n新问题,答,,通过\n我住哪？,上海,,不通过\n",
        run="b",
    )
    comparison = compared(workspace)
    assert [change.case.title for change in comparison.improved] == ["我吃香菜吗？"]
    assert [change.case.title for change in comparison.regressed] == ["我住哪？"]


def test_a_number_names_a_case_only_together_with_its_input(workspace):
    for run, asked in (("a", "甲"), ("b", "乙"), ("c", "甲")):
        put(workspace, f"题号,问题,回答\n1,{asked},答\n", run=run)
    first, second, third = (trial["case"] for trial in exported(workspace))
    assert first == third == "1" != second


def test_an_id_column_may_name_known_cases_that_share_an_input(workspace):
    put(workspace, "编号,问题,回答\nC3-LR-02,问,答\nC3-LR-03,问,答\nx,问,答\n")
    assert [trial["id"] for trial in exported(workspace)] == ["C3-LR-02.1", "C3-LR-03.1", "x"]


def test_map_takes_paths_joins_and_families(workspace):
    record = {"t": "A", "n": 2, "io": {"turns": ["问", "答"]}, "gold": "对", "m": "yes", "王": 0, "v": "2.1"}
    fields = "case=t+n input=io.turns[0] output=io.turns.-1 judge=m human.小王=王 tags.app=v"
    put(workspace, [record], map=fields.split())
    (trial,) = exported(workspace)
    assert (trial["case"], trial["tags"], talks(workspace)) == ("A/2", {"app": "2.1"}, [("问", "答", "fail")])
    assert [(v["source"], v["by"], v["verdict"]) for v in trial["verdicts"]] == [
        ("judge", "m", "pass"),
        ("human", "小王", "fail"),
    ]
    assert library.get_case(workspace, "A/2").case.reference == ("对",)


@pytest.mark.parametrize(
    ("content", "fields", "message"),
    [
        ("q,a\n问,答\n", "", "do not say what they hold: q, a"),
        ("q,a\n问,答\n", "input=q output=b", 'no column "b". It has: q, a'),
        ("q,a\n问,答\n", "prompt=q", "is not FIELD=COLUMN. The fields are: case"),
        ("q,a\n问,答\n", "input=q input=a", 'gives "input" twice'),
        ("输入,预期结果\n问,答\n", "", "memjudge cases import"),
        ("input,output\n", "", "holds no records"),
        ("编号,问题,回答\nA,问,一\nA,问,二\n", "", 'line 3: trial "A" is also on line 2.*--map case='),
        ("input,tool_calls\n问,search()\n", "", "line 2: .* not a JSON list of calls"),
    ],
)
def test_a_table_that_cannot_be_placed_says_what_to_do(workspace, content, fields, message):
    with pytest.raises(InputError, match=message):
        put(workspace, content, map=fields.split())


def test_the_import_tells_what_it_read_and_what_it_did_not(workspace):
    told = said(put(workspace, "case,model,问的啥,output\nA,m1,问,一\nA,m2,问,二\n"))
    assert "read as: case=case, config.model=model, output=output" in told
    assert "kept but not read: 问的啥" in told
    assert "several models in one run: m1, m2" in told
    assert exported(workspace)[0]["columns"] == {"问的啥": "问"}


def test_a_trial_file_tells_of_a_verdict_that_it_does_not_read(workspace):
    assert "give no verdict: verdict" in said(put(workspace, [flight(verdict="fail")]))
    put(workspace, [flight(verdict="fail")], format="table", run="b")
    assert statuses(workspace) == ["pass", "fail"]


@pytest.mark.parametrize("written", [json.dumps, repr], ids=["json", "pandas"])
def test_a_tables_tool_calls_are_checked_by_the_rules(workspace, written):
    calls = [
        {"name": "search_flights", "args": {"origin": city, "destination": "成都"}}
        for city in ("北京", "上海")
    ]
    rows = (["C3-MU-02", "下周末去成都", written([one]), "查好了"] for one in calls)
    put(workspace, csv_of([["用例ID", "输入", "工具调用", "输出"], *rows]))
    assert statuses(workspace) == ["pass", "fail"]


def test_a_history_is_followed_by_the_rows_own_input_and_output(workspace):
    put(workspace, csv_of([["对话", "输入", "输出"], ["用户：我搬到北京了\n助手：好", "我住哪？", "北京"]]))
    assert talks(workspace) == [("我搬到北京了", "好", "我住哪？", "北京", "unscored")]


def test_results_pair_in_order_with_calls_whose_ids_repeat(workspace):
    messages = [user("查"), call("a"), result("一"), call("b"), result("二"), agent("好")]
    put(workspace, csv_of([["id", "messages"], ["t", json.dumps(messages)]]))
    assert pair_results(Trial.model_validate(exported(workspace)[0]).messages) == {(2, 0): 3, (4, 0): 5}


def test_a_column_for_each_reviewer(workspace):
    put(workspace, "用例ID,输出,人工判定（张三）,人工判定-李四,备注\nA,答,通过,不通过,存疑\n")
    assert reviews(workspace) == {"A.1": [("张三", "pass"), ("李四", "fail")]}


def test_a_folder_gzip_and_standard_input(memjudge, tmp_path, monkeypatch):
    (folder := tmp_path / "week").mkdir()
    (folder / "a.jsonl.gz").write_bytes(gzip.compress(jsonl(RECORDS).encode()))
    (folder / "b.csv").write_text("问题,回答\n问,答\n", encoding="gb18030")
    (folder / "README.md").write_text("# Results\n", encoding="utf-8")
    (folder / "~$b.xlsx").write_bytes(b"\x05owner")
    code, out, errors = memjudge("import", folder, "--json")
    assert (code, json.loads(out)["runs"]) == (0, ["a", "b"])
    assert "passed over: README.md, ~$b.xlsx" in errors
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(jsonl(RECORDS).encode()))))
    assert memjudge.json("import", "-", "--run", "piped")["added"] == 2


@pytest.mark.parametrize("which", [0, 1])
def test_the_manuals_table(workspace, which):
    tables = re.findall(r"```csv\n(.*?)```", (ROOT / "docs/tables.md").read_text(encoding="utf-8"), re.DOTALL)
    put(workspace, tables[which])
    assert statuses(workspace) == ["pass", "fail"]


def test_devai_gives_its_figures(memjudge):
    fields = "case=task+requirement", "input=criterion", "judge=judge", "human=human"
    flags = [part for field in fields for part in ("--map", field)]
    assert memjudge.json("import", sample("devai/openhands.csv"), *flags)["added"] == 366
    figures = memjudge.json("calibrate")
    counts = [figures[name] for name in ("n", "both_pass", "false_pass", "false_fail", "both_fail")]
    assert (counts, round(figures["kappa"], 4)) == ([366, 140, 19, 17, 190], 0.7995)
