"""Which tool-call arguments go wrong most, and where their wrong values came from."""

import streamlit as st

from memjudge.text import Text
from memjudge.ui.app.render import chart, notice, show
from memjudge.ui.app.session import translator, workspace
from memjudge.ui.reporting.wrong_arguments import arguments_figure
from memjudge.ui.widgets.blinding import blind_notice
from memjudge.ui.widgets.filters import figure_filters
from memjudge.ui.widgets.sorting import Sorting
from memjudge.workflows.reporting.run_grids import outside_audits
from memjudge.workflows.reporting.wrong_arguments import ArgumentCounts, wrong_arguments_in

t, selection = translator(), figure_filters("arguments")
blind_notice(outside_audits(workspace(), selection)[1], "arguments", are_left_out=True)
found = wrong_arguments_in(workspace(), selection)
if not (counted := found.most_common()):
    notice("empty", Text("arguments.none", n=found.read))
    st.stop()

sorting = Sorting[ArgumentCounts](
    "arguments",
    argument=lambda one: one.argument,
    trials=lambda one: one.sources.total(),
    cases=lambda one: len(one.cases),
)
chart(arguments_figure(t, counted, selection), "arguments", t("arguments.note"))
show(
    "reporting/wrong_arguments",
    found=found,
    listed=sorting.page_of(sorting.sorted(counted), 25),
    selection=selection,
)
