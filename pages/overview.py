"""Pass rates by difficulty, by sub-dimension and by week."""

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.text import Text
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import may, workspace
from memjudge.ui.calibration.rates import three_rates
from memjudge.ui.widgets.blinding import unless_blinded
from memjudge.ui.widgets.chart import weekly_chart
from memjudge.ui.widgets.filters import figure_filters
from memjudge.workflows.reporting.report import report
from memjudge.workflows.reporting.run_grids import left_out, run_to_judge
from memjudge.workflows.review.queues import waiting_queues

SLICES = ("agent", "suite", "difficulty", "sub_dimension", "week")

selection = figure_filters("")

figures = report(workspace(), selection, SLICES)
apart = left_out(workspace(), selection)
if not figures.total.trials and apart:
    notice("empty", Text("figure.only_left_out"), page="runs", action="page.runs")
    st.stop()
if not figures.total.trials:
    notice("empty", Text("common.no_match"), page="", action="common.clear_filters")
    st.stop()

if may(UserRole.REVIEWER) and (waiting := waiting_queues(workspace())):
    show("reporting/waiting", views=waiting)
headline, chart = st.columns([2, 3], gap="medium")
with headline:
    to_judge = run_to_judge(workspace(), figures.selection) if figures.total.is_range else None
    show("reporting/headline", report=figures, apart=apart, to_judge=to_judge)
    if selection.where.keys() & {"run", "week"}:
        three_rates(figures)
with chart, unless_blinded("chart"):
    show("reporting/chart", chart=weekly_chart(figures), selection=figures.selection)
with unless_blinded("slices"):
    show("reporting/slices", report=figures)
