"""Two people edit, import and judge in turns, each from a page that may be out of date."""

from random import Random

import pytest

from memjudge.domain.access import Actor, UserRole
from memjudge.domain.selection import Selection
from memjudge.domain.versions import version_of
from memjudge.errors import InputError
from memjudge.workflows.cases import library
from memjudge.workflows.cases.editing.saving import save_case
from memjudge.workflows.cases.editing.starting import edited_case
from memjudge.workflows.cases.failure_kinds import kinds_of, kinds_text, set_kinds
from memjudge.workflows.findings.editing import amend_finding, open_finding
from memjudge.workflows.findings.status import get_finding
from memjudge.workflows.grading import regrade
from memjudge.workflows.hand_tests import rounds
from memjudge.workflows.judging import rubrics
from memjudge.workflows.reporting.run_grids import list_runs
from memjudge.workflows.reporting.weekly.signing import save_notes, weekly
from memjudge.workflows.runs.editing import amend_run
from tests.builders import exported, flight, give, judged, load, yaml_file
from tests.workflows.hand_tests.test_rounds import turns
from tests.workflows.reporting.steps import EN
from tests.workflows.review.steps import human

WEEK = "2026-W16"


def notes(own):
    found = weekly(own, WEEK, Selection({"suite": ("c3",)})).notes
    return found.body if found else ""


def first_run(own):
    return min(list_runs(own), key=lambda run: run.pk)


def save_rubric(own, was, mark, by):
    began = version_of(rubrics.rubric_text(was))
    rubrics.save_draft(own, "ours", f"{was.instructions} {mark}", (), began)


def save_title(own, editing, mark, by):
    editing.draft.type("title", f"{editing.draft.text('title', EN)} {mark}", EN)
    save_case(own, editing)


# For each thing that people edit: how a page reads it, and how it saves what it read with one mark added.
EDITS = {
    "tool map": (
        regrade.current_tool_map,
        lambda own, was, mark, by: regrade.set_tool_map(
            own, yaml_file(f"{was}\n{mark}: null"), version_of(was)
        ),
    ),
    "spellings": (
        regrade.current_aliases,
        lambda own, was, mark, by: regrade.set_aliases(
            own, yaml_file(f"{was or 'places:'}\n  {mark}: [x{mark}]"), version_of(was)
        ),
    ),
    "kinds": (
        lambda own: kinds_text(kinds_of(own, "c3"), EN.language),
        lambda own, was, mark, by: set_kinds(own, "c3", [f"{was.splitlines()[-1]} {mark}"], version_of(was)),
    ),
    "notes": (notes, lambda own, was, mark, by: save_notes(own, WEEK, f"{was} {mark}", by, version_of(was))),
    "finding": (
        lambda own: get_finding(own, 1).finding.note,
        lambda own, was, mark, by: amend_finding(own, 1, {"note": version_of(was)}, note=f"{was} {mark}"),
    ),
    "run": (
        lambda own: first_run(own).name,
        lambda own, was, mark, by: amend_run(own, was, {"name": version_of(was)}, name=f"{was} {mark}"),
    ),
    "rubric": (lambda own: rubrics.get_rubric(own, "ours"), save_rubric),
    "case": (lambda own: edited_case(own, "C3-LR-01"), save_title),
}


def stored(workspace, name):
    return (
        library.get_case(workspace, "C3-LR-01").case.title
        if name == "case"
        else str(EDITS[name][0](workspace))
    )


@pytest.mark.both
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.thorough)])
def test_every_acknowledged_change_is_stored(workspace, seed):
    load(workspace, [flight("上海", id="t", time="2026-04-13")])
    open_finding(workspace, [1], title="旧地址")
    rubrics.save_draft(workspace, "ours", "Be strict.", ())
    pk = rounds.start_round(workspace, "c3", run="by hand").pk
    random, users = (
        Random(seed),
        {by: workspace.acting_as(lambda by=by: Actor(by, UserRole.ADMIN)) for by in "甲乙"},
    )
    pages = {(by, name): read(own) for by, own in users.items() for name, (read, _) in EDITS.items()}
    acknowledged, conflicts, last_label = [], set(), {}
    for step in range(110):
        by, mark = random.choice("甲乙"), f"m{step}z"
        own, deed = users[by], random.choice([*EDITS, "verdict", "import", "hand test", "correction"])
        if deed in EDITS:
            read, save = EDITS[deed]
            try:
                save(own, pages[by, deed], mark, by)
                acknowledged.append((deed, mark))
            except InputError:
                conflicts.add(deed)
            pages[by, deed] = read(own)
        elif deed == "correction":
            last_label[by] = random.choice(["pass", "fail"])
            load(own, [judged(id=f"sheet {by}", verdicts=[human(last_label[by], by)])], "sheet.jsonl")
        else:
            if deed == "verdict":
                give(own, "t", "fail", by, reason=mark)
            elif deed == "import":
                load(own, [judged(id=mark)], "shared.jsonl")
            else:
                rounds.record_trial(own, pk, "C3-LR-02", turns(), verdict="pass", by=by, note=mark)
            acknowledged.append(("trials", mark))
    trials = exported(workspace)
    kept = {"trials": str(trials), **{name: stored(workspace, name) for name in EDITS}}
    assert [(deed, mark) for deed, mark in acknowledged if mark not in kept[deed]] == []
    assert {one["id"][-1]: one["status"] for one in trials if one["run"] == "sheet"} == last_label
    assert (len(conflicts) > 5, {deed for deed, _ in acknowledged}) == (True, set(kept))
