"""The workbench: edit a rubric beside its mistakes, backtest it, and adopt it."""

import streamlit as st

from memjudge.domain.job import Scope
from memjudge.ui.filters import choice_box
from memjudge.ui.job_list import job_list
from memjudge.ui.judge_dialog import judge_dialog
from memjudge.ui.render import show
from memjudge.ui.session import translator, workspace
from memjudge.ui.workbench import adopt_judge, adoption_history, editor, example_choices
from memjudge.workflows.judging.rubrics import get_rubric, list_rubrics
from memjudge.workflows.workbench import Workbench

t = translator()
bench = Workbench(workspace())
known = [rubric.ref for rubric in list_rubrics(workspace())]

editing, mistakes = st.columns([3, 2], gap="large")
with editing, st.container(horizontal=True, vertical_alignment="center"):
    show("heading", title="judge_form.rubric", note="judge_form.rubrics_note")
    in_use = sorted(known, key=lambda ref: ref != bench.rubric_in_use)
    rubric = get_rubric(workspace(), choice_box("rubric", t("judge_form.rubric"), in_use))
with mistakes:
    show("heading", title="workbench.mistakes", note="workbench.mistakes_note")
    examples = example_choices(rubric, bench.mistakes(rubric.ref))
with editing:
    editor(rubric, examples)

st.divider()
results, adopting = st.columns([3, 2], gap="large")
with results:
    note = "workbench.against" if bench.candidates else "workbench.no_backtest"
    show("heading", title="workbench.results", note=note)
    candidate = choice_box("judge", t("job.judge"), bench.candidates) if bench.candidates else None
    if candidate:
        show("backtest", backtest=bench.backtest(candidate))
    job_list(1, scope=Scope.BACKTEST)
with adopting:
    if candidate:
        adopt_judge(candidate)
    adoption_history()
judge_dialog()
