"""A document rewords the cases that exist, and keeps what it lacks."""

import pytest

from memjudge.domain.selection import Selection
from memjudge.workflows.cases import library
from memjudge.workflows.cases.faults import faults_of
from memjudge.workflows.grading.regrade import regrade
from tests.builders import exported, flight, load, sample, statuses
from tests.formats.cases.steps import put, said, stored, text_of

REWORDED = text_of("reworded.md")
IDS = ["C3-SU-01", "C3-MU-02", "C3-MU-04", "C3-MC-02"]


def kept(case):
    return case.checks, case.today, case.severe, case.title_en, [criterion.id for criterion in case.criteria]


def test_the_wording_changes_and_the_rest_is_kept(workspace):
    before = {case_id: stored(workspace, case_id) for case_id in IDS}
    result = put(workspace, REWORDED)
    after = {case_id: stored(workspace, case_id) for case_id in IDS}
    assert (result.updated, result.second_look) == (IDS, [])
    assert list(map(kept, after.values())) == list(map(kept, before.values()))

    hotel, talk = after["C3-SU-01"], after["C3-SU-01"].conversations[0]
    replies = before["C3-SU-01"].conversations[0].history[1::2]
    assert (hotel.title, hotel.prompt) == ("酒店沿用行程", "再找找当地的酒店")
    assert [line.user for line in talk.history[::2]] == ["成都去三亚的航班有哪些", "12 月 20 日，两个人"]
    assert talk.history[1::2] == replies
    assert (hotel.criteria, hotel.overall.fails) == (before["C3-SU-01"].criteria, "再问一遍")
    assert after["C3-MU-02"].criteria[0].passes == "从北京出发"

    update = after["C3-MU-04"]
    assert [(memory.id, memory.text, memory.role) for memory in update.memories] == [
        ("m3", "座位要靠窗", "must_use"),
        ("m1", "从广州出发", "superseded"),
        ("m2", "不吃香菜", "must_use"),
    ]
    assert update.conversations[1] == before["C3-MU-04"].conversations[1]
    assert update.conversations[1].follow_ups


def test_importing_twice_changes_nothing_and_trials_keep_their_statuses(workspace):
    load(workspace, [flight("北京"), flight("上海")])
    put(workspace, REWORDED)
    assert put(workspace, REWORDED).unchanged == IDS
    assert library.get_case(workspace, "C3-MU-02").version == 2
    assert (regrade(workspace, Selection()).trials, statuses(workspace)) == (2, ["pass", "fail"])


@pytest.mark.parametrize(
    ("old", "new", "flagged"),
    [
        ("三亚", "厦门", ["C3-SU-01"]),
        ("12 月 20 日，两", "12 月 21 日，两", ["C3-SU-01"]),
        ("两个人", "三个人", ["C3-SU-01"]),
        ("住北京，以后都从北京", "住杭州，以后都从杭州", ["C3-MU-02"]),
        ("商务舱", "头等舱", ["C3-MC-02"]),
        ("北京到纽约", "纽约到北京", ["C3-MC-02"]),
        ("12 月 20 日", "十二月二十号", []),
        ("两个人", "我和我爱人", []),
        ("商务舱", "公务舱", []),
        ("北京到纽约", "从北京飞纽约", []),
    ],
    ids=range(10),
)
def test_a_changed_fact_flags_its_check_and_a_rewording_does_not(workspace, old, new, flagged):
    assert put(workspace, REWORDED.replace(old, new)).second_look == flagged


def test_a_flag_stays_until_it_is_removed(workspace):
    moved = REWORDED.replace("三亚", "厦门")
    put(workspace, moved)
    assert put(workspace, moved).unchanged == IDS
    put(workspace, moved.replace("酒店沿用行程", "新标题"))
    case = stored(workspace, "C3-SU-01")
    assert said(faults_of(case))[0].startswith("Check 1 (call) needs a second look")
    put(workspace, library.case_text(case.model_copy(update={"second_look": ()})), "case.yaml")
    assert put(workspace, moved).second_look == []


def test_a_memory_that_no_longer_holds_its_cues_is_named(workspace):
    (notice,) = said(put(workspace, REWORDED.replace("香菜", "大蒜")).notices)
    assert "may no longer agree with the file in: C3-MU-04." in notice


def test_a_documents_own_clock_replaces_the_kept_one(workspace):
    put(workspace, REWORDED.replace("\n", "\n今天：2026-06-01\n", 1))
    assert str(stored(workspace, "C3-MU-02").today) == "2026-06-01"


def test_a_case_that_only_trials_had_named_is_filled_in(workspace):
    load(workspace, [flight(case="C9-AB-01")])
    assert put(workspace, "## C9-AB-01 · 新用例\n- 输入：你好").updated == ["C9-AB-01"]
    assert stored(workspace, "C9-AB-01").suite == "c9"


def test_the_original_c3_document(workspace):
    document = next(sample("../source").glob("000_*")).read_bytes()
    load(workspace, sample("c3/rules.jsonl").read_bytes())
    before = [stored(workspace, case.id) for case in library.list_cases(workspace)]
    result = put(workspace, document)
    assert (len(result.updated), result.second_look, result.without_checks) == (21, [], [])
    counts = [(notice.values["claimed"], notice.values["actual"]) for notice in result.notices]
    assert counts == [(1, 2), (3, 2), (6, 7), (15, 14)]
    for old in before:
        new = stored(workspace, old.id)
        assert kept(new) == kept(old)
        assert [memory.role for memory in new.memories] == [memory.role for memory in old.memories]
        assert [(len(talk.history), talk.follow_ups) for talk in new.conversations] == [
            (len(talk.history), talk.follow_ups) for talk in old.conversations
        ]
    assert len(put(workspace, document).unchanged) == 21
    regraded = regrade(workspace, Selection())
    assert (regraded.trials, regraded.flips) == (len(exported(workspace)), [])
