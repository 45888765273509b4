"""Exports open as they should, and import back."""

import codecs
import io
import zipfile

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from memjudge.errors import InputError
from memjudge.formats import table_export
from memjudge.text import Language
from tests.builders import agent, exported, flight, give, judged, load, statuses, total, user
from tests.formats.tables.files import csv_of, export, put, reviews, rows_in

ODD = [
    *(
        "=1+1",
        "- 第一天",
        "+86",
        "@所有人",
        "'=1",
        "\t=1",
        " 前后有空格 ",
        "…",
        "007",
        "1E5",
        "TRUE",
        "N/A",
        "合计",
    ),
    *('"a",b\r\nc\rd', "\x00\x07\x1a\x1b\x7f\x85\u2028\ufeff\ufffe\uffff", "_x000D_", "<r>&</r>", "{=A1}"),
    '长😀 …"\\' * 7000,
]
TEXT = st.sampled_from(ODD) | st.text(max_size=12)
NAME = st.sampled_from(["甲", "=乙", "-1", "007", "合计", "a,b", "<r>x</r>"])
VERDICT = st.fixed_dictionaries(
    {
        "source": st.sampled_from(["human", "judge", "score"]),
        "verdict": st.sampled_from(["pass", "fail", "unsure"]),
    },
    optional={"by": NAME, "reason": TEXT, "blind": st.booleans(), "failure_kind": NAME},
)
TRIAL = st.builds(
    lambda base, more: base | more,
    st.sampled_from([flight(), flight("上海")])
    | st.builds(lambda case, q, a: {"case": case, "messages": [user(q), agent(a)]}, NAME, TEXT, TEXT),
    st.fixed_dictionaries(
        {"verdicts": st.lists(VERDICT, max_size=3)},
        optional={"run": NAME, "error": TEXT, "tags": st.dictionaries(NAME, TEXT, max_size=2), "own": TEXT},
    ),
)
REVIEW = st.lists(st.sampled_from(["pass", "fail", "dispute", "undo"]), max_size=3)


def sheet_of(content):
    header, *rows = CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_index(0).to_python()
    return [dict(zip(header, row, strict=True)) for row in rows]


@settings(max_examples=8)
@given(st.lists(TRIAL, min_size=1, max_size=8), REVIEW, st.sampled_from([None, *Language]))
@example(
    [judged(messages=[user(text), agent(text)], tags={"t": text}) for text in ODD], ["fail", "undo"], None
)
def test_export_then_import_loses_nothing_and_doubles_nothing(open_workspace, records, review, language):
    first, last = open_workspace(), None
    load(first, [*records, judged("pass", id="reviewed")])
    for step in review:
        if step != "undo":
            last = give(first, "reviewed", step, reason="=备注")
        elif last:
            last = give(first, "reviewed", retracts=last) and None
    for kind in ("jsonl", "csv", "xlsx"):
        content, second = export(first, kind, language), open_workspace()
        put(second, content)
        for workspace in (first, second):
            again = put(workspace, content)
            assert (again.added, again.merged_verdicts) == (0, 0)
        assert exported(second) == exported(first)
        assert total(second) == total(first)


def test_chinese_is_written_as_it_is_and_a_csv_has_a_byte_order_mark(workspace):
    load(workspace, [flight(time="2026-04-12T16:30Z")])
    assert export(workspace, "csv").startswith(codecs.BOM_UTF8)
    assert b"\\u" not in export(workspace, "jsonl") + export(workspace, "csv")
    (row,) = rows_in(export(workspace, "csv", Language.ZH))
    assert (row["状态"], row["时间"], row["输出"]) == (
        "通过",
        "2026-04-13 00:30:00",
        "从北京出发的航班查好了。",
    )


def test_a_reply_that_looks_like_a_formula_opens_as_text_and_imports_back(workspace, open_workspace):
    replies = ["=1+1", "- 第一天", "'=1", "<r>&</r>"]
    load(workspace, [judged(messages=[user("问"), agent(reply)]) for reply in replies])
    rows, book = rows_in(export(workspace, "csv")), export(workspace, "xlsx")
    assert [row["output"] for row in rows] == ["'=1+1", "'- 第一天", "''=1", "<r>&</r>"]
    assert [row["output"] for row in sheet_of(book)] == replies
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(book)).read("xl/worksheets/sheet1.xml")
    # Even from the cells that people read.
    put(other := open_workspace(), csv_of([["input", "output"], *([r["input"], r["output"]] for r in rows)]))
    assert [trial["messages"][1]["content"] for trial in exported(other)] == replies


def test_no_cell_is_longer_than_excel_holds(workspace):
    load(workspace, [judged(messages=[user("问"), agent("😀" * 40_000)])])
    for row in (*rows_in(export(workspace, "csv")), *sheet_of(export(workspace, "xlsx"))):
        assert 32_000 < max(len(str(cell).encode("utf-16-le")) // 2 for cell in row.values()) <= 32_767


def edited(workspace, **cells):
    (row,) = rows_in(export(workspace, "csv", Language.ZH))
    return csv_of([row | cells, (row | cells).values()]).encode("gbk", "replace")


@pytest.mark.parametrize("column", ["人工判定", "状态"])
def test_an_edited_verdict_comes_back_as_one_new_label(workspace, column):
    load(workspace, [flight("北京✈️😀", id="t", verdicts=[{"source": "score", "verdict": "pass"}])])
    content = edited(
        workspace, **{column: "不通过", "审核员": "小王", "备注": "日期不对", "时间": "2026/4/13 9:00"}
    )
    assert [put(workspace, content).merged_verdicts for _ in range(2)] == [1, 0]
    assert (reviews(workspace), statuses(workspace)) == ({"t": [("小王", "fail")]}, ["fail"])
    assert exported(workspace)[0]["verdicts"][-1]["reason"] == "日期不对"


def test_an_edit_against_the_reviewers_settles_the_trial(workspace):
    load(workspace, [flight(id="t")])
    give(workspace, "t", "pass")
    put(workspace, edited(workspace, 人工判定="不通过"))
    assert statuses(workspace) == ["fail"]
    put(workspace, edited(workspace, 人工判定="通过"))
    assert statuses(workspace) == ["pass"]


def test_a_damaged_record_cell_is_named(workspace):
    load(workspace, [flight()])
    with pytest.raises(InputError, match=r'line 2: its "memjudge_record" cells.*export again'):
        put(workspace, edited(workspace, memjudge_record='{"case": '))


def test_the_command_exports_a_filtered_view(workspace, memjudge, tmp_path, monkeypatch):
    load(workspace, [flight(), flight("上海"), judged()])
    flags = "export", "--where", "case=C3-MU-02", "--out"
    assert memjudge.json(*flags, book := tmp_path / "结果.XLSX")["exported"] == 2
    monkeypatch.setattr(table_export, "MOST_ROWS", 1)
    assert "at most 1 rows" in memjudge(*flags, book)[2]
    assert [row["status"] for row in sheet_of(book.read_bytes())] == ["pass", "fail"]
    assert memjudge(*flags, tmp_path / "a.xls")[0] == 2
