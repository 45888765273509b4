"""The workbench: edit a rubric beside its mistakes, backtest it, and adopt it."""

import streamlit as st

from memjudge.domain.job import Scope
from memjudge.text import Text
from memjudge.ui.app.address import pin_address
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import translator, workspace
from memjudge.ui.calibration.workbench import (
    adopt_judge,
    adoption_history,
    draft_of,
    editor,
    example_choices,
    usual_rubric,
)
from memjudge.ui.jobs.job_list import job_list
from memjudge.ui.judging.dialog import judge_dialog
from memjudge.ui.widgets.filters import choice_box
from memjudge.workflows.calibration.workbench import Workbench
from memjudge.workflows.judging.rubrics import get_rubric, lineage, list_rubrics

t = translator()
bench = Workbench(workspace())
known = list_rubrics(workspace())

editing, mistakes = st.columns([3, 2], gap="large")
with editing, st.container(horizontal=True, vertical_alignment="center"):
    show("widgets/heading", title="judge_form.rubric", note="judge_form.rubrics_note")
    usual = usual_rubric(known, bench.rubric_in_use).ref
    rubric = get_rubric(
        workspace(), choice_box("rubric", t("judge_form.rubric"), [one.ref for one in known], usual)
    )
    draft = draft_of(rubric)
with mistakes:
    show("widgets/heading", title="workbench.mistakes", note="workbench.mistakes_note")
    line = lineage(known, rubric)
    tried = next((one.ref for one in line[line.index(rubric) :] if bench.has_judged(one.ref)), rubric.ref)
    if tried != rubric.ref:
        notice("none", Text("workbench.mistakes_of", ref=tried))
    examples = example_choices(draft, rubric, bench.mistakes(tried))
with editing:
    editor(draft, known, rubric, examples)

st.divider()
results, adopting = st.columns([3, 2], gap="large")
with results:
    note = "workbench.against" if bench.candidates else "workbench.no_backtest"
    show("widgets/heading", title="workbench.results", note=note)
    candidate = choice_box("judge", t("job.judge"), bench.candidates) if bench.candidates else None
    pin_address("rubrics", rubric=rubric.ref, judge=candidate)
    if candidate:
        show("calibration/backtest", backtest=bench.backtest(candidate))
    job_list(1, scope=Scope.BACKTEST)
with adopting:
    if candidate:
        adopt_judge(candidate)
    adoption_history()
judge_dialog()
