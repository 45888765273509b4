"""What the weekly report holds, and what a sign-off freezes."""

import json
import re
from datetime import UTC, datetime

import pytest

from memjudge.domain.queue import QueueKind
from memjudge.domain.selection import Selection
from memjudge.domain.versions import version_of
from memjudge.errors import Conflict, InputError
from memjudge.store import weeks
from memjudge.ui.reporting.documents.files import written
from memjudge.workflows.reporting.targets import set_target
from memjudge.workflows.reporting.weekly.signing import save_notes, sign_off, weekly
from memjudge.workflows.reporting.weekly.stored import body_of
from memjudge.workflows.review.queues import make_queue
from memjudge.workflows.runs.editing import amend_run, set_archived
from tests.builders import give, load, put_case
from tests.model_server import assessment
from tests.workflows.judging.steps import answering, in_turn, judge
from tests.workflows.reporting.steps import ALL, ALLERGY, ORDINARY, document, ids, put_run, scored

WEEK = "2026-W16"


def only_section(workspace, week=None, **options):
    (section,) = weekly(workspace, week, ALL, **options).sections
    return section


def test_it_is_the_latest_week_against_the_last_one_with_scores(workspace):
    worse, wobbly, fixed, half = ORDINARY[:4]
    put_run(workspace, "a", 16, {worse: "ppppf", wobbly: "pppff", fixed: "fffff", half: "fffff"})
    put_run(workspace, "b", 18, {worse: "pffff", wobbly: "ppfff", fixed: "ppppp", half: "ppfff"})
    put_run(workspace, "again", 19, retest=True)
    section = only_section(workspace)
    assert (section.now.week, section.earlier_week, section.runs) == ("2026-W18", WEEK, ["b"])
    assert (ids(section.turned(-1)), ids(section.turned(1))) == ([worse], [fixed])
    first = only_section(workspace, "2026-w16")
    assert (first.earlier_week, first.difference.delta, len(first.trend)) == (None, None, 1)
    with pytest.raises(
        InputError, match=r"2026-W17 has no such trials\. Weeks that have: 2026-W18, 2026-W16"
    ):
        weekly(workspace, "2026-W17", ALL)


def test_a_severe_failure_leads_even_when_the_average_rose(workspace):
    put_run(workspace, "steady", 17, {"C3-SU-03": "pf", "C3-SU-04": "e"}, agent="first")
    put_run(workspace, "a", 16, dict.fromkeys(ORDINARY, "f"), agent="second")
    put_run(workspace, "b", 17, {ALLERGY: "f", "other": "p"}, agent="second")
    sections = weekly(workspace, None, ALL).sections
    assert [
        (s.agent, s.suite, s.difference.reading, [one.gravity for one in s.severe], s.unchecked)
        for s in sections
    ] == [
        ("second", "c3", "better", ["new"], []),
        ("first", "c3", "nothing", ["some"], ["C3-SU-04"]),
        ("second", "imported", "nothing", [], []),
    ]


def test_it_counts_the_judges_mistakes_and_cost_and_the_review_done_and_waiting(workspace, llm):
    load(workspace, [answering(f"方案 {n}", id=f"t{n}") for n in range(4)])
    llm.answer = in_turn(assessment, assessment, assessment, "prose")
    view = judge(workspace, concurrency=1)
    give(workspace, "t0", "fail")
    give(workspace, "t1", "pass")
    give(workspace, "t1", "fail", "qa2")
    make_queue(workspace, QueueKind.FILTER, ALL)
    section = only_section(workspace)
    health, cost = section.health, section.cost
    assert (health.undecided, health.labels, health.false_pass, health.is_audit, health.automatic) == (
        1,
        1,
        1,
        False,
        1,
    )
    assert vars(section.workload) == {
        "reviewed": 2,
        "overturned": 1,
        "unreviewed_fails": 0,
        "contested": 1,
        "queued": 2,
    }
    assert (cost.verdicts, cost.spent, cost.input_tokens) == (
        4,
        {"USD": view.progress.cost},
        view.progress.input_tokens,
    )


def test_a_sign_off_freezes_everything_and_later_changes_show_as_a_difference(workspace):
    put_run(workspace, "a", results={ALLERGY: "f"})
    before = only_section(workspace)
    sign_off(workspace, WEEK, "王组长")
    assert weekly(workspace, None, ALL).drifts == []

    verdict = give(workspace, f"{ALLERGY}.1", "pass")
    set_target(workspace, "c3", "0.9")
    put_case(workspace, {"id": ALLERGY, "suite": "c3", "title": "改了名字"})
    report = weekly(workspace, None, ALL)
    (drift,) = report.drifts
    assert (report.sections, report.signoff.author) == ([before], "王组长")
    assert (drift.signed.passed, drift.now.passed, drift.moved) == (
        20,
        21,
        [("a", f"{ALLERGY}.1", "fail", "pass")],
    )
    assert only_section(workspace, live=True).now.total.passed == 21

    give(workspace, f"{ALLERGY}.1", retracts=verdict)
    assert weekly(workspace, None, ALL).drifts == []


