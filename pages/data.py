"""Import, export, regrade, archived runs, and jobs."""

from dataclasses import replace

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.text import Text
from memjudge.ui.admin.settings_forms import regrade_buttons, run_choice
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import may, workspace
from memjudge.ui.exporting.menu import export_buttons
from memjudge.ui.importing.form import import_form
from memjudge.ui.importing.history import import_history
from memjudge.ui.importing.uploads import waiting_files
from memjudge.ui.jobs.job_list import job_list
from memjudge.ui.judging.dialog import judge_dialog
from memjudge.ui.judging.forms import replies_form
from memjudge.ui.runs.dialog import run_dialog
from memjudge.ui.runs.forms import restore_form
from memjudge.workflows.jobs.managing import recent_jobs
from memjudge.workflows.reporting.run_grids import list_runs
from memjudge.workflows.runs.editing import archived_runs

JOBS_LISTED = 8

# A preview needs the room.
incoming, stored = st.columns([4, 1] if waiting_files() else [3, 2], gap="large")
if may(UserRole.REVIEWER):
    with incoming:
        show("widgets/heading", title="data.import", note="data.import_note")
        import_form()
        show("importing/example")
        import_history()
with stored if may(UserRole.REVIEWER) else incoming:
    if names := [run.name for run in list_runs(workspace())]:
        show("widgets/heading", title="data.export_title", note="data.export_note")
        exported = run_choice(names, "export")
        with st.container(horizontal=True):
            export_buttons(replace(exported, every_run=True))
    elif not may(UserRole.REVIEWER):
        notice("empty", Text("common.no_runs"))
    if names and may(UserRole.ADMIN):
        st.space("small")
        show("widgets/heading", title="data.regrade", note="data.regrade_note")
        regrade_buttons(run_choice(names, "regrade"))
    if may(UserRole.ADMIN) and (archived := archived_runs(workspace())):
        st.space("small")
        show("widgets/heading", title="runs.archived_title", note="runs.archived_note")
        restore_form(archived)

if may(UserRole.ADMIN) and recent_jobs(workspace(), 1):
    with stored:
        st.space("small")
        show("widgets/heading", title="judge_form.closed_network", note="judge_form.closed_network_note")
        replies_form()
    with incoming:
        st.space("small")
        show("widgets/heading", title="judge_form.jobs", note="judge_form.jobs_note")
        job_list(JOBS_LISTED)
    judge_dialog()
    run_dialog()
