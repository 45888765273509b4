"""Trying, saving, copying and retiring a case."""

import pytest

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.workflows.cases.editing.saving import outdated_trials, save_case, set_retired, twins_of
from memjudge.workflows.cases.editing.starting import (
    case_from_trial,
    copied_case,
    edited_case,
    new_case,
    of_case,
)
from memjudge.workflows.cases.editing.trying import calls_made, try_checks
from memjudge.workflows.cases.editing.versions import history_of, version_of
from memjudge.workflows.cases.failure_kinds import kinds_of, set_kinds
from memjudge.workflows.cases.library import list_cases
from memjudge.workflows.grading.regrade import regrade
from memjudge.workflows.reporting.run_grids import cases_offered
from tests.builders import C3, agent, call, exported, flight, give, load, shown, statuses, total, user
from tests.workflows.reporting.steps import EN

MOVED = "C3-MU-02"


def expecting(editing, city):
    editing.draft.parts("checks")[0].parts("args")[0].type("value", city, EN)
    return editing


def test_trying_stores_nothing_and_foretells_what_regrading_does(workspace):
    load(
        workspace,
        [flight("北京", id="a"), flight("上海", id="b"), flight("北京", id="c"), flight("广州", id="d")],
    )
    give(workspace, "c", "pass")
    before, editing = exported(workspace), expecting(edited_case(workspace, MOVED), "上海")
    tried = try_checks(workspace, editing)
    assert [(one.trial, one.rules, one.flips, one.is_contradicted) for one in tried.attempts] == [
        ("b", "pass", True, False),
        ("a", "fail", True, False),
        ("c", "fail", False, True),
        ("d", "fail", False, False),
    ]
    assert (exported(workspace), len(history_of(workspace, MOVED))) == (before, 1)
    save_case(workspace, editing)
    assert (statuses(workspace), outdated_trials(workspace, MOVED)) == (["pass", "fail", "pass", "fail"], 4)
    flips = regrade(workspace, of_case(MOVED)).flips
    assert {(f.trial, f.after) for f in flips} == {(a.trial, a.after) for a in tried.attempts if a.flips}
    assert outdated_trials(workspace, MOVED) == 0


def test_saving_nothing_adds_no_version_and_an_old_version_can_be_brought_back(workspace):
    first = version_of(workspace, MOVED)
    save_case(workspace, edited_case(workspace, MOVED))
    save_case(workspace, expecting(edited_case(workspace, MOVED), "上海"))
    save_case(workspace, edited_case(workspace, MOVED, 1))
    assert [saved.version for saved in history_of(workspace, MOVED)] == [3, 2, 1]
    assert version_of(workspace, MOVED).same_as(first)


def test_a_colleagues_version_is_not_replaced_unseen(workspace):
    mine = expecting(edited_case(workspace, MOVED), "上海")
    save_case(workspace, expecting(edited_case(workspace, MOVED), "广州"))
    with pytest.raises(InputError, match="Someone saved version 2"):
        save_case(workspace, mine)
    save_case(workspace, mine)
    assert [version_of(workspace, MOVED, n).checks[0].args["origin"].place for n in (2, 3)] == [
        ("广州",),
        ("上海",),
    ]


def test_a_copy_takes_the_next_free_id_and_no_new_case_takes_a_used_one(workspace):
    load(workspace, [flight("上海")])
    copy = copied_case(workspace, MOVED)
    assert [(one.rules, one.flips) for one in try_checks(workspace, expecting(copy, "上海")).attempts] == [
        ("pass", False)
    ]
    saved = save_case(workspace, copy)
    assert (saved.id, twins_of(workspace, saved)) == ("C3-MU-05", [MOVED])
    new = new_case()
    new.draft.type("id", MOVED, EN)
    with pytest.raises(InputError, match="exists already"):
        save_case(workspace, new)


def test_a_failed_trial_gives_its_conversations_memories_day_and_reason(workspace):
    messages = [
        {"role": "system", "content": "你是助手"},
        user("我不吃辣", conversation=1),
        agent("记下了"),
        user("你好", conversation=2),
        agent("您好"),
        user("推荐晚饭"),
        call("find_food", city="成都", spicy=True),
        agent("麻辣火锅"),
    ]
    trial = {"id": "t", "run": "r", "case": "线上-7", "time": "2026-04-12T16:30Z", "messages": messages}
    load(workspace, [{**trial, "memory": {"before": ["住在成都"]}}])
    give(workspace, "t", "fail", reason="推荐了辣的")
    editing = case_from_trial(workspace, "r", "t")
    case = editing.draft.case()
    assert (case.id, str(case.today), case.memories[0].text) == ("线上-8", "2026-04-13", "住在成都")
    assert case.as_written()["conversations"] == [
        {"history": [{"user": "我不吃辣"}, {"agent": "记下了"}]},
        {"history": [{"user": "你好"}, {"agent": "您好"}], "prompt": "推荐晚饭"},
    ]
    assert case.criteria[0].fails == "推荐了辣的"
    assert [made.tool for made in calls_made(workspace, editing)] == ["find_food"]


def test_a_retired_case_is_not_missed_and_its_trials_still_count(workspace):
    load(workspace, [flight("上海", run="r")])
    for case_id in (MOVED, "C3-LR-01"):
        set_retired(workspace, case_id, True)
    save_case(workspace, expecting(edited_case(workspace, MOVED), "上海"))
    offered = cases_offered(workspace, Selection({"run": ("r",)}))
    assert (len(list_cases(workspace, C3)), offered, total(workspace).failed) == (19, 20, 1)
    set_retired(workspace, MOVED, False)
    assert len(list_cases(workspace, C3)) == 20


def test_each_suite_offers_its_own_kinds_of_failure(workspace):
    load(workspace, [flight("上海", id="a"), {**flight("上海", id="b"), "case": "other"}])
    built_in = kinds_of(workspace, "c3")
    set_kinds(workspace, "c3", ["语气不对", " 遗忘", "", "Forgot"])
    assert [shown(workspace, trial).kinds for trial in "ab"] == [("语气不对", "forgot"), built_in]
    with pytest.raises(InputError, match="9"):
        set_kinds(workspace, "c3", "0123456789")
    set_kinds(workspace, "c3", [])
    assert kinds_of(workspace, "c3") == built_in
