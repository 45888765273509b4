import io
from datetime import date

import pytest
import xlsxwriter

from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.tasks import input_id
from memjudge.workflows.cases.importing import import_case_files
from tests.formats.cases.steps import fields_in, put, said, stored, text_of


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030"])
def test_a_row_is_a_case(encoding):
    first, second = fields_in(text_of("sheet.csv").encode(encoding), "cases.csv")
    assert first == {
        "id": "M-1",
        "title": "忌口",
        "difficulty": "easy",
        "today": "2026-04-10",
        "tags": {"模块": "饮食"},
        "memories": [{"id": "m1", "text": "不吃香菜", "role": "may_use"}],
        "conversations": [{"prompt": "推荐凉菜, 谢谢"}],
        "expected": ["推荐凉菜", "不放香菜"],
        "criteria": [{"id": "c1", "passes": "没有香菜", "fails": "有香菜"}],
    }
    assert (second["conversations"], "memories" in second) == ([{"prompt": "没有"}], False)


def test_every_sheet_of_cases_in_a_workbook_is_read(workspace):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"default_date_format": "d/m/yy"}) as book:
        book.add_worksheet("Notes").write_row(0, 0, ["Owner", "Ann"])
        for name, first in (("Recall", 1), ("Update", 3)):
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, ["Category", "Case ID", "Prompt", "Answer", "Today", "Severe"])
            sheet.merge_range(1, 0, 2, 0, name)
            for row in (0, 1):
                sheet.write_row(1 + row, 1, [first + row, "How many?", 12, date(2026, 4, 10), True])
    assert put(workspace, content.getvalue(), "cases.xlsx", suite="own").added == ["1", "2", "3", "4"]
    case = stored(workspace, "4")
    assert (case.suite, case.sub_dimension, case.reference) == ("own", "Update", ("12",))
    assert (case.today, case.severe) == (date(2026, 4, 10), True)


def test_rows_without_ids_are_named_by_their_input_and_a_lone_cell_is_reported(workspace):
    result = put(workspace, "question;answer\nCapital of France?;Paris\nHarder ones;\n", "qa.csv")
    assert result.added == [input_id("Capital of France?")]
    assert said(result.notices) == [
        "qa.csv: these rows have only one cell filled, and were not read as cases: 3."
    ]


def test_a_row_that_lacks_its_id_is_refused(workspace):
    with pytest.raises(InputError, match="line 3: this case has no id"):
        put(workspace, "id,input,expected\nA-1,a,b\n,c,d\n", "cases.csv")


def test_a_table_of_cases_in_a_document_reads_like_a_sheet():
    table = "# Cases\n\n| ID | Input | Expected |\n|---|---|---|\n| A-1 | a \\| b | c<br>d |\n"
    assert fields_in(table) == [{"id": "A-1", "conversations": [{"prompt": "a | b"}], "expected": ["c", "d"]}]


def test_two_suites_sheets_that_both_count_from_one_are_both_kept(workspace):
    def bring(suite, prompt, expected="答对"):
        file = SourceFile.of_bytes(
            "cases.csv", f"用例编号,用户输入,期望行为\n1,{prompt},{expected}\n".encode()
        )
        return import_case_files(workspace, [file], suite)

    assert (bring("hotels", "订酒店").added, bring("trains", "买火车票").added) == (["1"], ["trains-1"])
    assert (bring("trains", "买火车票", "问日期").updated, bring("hotels", "订酒店").unchanged) == (
        ["trains-1"],
        ["1"],
    )
    assert bring("stays", "订酒店").updated == ["1"]  # The same case, moved.
    assert bring("flights", "订酒店", "问预算").added == ["flights-1"]  # Only its prompt is the same.


@pytest.mark.parametrize("day", ["5 Apr 2026", "April 5, 2026", "46117", "05.04.2026", "2026/4/5 (周日)"])
def test_a_cases_day_is_read_as_a_results_time_is(day):
    (case,) = fields_in(f'case id,prompt,today\nA-1,Hi,"{day}"\n'.encode(), "cases.csv")
    assert str(case["today"]) == "2026-04-05"
