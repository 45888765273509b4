"""Renaming, archiving and restoring a run."""

from collections.abc import Sequence

import streamlit as st

from memjudge.domain.base import MAX_NAME
from memjudge.domain.trial import Run
from memjudge.text import Text
from memjudge.ui.app.render import notice
from memjudge.ui.app.session import translator, workspace
from memjudge.ui.widgets.actions import action
from memjudge.ui.widgets.drafts import FormDraft
from memjudge.workflows.runs.editing import amend_run, set_archived

_ARCHIVED = "just-archived"


def tell_archived() -> None:
    if name := st.session_state.pop(_ARCHIVED, None):
        notice("good", Text("runs.just_archived", run=name), page="data", action="runs.restore")


def run_menu(run: Run) -> None:
    t = translator()
    with st.popover(t("runs.manage"), key=f"manage-{run.pk}"), st.container(width=360):
        draft = FormDraft("run", run.pk)
        changed: dict[str, object] = draft.changed(
            name=draft.line(t("data.run"), "name", run.name, max_chars=MAX_NAME),
            agent=draft.line(t("data.agent"), "agent", run.agent, max_chars=MAX_NAME),
            retest=draft.tick(t("data.retest"), "retest", run.retest),
        )

        def save() -> None:
            began = {name: draft.began(name) for name in changed}
            st.query_params["run"] = amend_run(workspace(), run.name, began, **changed).name

        def archive() -> None:
            set_archived(workspace(), run.name, True)
            st.query_params.pop("run", None)
            st.session_state[_ARCHIVED] = run.name

        draft.save_button(t("trends.save"), "amend-run", save, type="primary")
        notice("none", Text("runs.archive_note"))
        action(t("runs.archive"), f"archive-{run.pk}", archive)


def restore_form(archived: Sequence[Run]) -> None:
    t = translator()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox(
            t("key.run"), [run.name for run in archived], key="archived", label_visibility="collapsed"
        )
        action(t("runs.restore"), "restore-run", lambda: set_archived(workspace(), name, False))
