"""Each agent's pass rate on one suite over time, and one agent's results in detail."""

import streamlit as st

from memjudge.text import Text
from memjudge.ui.address import pin_address
from memjudge.ui.blinding import blind_notice
from memjudge.ui.exports import export_menu
from memjudge.ui.render import notice, show
from memjudge.ui.session import translator, workspace
from memjudge.ui.trends import panels, target_form, trend_chart, trend_controls
from memjudge.workflows.results import left_out, outside_audits, without_runs_of
from memjudge.workflows.stability import stability
from memjudge.workflows.stages import by_stage
from memjudge.workflows.trends import trend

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
    "trend",
    trend=found,
    view=view,
    focus=focus,
    chart=trend_chart(translator(), found),
    panels=parts,
    apart=apart,
)
staged = by_stage(workspace(), [step.cohort for step in found.steps[focus][-6:]])
detail = {"stability": stability(workspace(), found.agents[focus]), "staged": staged}
show("trend_agent", trend=found, view=view, focus=focus, **detail)
