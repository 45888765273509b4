"""Downloading a review workbook, and bringing it back."""

import io
from collections.abc import Sequence
from functools import partial

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.domain.base import MAX_NAME
from memjudge.domain.selection import Selection
from memjudge.errors import UserError
from memjudge.formats.io.source import SourceFile
from memjudge.text import Text, Translator
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import may, reviewer, translator, workspace
from memjudge.workflows.review.workbooks.exporting import MOST_ROWS, WorkbookRequest, hand_out, trials_for
from memjudge.workflows.review.workbooks.importing import ReturnedWorkbook, bring_back, look_at
from memjudge.workflows.workspace import Workspace

_CONFLICTS_SHOWN = 100


def workbook_menu(queue: str | None, selection: Selection, among: Sequence[int] | None = None) -> None:
    t = translator()
    # Opening it runs the page again, so that a long queue is surveyed only for those who want a workbook.
    menu = st.popover(t("workbook.menu"), key="workbook-menu", on_change="rerun")
    if not menu.open:
        return
    with menu, st.container(width=340):
        with st.container(horizontal=True):
            name = st.text_input(
                t("workbook.who"),
                reviewer() or "",
                MAX_NAME,
                "workbook-for",
                live=True,
                disabled=not may(UserRole.ADMIN),
            )
            most = st.number_input(
                t("workbook.at_most"), 1, MOST_ROWS, None, placeholder=t("queues.all"), key="workbook-most"
            )
        wanted = WorkbookRequest(" ".join(name.split()), queue, selection, among, most)
        try:
            count = len(trials_for(workspace(), wanted))
        except UserError as error:
            notice("warn", error.text)
            return
        label = f"{t('workbook.download')} ({t('count.trials', n=count)})"
        stem = "".join(letter for letter in wanted.reviewer if letter.isalnum())[:40]
        st.download_button(
            label,
            partial(_content, workspace(), wanted, t),
            f"review-{stem}.xlsx",
            on_click="ignore",
            type="primary",
        )


def _content(own: Workspace, wanted: WorkbookRequest, t: Translator) -> io.BytesIO:
    out = io.BytesIO()
    hand_out(own, wanted, t, out)
    return out


def bring_back_form() -> None:
    t = translator()
    upload = st.file_uploader(t("workbook.file"), key="workbook", label_visibility="collapsed")
    if not upload:
        return
    file, key = SourceFile.of_bytes(upload.name, upload.getvalue()), f"workbook-{upload.file_id}"
    try:
        returned = look_at(workspace(), file, reviewer())
    except UserError as error:
        notice("bad", error.text)
        return
    if recorded := st.session_state.get(key):
        notice("good", Text("workbook.recorded", n=recorded))
    notice("none", " · ".join(map(t, returned.summary)))
    if returned.problems:
        notice("warn", *returned.problems[:20])
    despite = _conflicts(returned, key)
    if returned.rows and st.button(t("workbook.record"), type="primary", key="record-workbook"):
        try:
            st.session_state[key] = bring_back(workspace(), file, despite, reviewer()).recorded
        except UserError as error:
            notice("bad", error.text)
        else:
            st.rerun()


def _conflicts(returned: ReturnedWorkbook, key: str) -> set[str]:
    """The rows to record all the same. By default, all that would replace nothing."""
    chosen = {row.key for row in returned.conflicts if not row.replaces_own}
    if returned.conflicts:
        show("widgets/heading", title="workbook.conflicts", note="workbook.conflicts_note")
    for row in returned.conflicts[:_CONFLICTS_SHOWN]:
        with st.container(horizontal=True, vertical_alignment="center"):
            show("review/conflict", row=row)
            is_kept = st.checkbox(
                translator()("workbook.record_too"), row.key in chosen, key=f"{key}-{row.key}"
            )
        chosen = chosen | {row.key} if is_kept else chosen - {row.key}
    return chosen
