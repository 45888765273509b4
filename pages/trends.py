"""Each agent's pass rate on one suite over time, and one agent's results in detail."""

import streamlit as st

from memjudge.text import Text
from memjudge.ui.exports import export_menu
from memjudge.ui.render import notice, show
from memjudge.ui.session import translator, workspace
from memjudge.ui.trends import panels, target_form, trend_chart, trend_controls
from memjudge.workflows.stability import stability
from memjudge.workflows.stages import by_stage
from memjudge.workflows.trends import trend

view, row = trend_controls()

found = trend(workspace(), view.suite, view.selection, view.axis, split=view.split, shared=view.shared)
with row:
    target_form(view.suite, found.target)
    export_menu(found.whole.selection)
if not found.whole.outcomes:
    why = "trends.no_shared" if found.left_out else "common.no_match"
    notice("empty", Text(why), page="trends", action="common.clear_filters")
    st.stop()

focus = found.agent_named(st.query_params.get("focus"))
parts = panels(translator(), found, view.split) if view.split else {}
show("trend", trend=found, view=view, focus=focus, chart=trend_chart(translator(), found), panels=parts)
staged = by_stage(workspace(), [step.cohort for step in found.steps[focus][-6:]])
detail = {"stability": stability(workspace(), found.agents[focus]), "staged": staged}
show("trend_agent", trend=found, view=view, focus=focus, **detail)
