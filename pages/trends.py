"""Each agent's pass rate on one suite over time, and one agent's results in detail."""

import streamlit as st

from memjudge.text import Text
from memjudge.ui.app.address import pin_address
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import translator, workspace
from memjudge.ui.exporting.menu import export_menu
from memjudge.ui.reporting.trends import panels, target_form, trend_chart, trend_controls
from memjudge.ui.widgets.blinding import blind_notice
from memjudge.workflows.reporting.failure_stages import by_stage
from memjudge.workflows.reporting.run_grids import left_out, outside_audits, without_runs_of
from memjudge.workflows.reporting.stability import stability
from memjudge.workflows.reporting.trends import trend

view, row = trend_controls()

_, hidden = outside_audits(workspace(), view.selection.without("week").narrowed({"suite": view.suite}))
found = trend(
    workspace(),
    view.suite,
    without_runs_of(view.selection, hidden),
    view.axis,
    split=view.split,
    shared=view.shared,
)
with row:
    target_form(view.suite, found.target)
    export_menu(found.whole.selection)
blind_notice(hidden, "trends", are_left_out=True)
if not found.whole.outcomes:
    why = "trends.no_shared" if found.left_out else "common.no_match"
    notice("empty", Text(why), page="trends", action="common.clear_filters")
    st.stop()

focus = found.agent_named(st.query_params.get("focus"))
pin_address("trends", suite=view.suite, focus=focus)
apart = left_out(workspace(), view.selection.narrowed({"suite": view.suite}))
parts = panels(translator(), found, view.split) if view.split else {}
show(
    "reporting/trend",
    trend=found,
    view=view,
    focus=focus,
    chart=trend_chart(translator(), found),
    panels=parts,
    apart=apart,
)
staged = by_stage(workspace(), [step.cohort for step in found.steps[focus][-6:]])
detail = {"stability": stability(workspace(), found.agents[focus]), "staged": staged}
show("reporting/trend_agent", trend=found, view=view, focus=focus, **detail)