def test_late_trials_are_a_difference_too_until_the_week_is_signed_again(workspace):
    put_run(workspace, "a")
    sign_off(workspace, WEEK, "王组长")
    load(workspace, [scored(ALLERGY, "f", time="2026-04-19T23:59")], run="late", agent="other")
    report = weekly(workspace, None, ALL)
    assert [(d.agent, d.signed, d.moved[0].signed) for d in report.drifts] == [("other", None, None)]
    assert weekly(workspace, None, Selection({"agent": ("default",)})).drifts == []
    assert weekly(workspace, None, Selection({"agent": ("other",)})).is_frozen is False
    sign_off(workspace, WEEK, "李组长")
    report = weekly(workspace, None, ALL)
    assert (len(report.sections), report.drifts, report.signoff.author) == (2, [], "李组长")


def test_nobody_signs_without_a_name_or_figures_that_they_have_not_seen(workspace):
    put_run(workspace, "a")
    seen = weekly(workspace, None, ALL).basis
    give(workspace, f"{ALLERGY}.1", "fail")
    for by, message in ((None, "needs a name"), ("王组长", "changed just now")):
        with pytest.raises(InputError, match=message):
            sign_off(workspace, WEEK, by, seen)
    assert weekly(workspace, None, ALL).signoff is None


def test_a_colleagues_notes_are_not_replaced_unseen(workspace):
    put_run(workspace, "a")
    save_notes(workspace, WEEK, "甲的备注\r\n第二行 ", "甲", began=version_of(""))
    with pytest.raises(Conflict):
        save_notes(workspace, WEEK, "乙的备注", "乙", began=version_of(""))
    with pytest.raises(InputError, match="notes"):
        save_notes(workspace, WEEK, "长" * 20_001, "乙")
    assert weekly(workspace, None, ALL).notes.body == "甲的备注\n第二行"
    save_notes(workspace, WEEK, "", "乙", began=version_of("甲的备注\n第二行"))
    assert weekly(workspace, None, ALL).notes is None


def test_a_later_leak_and_a_changed_baseline_show_as_differences(workspace):
    load(workspace, [scored(ORDINARY[0], "p", id="old", run="a", time="2026-04-06")])
    load(workspace, [scored(ORDINARY[0], "f", id="new", run="b", time="2026-04-13")])
    read = weekly(workspace, WEEK, ALL).basis
    sign_off(workspace, WEEK, "lead")
    give(workspace, "new", "fail", failure_kind="another_user")
    give(workspace, "old", "fail")
    text = written(document(workspace, WEEK), "md").decode()
    assert "another user's data went from 0 to 1" in text
    assert re.search(r"W15, which it was compared with, was 100%.* and is now 0%", text)
    with pytest.raises(InputError):
        sign_off(workspace, WEEK, "lead", read)


def test_a_command_that_cannot_write_its_report_signs_nothing(workspace, memjudge, tmp_path):
    put_run(workspace, "a")
    (tmp_path / "taken.md").mkdir()
    assert memjudge("weekly", "--sign", "--by", "lead", "--out", tmp_path / "taken.md")[0] == 2
    assert weekly(workspace, WEEK, ALL).signoff is None


def test_a_week_that_was_signed_under_the_sign_flip_test_reads_as_it_was_signed(workspace):
    put_run(workspace, "a", 16, rest="ppppp")
    put_run(
        workspace, "b", 17, {**dict.fromkeys(ORDINARY[:3], "fffff"), ORDINARY[3]: "p" + "u" * 20}, "ppppp"
    )
    added = {
        "reading",
        "repeats_needed",
        "rerun_low",
        "rerun_high",
        "possible_low",
        "possible_high",
        "is_sign_flip",
    }
    (section,) = json.loads(
        body_of(weekly(workspace, None, ALL).sections),
        object_hook=lambda fields: {key: value for key, value in fields.items() if key not in added},
    )
    section["difference"]["p"] = 0.25
    section["slices"] = [
        {key: part[key] for key in part if key != "difference"} for part in section["slices"]
    ]
    section["cautions"] = []
    with workspace.database.writing() as db:
        weeks.add_signoff(db, "2026-W17", weeks.WeekRecord("lead", datetime.now(UTC), json.dumps([section])))
    signed, live = (written(document(workspace, live=live), "md", None).decode() for live in (False, True))
    assert ["only 3 of 21 changed" in signed, "85.1%" in signed, "Collapsed" in signed] == [
        True,
        True,
        False,
    ]
    assert ["more than noise" in live, "71.1–87.6%" in live, "Collapsed" in live] == [True] * 3


def test_a_signed_weeks_filtered_link_gives_what_was_signed_after_its_run_is_renamed_or_archived(workspace):
    put_run(workspace, "a", agent="小飞")
    put_run(workspace, "b", 17, agent="other")
    sign_off(workspace, WEEK, "lead")
    amend_run(workspace, "a", agent="大飞")
    for name in ("大飞", "小飞"):
        (section,) = weekly(workspace, WEEK, Selection({"agent": (name,), "suite": ("c3",)})).sections
        assert (section.agent, section.now.total.passed) == ("小飞", 21)
        set_archived(workspace, "a", True)


def test_a_week_of_two_runs_also_gives_the_latest(workspace):
    put_run(workspace, "monday")
    put_run(workspace, "friday", rest="f", time="2026-04-17")
    assert "The latest, friday: 0% (0/21)" in written(document(workspace), "md").decode().replace("\\", "")
