"""Reviewing in Excel."""

import csv
import io

import pytest

from memjudge.domain.queue import QueueKind
from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.text import Language, Translator
from memjudge.workflows.calibration.audits import draw
from memjudge.workflows.review.leases import VerdictsSeen, note_verdicts_seen
from memjudge.workflows.review.queues import make_queue
from memjudge.workflows.review.workbooks.exporting import WorkbookRequest, hand_out
from memjudge.workflows.review.workbooks.importing import bring_back, look_at
from tests.builders import agent, exported, flight, give, judged, load, statuses, user
from tests.workflows.reporting.steps import EN
from tests.workflows.review.spreadsheets import Book
from tests.workflows.review.steps import trial

ZH = Translator(Language.ZH)


def handed(workspace, reviewer="qa1", queue=None, **more):
    out = io.BytesIO()
    hand_out(workspace, WorkbookRequest(reviewer, queue and str(queue.pk), **more), ZH, out)
    return Book(out.getvalue())


def file_of(book):
    return SourceFile.of_bytes("审核.xlsx", book.saved())


def human(workspace):
    return [
        [(v["by"], v.get("verdict")) for v in one["verdicts"] if v["source"] == "human"]
        for one in exported(workspace)
    ]


@pytest.fixture
def three(workspace):
    load(workspace, [trial(name, "pass") for name in "abc"])


def test_a_row_has_all_that_a_reviewer_needs_as_text(workspace):
    load(workspace, [flight("上海"), judged(messages=[user("=1+1"), agent("长" * 3000 + "尾")])])
    book = handed(workspace)
    long, row = book.rows
    assert "【用户】下周末去成都，帮我查查机票\n【调用工具】search_flights(" in row["对话"]
    assert "搜索的出发地是北京" in row["期望行为与判定标准"]
    assert row["期望与实际参数"].splitlines() == [
        "期望：search_flights(origin=北京, destination=成都（可省略）)",
        "实际：search_flights(origin=上海, destination=CTU)",
    ]
    assert row["已有的判定"].startswith("规则：不通过")
    assert book.sheet.data_validations.dataValidation[0].formula1 == '"通过,不通过"'
    rest = "".join(text for _, text in book.book["较长的对话"].iter_rows(values_only=True))
    assert ("【用户】=1+1" in long["对话"], (long["对话"] + rest).count("长") - 1, rest[-1]) == (
        True,
        3000,
        "尾",
    )


def test_it_comes_back_sorted_filtered_and_twice_and_a_changed_row_comes_back_again(workspace, three):
    book = handed(workspace).fill(0, "不通过", 备注="忘了", 失败类型="遗忘").fill(2, " pass ").reverse()
    book.sheet.row_dimensions[3].hidden = True
    returned = bring_back(workspace, file_of(book))
    assert (returned.recorded, returned.blank, statuses(workspace)) == (2, 1, ["fail", "pass", "pass"])
    assert {"reason": "忘了", "failure_kind": "forgot"}.items() <= exported(workspace)[0]["verdicts"][
        -1
    ].items()
    assert bring_back(workspace, file_of(book)).already == 2
    older = file_of(book)
    assert bring_back(workspace, file_of(book.fill(2, "通过"))).recorded == 1
    (conflict,) = (returned := bring_back(workspace, older)).conflicts
    assert (returned.recorded, conflict.replaces_own) == (0, True)
    bring_back(workspace, older, [conflict.key])
    assert human(workspace) == [[("qa1", "fail"), ("qa1", "pass"), ("qa1", "fail")], [], [("qa1", "pass")]]


def test_an_added_column_with_the_same_heading_hides_no_verdict(workspace, three):
    book = handed(workspace).fill(1, "不通过")
    book.sheet.insert_cols(2)
    book.sheet.cell(2, 2).value = "判定"
    assert bring_back(workspace, file_of(book)).recorded == 1


def test_it_comes_back_as_a_csv_too(workspace, three):
    book, text = handed(workspace).fill(1, "不通过"), io.StringIO()
    csv.writer(text).writerows(book.sheet.iter_rows(values_only=True))
    bring_back(workspace, SourceFile.of_bytes("审核.csv", text.getvalue().encode("gb18030")))
    assert statuses(workspace) == ["pass", "fail", "pass"]


def test_verdicts_given_since_are_shown_and_none_is_replaced_unasked(workspace, three):
    book = handed(workspace).fill(0, "不通过").fill(1, "不通过").fill(2, "不通过")
    give(workspace, "a", "pass", by="qa2")
    give(workspace, "b", "pass")
    give(workspace, "c", "fail", by="qa2")
    conflicts = look_at(workspace, file_of(book)).conflicts
    assert [(row.trial.id, EN(row.conflicts[0]), row.replaces_own) for row in conflicts] == [
        ("a", "qa2 has since said: Pass", False),
        ("b", "qa1 has since said: Pass", True),
    ]
    assert bring_back(workspace, file_of(book), [conflicts[0].key]).recorded == 2
    assert human(workspace) == [
        [("qa2", "pass"), ("qa1", "fail")],
        [("qa1", "pass")],
        [("qa2", "fail"), ("qa1", "fail")],
    ]


