"""A table as people save and type it reads like a clean one, or gets a message that names the cause."""

import gzip
from datetime import datetime

import pytest

from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadRecord, Entry
from memjudge.formats.registry import reader_for
from memjudge.text import Language
from tests.builders import exported, statuses
from tests.formats.tables.files import bytes_of, csv_of, put, said, talks, xlsx_of

HEADER = ["用例ID", "难度", "输入", "输出", "判定", "测试时间"]
BODY = [
    ["T-1", "简单", "下周末去成都，查查机票", '有两班："早班", 晚班\n都是直飞', "通过", "2026-04-13 09:00"],
    ["T-2", "困难", "推荐一道凉菜", "香菜拌木耳", "不通过", "2026-04-14 15:30"],
]
ROWS = [HEADER, *BODY]
CLEAN = csv_of(ROWS)
TIMES = [datetime.fromisoformat(row[-1]) for row in BODY]


def read(content):
    file = SourceFile.of_bytes("week.csv", bytes_of(content))
    return list(reader_for(file, None).read(file))


def gist(content):
    found = read(content)
    assert [one for one in found if isinstance(one, BadRecord) and not one.is_harmless] == []
    return [
        (t.case, t.tags, [m.text for m in t.messages], [score.value for score in one.scores], t.time)
        for one in found
        if isinstance(one, Entry) and (t := one.trial)
    ]


def cause(content):
    (bad,) = (one for one in read(content) if isinstance(one, BadRecord))
    assert bad.cause.render(Language.ZH) != bad.cause.render(Language.EN)
    return f"{bad.line}: {bad.cause.render(Language.EN)}"


