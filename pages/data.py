"""Import, export and regrade."""

import streamlit as st

from memjudge.ui.forms import export_button, import_form, regrade_buttons, run_choice
from memjudge.ui.render import show
from memjudge.ui.session import workspace
from memjudge.workflows.results import list_runs

incoming, stored = st.columns([3, 2], gap="large")
with incoming:
    show("heading", title="data.import", note="data.import_note")
    import_form()
    show("example")
with stored:
    if names := [run.name for run in list_runs(workspace())]:
        show("heading", title="data.export_title", note="data.export_note")
        export_button(run_choice(names, "export"))
        st.space("small")
        show("heading", title="data.regrade", note="data.regrade_note")
        regrade_buttons(run_choice(names, "regrade"))