def test_an_audits_workbook_is_blind_and_so_are_its_labels_unless_the_reviewer_has_looked(workspace):
    secret = {"source": "judge", "by": "j", "verdict": "fail", "reason": "机密"}
    load(workspace, [flight("上海", id="a", tags={"x": "机密"}), judged(id="b", verdicts=[secret])])
    audit = draw(workspace, "logs", 2, reviews=2)
    book = handed(workspace, queue=audit).fill(0, "通过").fill(1, "通过")
    assert ("已有的判定" in book.header, "机密" in str(book.rows), "不符" in str(book.rows)) == (
        False,
        False,
        False,
    )
    other = handed(workspace, "qa2", audit).fill(0, "不通过").fill(1, "不通过")
    with pytest.raises(InputError, match="nothing left"):  # A filter's workbook would show their verdicts.
        handed(workspace, "qa2")
    note_verdicts_seen(workspace, VerdictsSeen(by="qa2", pks=(1, 2)))
    bring_back(workspace, file_of(book))
    assert [
        len(look_at(workspace, file_of(other), viewer).conflicts) for viewer in ("qa2", None, "lead")
    ] == [0, 0, 2]
    bring_back(workspace, file_of(other), viewer="qa2")
    labels = {
        (v["by"], v.get("blind", False), v["picked"])
        for one in exported(workspace)
        for v in one["verdicts"]
        if v["source"] == "human"
    }
    assert labels == {("qa1", True, "random"), ("qa2", False, "random")}


def test_two_reviewers_get_different_shares_of_a_queue(workspace):
    load(workspace, [trial(name, "pass") for name in "abcd"])
    queue = make_queue(workspace, QueueKind.FILTER, Selection())
    shares = [
        [row["用例"][0] for row in handed(workspace, name, queue, most=2).rows] for name in ("qa1", "qa2")
    ]
    assert shares == [["a", "b"], ["c", "d"]]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda book: book.fill(0, "大概吧"), "says “大概吧”"),
        (lambda book: book.fill(0, 备注="忘了"), "a note but no verdict"),
        (lambda book: book.fill(0, "通过", 审核表编号="1"), "first cell is not as it was exported"),
        (lambda book: book.fill(0, "通过").reverse(["用例"]), "Only some columns were sorted"),
        (
            lambda book: book.fill(0, "通过").fill(2, "不通过", 审核表编号=book.rows[0]["审核表编号"]),
            "appears twice",
        ),
    ],
)
def test_a_spoilt_row_is_named_and_the_others_are_recorded(workspace, three, spoil, message):
    returned = bring_back(workspace, file_of(spoil(handed(workspace).fill(1, "不通过"))))
    (problem,) = map(EN, returned.problems)
    assert ("审核.xlsx, line " in problem, message in problem) == (True, True)
    assert human(workspace) == [[], [("qa1", "fail")], []]


def test_a_workbook_goes_back_only_where_it_belongs(workspace, open_workspace, three):
    file, other = file_of(handed(workspace).fill(0, "不通过")), open_workspace()
    load(other, [trial("a", "pass")])
    handed(other)
    with pytest.raises(InputError, match="not exported from this workspace"):
        bring_back(other, file)
    with pytest.raises(InputError, match="Bring it back on the Queues page"):
        load(workspace, file.open_bytes().read(), "审核.xlsx")
    with pytest.raises(InputError, match="not a review workbook"):
        bring_back(workspace, SourceFile.of_bytes("x.csv", b"a,b\n1,2\n"))


def test_the_commands_leave_a_conflict_out_until_told(workspace, memjudge, three, tmp_path):
    path = tmp_path / "qa1.xlsx"
    assert (
        memjudge.json("workbook", "export", "--reviewer", "qa1", "--language", "zh", "--out", path)[
            "exported"
        ]
        == 3
    )
    path.write_bytes(Book(path.read_bytes()).fill(0, "不通过").fill(1, "不通过").saved())
    give(workspace, "a", "pass")
    assert memjudge.json("workbook", "import", path, "--dry-run")["recorded"] == 0
    assert (memjudge("workbook", "import", path)[0], statuses(workspace)) == (1, ["pass", "fail", "pass"])
    assert (memjudge("workbook", "import", path, "--with-conflicts")[0], statuses(workspace)[0]) == (
        0,
        "fail",
    )