SAVED = {
    **{name: CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "gb18030", "utf-16")},
    **{f"separator {n}": csv_of(ROWS, one) for n, one in enumerate("\t;|")},
    "unicode text": csv_of(ROWS, "\t").encode("utf-16"),
    "declared separator": "sep=;\r\n" + csv_of(ROWS, ";"),
    "line feeds": csv_of(ROWS, lineterminator="\n").rstrip(),
    "all quoted": csv_of(ROWS, quoting=1),
    "spaces after commas": csv_of(ROWS, quoting=1).replace('","', '", "'),
    "gzip": gzip.compress(CLEAN.encode("gb18030")),
    "english": csv_of([["Case ID", "DIFFICULTY", " Question ", "model_output", "Pass/Fail", "Date"], *BODY]),
    "remarks": csv_of([["用例 ID*", "难度", "输入内容", "AI回复", "判定（通过/不通过）", "日期"], *BODY]),
    "column order": csv_of(row[::-1] for row in ROWS),
    "blank rows": csv_of([[], HEADER, [""] * 6, BODY[0], [], [" "], BODY[1], [""] * 6]),
    "blank columns": csv_of(["", *row, "", ""] for row in ROWS),
    "title": csv_of([["C3 第16周测试记录"], ["测试人：", "小王", "日期：", "2026-04-17"], [], *ROWS]),
    "title in brackets": "[C3] 测试记录\n" + CLEAN,
    "fenced": f"```csv\n{CLEAN}```\n",
    "header again": csv_of([HEADER, BODY[0], HEADER, BODY[1]]),
    "totals": csv_of([*ROWS, ["合计", "", "", "", "2"], ["通过率", "", "", "", "50%"]]),
    "bands": csv_of([HEADER, ["一、场景理解"], BODY[0], ["二、长期记忆"], BODY[1], ["制表人：小王"]]),
    "workbook": xlsx_of(ROWS),
    "typed cells": xlsx_of(
        [HEADER, *([*r[:4], r[4] == "通过", t] for r, t in zip(BODY, TIMES, strict=True))]
    ),
    "merged title": xlsx_of([["测试记录"], [], *ROWS], merged=["A1:F1"]),
    "two header rows": xlsx_of(
        [[*HEADER[:4], "结果记录"], ["", "", "", "", *HEADER[4:]], *BODY],
        merged=["A1:A2", "B1:B2", "C1:C2", "D1:D2", "E1:F1"],
    ),
    "other sheets": xlsx_of(
        [["说明"], ["请如实填写"]], [["难度", "备注", "数量"], ["简单", "", 1]], ROWS, []
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_table_as_people_save_it_reads_like_a_clean_one(how):
    assert gist(SAVED[how]) == [
        ("T-1", {"difficulty": "简单"}, BODY[0][2:4], ["pass"], TIMES[0]),
        ("T-2", {"difficulty": "困难"}, BODY[1][2:4], ["fail"], TIMES[1]),
    ]


def test_one_csv_in_three_encodings_is_the_same_import(workspace):
    imports = [put(workspace, CLEAN.encode(name)) for name in ("gb18030", "utf-8", "utf-8-sig")]
    assert [(one.added, one.unchanged, one.merged_verdicts) for one in imports] == [
        (2, 0, 0),
        *[(0, 2, 0)] * 2,
    ]
    assert talks(workspace) == [(*BODY[0][2:4], "pass"), (*BODY[1][2:4], "fail")]
    assert exported(workspace)[0]["time"] == "2026-04-13T01:00:00Z"


PAIRS = (
    "通过/不通过 通過/不通過 是/否 yes/no Y/N TRUE/FALSE 1/0 1.0/0.0 PASS/Fail ＰＡＳＳ/ＦＡＩＬ"
    " OK/NG √/× ✔️/✖️ ✅通过/不通过❌ 通过。/未通过！ 符合/不符合 正确/错误 success/failure"
)


@pytest.mark.parametrize("column", ["判定", "人工判定", "judge"])
def test_every_spelling_of_a_verdict_gives_the_same(workspace, column):
    words = [word for pair in PAIRS.split() for word in pair.split("/")]
    put(workspace, csv_of([["用例ID", column], *(["T", f" {word} "] for word in words)]))
    assert statuses(workspace) == ["pass", "fail"] * len(PAIRS.split())


@pytest.mark.parametrize("word", ["部分通过", "✅不通过", "通过（有瑕疵）", "maybe", "10"])
def test_a_doubtful_verdict_is_named(word):
    assert cause(f"用例ID,判定\nA,通过\nB,{word}\n") == f'3: "判定" is "{word}"; use pass or fail'


def test_a_crash_and_an_open_verdict_are_neither_pass_nor_fail(workspace):
    put(workspace, "用例ID,判定\nA,通过\nB,超时\nC,待定\nD,N/A\nE,\n")
    assert statuses(workspace) == ["pass", "error", *["unscored"] * 3]


@pytest.mark.parametrize("cells", [",未执行", ","])
def test_a_test_that_was_not_run_is_left_out_and_keeps_its_place(workspace, cells):
    sheet = "用例ID,输入,输出,判定\nA,问,{}\nA,问,答二,通过\n"
    assert "line 2: it has neither an answer nor a verdict" in said(put(workspace, sheet.format(cells)))
    later = put(workspace, sheet.format("答一,不通过"))
    assert (later.added, later.unchanged) == (1, 1)


@pytest.mark.parametrize(
    "time",
    [
        *("2026/4/13 15:00", "2026.4.13 15:00:00", "2026年4月13日 15时00分", "2026年4月13日 星期一 下午3点"),
        *("2026/4/13 下午3:00", "4/13/2026 3:00 PM", "13/04/2026 15:00", "13.04.2026 15:00", "46125.625"),
        *("Apr 13, 2026 3:00 PM", "13-Apr-2026 15:00", "202604131500", "２０２６－０４－１３ １５：００"),
    ],
)
def test_every_spelling_of_a_time_gives_the_same(time):
    assert gist(csv_of([["case", "verdict", "time"], ["A", "pass", time]]))[0][-1].isoformat() == (
        "2026-04-13T15:00:00"
    )


@pytest.mark.parametrize(("other", "day"), [("13/04/2026", "2026-04-05"), ("04/13/2026", "2026-05-04")])
def test_the_other_dates_tell_the_day_from_the_month(other, day):
    assert gist(f"case,verdict,date\nA,pass,05/04/2026\nB,pass,{other}\n")[0][-1].date().isoformat() == day


@pytest.mark.parametrize(
    ("time", "message"),
    [
        ("05/04/2026", "could have the day or the month first"),
        *((time, f'the time "{time}" cannot be read') for time in ("4月13日", "26/4/13", "2026/2/30 9:00")),
    ],
)
def test_a_doubtful_time_is_named_and_may_be_replaced(workspace, time, message):
    table = f"case,verdict,date\nA,pass,{time}\n"
    assert message in cause(table)
    assert put(workspace, table, time="2026-04-13").added == 1


def test_a_duration_or_an_hour_alone_is_not_the_time(workspace):
    put(workspace, "case,verdict,time,date\nA,pass,1.2,2026-04-13\nB,pass,45000,2026-04-13\n")
    put(workspace, "用例,判定,日期,时间\nA,通过,2026/4/13,9:00\n", "b.csv", map=["time=日期+时间"])
    assert [t["time"] for t in exported(workspace)] == [*["2026-04-12T16:00:00Z"] * 2, "2026-04-13T01:00:00Z"]


def test_cells_merged_down_belong_to_each_of_their_rows(workspace):
    rows = [["用例ID", "输入", "输出"], [7, "问", "答一"], ["", "", "答二"]]
    put(workspace, xlsx_of(rows, merged=["A2:A3", "B2:B3"]))
    assert [trial["id"] for trial in exported(workspace)] == ["7.1", "7.2"]
    assert "neither a case nor an input" in cause(csv_of(rows))
    assert "the first on line 3" in said(put(workspace, "用例ID,输入,输出\n7,问,答一\n,问,答二\n", "b.csv"))


def test_a_cases_id_may_be_in_another_letter_case(workspace):
    put(workspace, "用例ID,输入,输出\nc3-lr-02,问,答\nＣ３-LR-02 ,问,答\n")
    assert [trial["id"] for trial in exported(workspace)] == ["C3-LR-02.1", "C3-LR-02.2"]


def test_a_cells_own_spaces_are_kept():
    assert gist("input,output\n问,  return 1\n")[0][2] == ["问", "  return 1"]


def test_a_row_of_verdicts_is_not_taken_for_the_header():
    with pytest.raises(InputError, match="do not say what they hold: 题, 甲, 乙"):
        read("题,甲,乙\nA,通过,pass\n")


def test_broken_rows_are_named():
    assert "2: it has 3 cells, and the header 2" in cause("input,output\na,b,c\nd,e\n")
    with pytest.raises(InputError, match="line 3: a quotation mark is not closed"):
        read('input,output\na,b\nc,"d\ne,f\n')


def test_sheets_with_the_same_columns_are_one_table_unless_one_is_chosen(workspace):
    book = xlsx_of([HEADER, BODY[0]], [[*HEADER, "截图"], BODY[1], [*BODY[1][:4], "半对"]])
    told = said(put(workspace, book, skip_bad=True))
    assert "Sheet1, Sheet2 were read as one run" in told
    assert 'line 3: in "Sheet2", "判定" is "半对"' in told
    assert put(workspace, book, skip_bad=True, map=["run=part"]).runs == ["Sheet1", "Sheet2"]
    assert put(workspace, book, part="sheet1", run="one").added == 1
    with pytest.raises(InputError, match=r"different columns: Sheet1, Sheet2. Choose one with --part"):
        put(workspace, xlsx_of(ROWS, [["question", "answer"], ["a", "b"]]))
