"""The report page's buttons: downloads, notes and the sign-off."""

from functools import partial

import streamlit as st

from memjudge.errors import UserError
from memjudge.text import Text
from memjudge.ui.admin.settings_forms import name_form
from memjudge.ui.app.render import notice
from memjudge.ui.app.session import reviewer, root_address, translator, user, workspace
from memjudge.ui.reporting.documents.files import MEDIA_TYPES, written
from memjudge.ui.reporting.documents.weekly import weekly_document
from memjudge.ui.widgets.actions import once
from memjudge.ui.widgets.drafts import FormDraft
from memjudge.workflows.admin.demo import is_demo
from memjudge.workflows.reporting.weekly.signing import LONGEST_NOTES, WeeklyReport, save_notes, sign_off

_REFUSED, _SIGNINGS = "weekly-refused", "weekly-signings"


def downloads(report: WeeklyReport) -> None:
    from memjudge.ui.reporting.documents.picture import typeface_of

    t, opened = translator(), workspace()
    document = weekly_document(report, t, opened.zone, root=root_address(), demo=is_demo(opened))
    with st.popover(t("weekly.download"), type="primary"):
        for kind, media_type in MEDIA_TYPES.items():
            try:
                if kind == "png":
                    typeface_of(document, opened.settings.font)
            except UserError as error:
                notice("warn", error.text)
                continue
            content = partial(written, document, kind, opened.settings.font)
            name = f"memjudge-{report.week}-{t.language}.{kind}"
            st.download_button(
                t(f"weekly.{kind}"), content, name, media_type, on_click="ignore", width="stretch"
            )


def notes_form(report: WeeklyReport) -> bool:
    """Returns whether there are unsaved notes."""
    t, draft = translator(), FormDraft("notes", report.week)
    saved = report.notes.body if report.notes else ""
    with st.popover(t("weekly.notes"), key="notes"), st.container(width=520):
        text = draft.area(t("weekly.notes_label"), "notes", saved, height=180, max_chars=LONGEST_NOTES)
        save = partial(save_notes, workspace(), report.week, text, reviewer(), draft.began("notes"))
        draft.save_button(t("trends.save"), "save-notes", save)
    return draft.is_unsaved


def sign_form(report: WeeklyReport) -> None:
    t = translator()
    label = t("weekly.sign_again" if report.signoff else "weekly.sign")
    queued = sum(section.workload.queued for section in report.sections)
    contested = sum(section.workload.contested for section in report.sections)
    # A new key closes it.
    with st.popover(label, key=f"sign-{st.session_state.get(_SIGNINGS, 0)}"), st.container(width=360):
        notice("none", Text("weekly.sign_note", week=report.week))
        if queued or contested:
            notice("warn", Text("weekly.sign_open", queued=queued, contested=contested))
        if not user():
            name_form()
        # The callback is this run's, so it signs the figures that are on screen or refuses.
        st.button(t("weekly.sign_now"), type="primary", on_click=partial(_sign, report.week, report.basis))


def refusal() -> None:
    if text := st.session_state.pop(_REFUSED, None):
        notice("bad", text)


def _sign(week: str, seen: str) -> None:
    try:
        once("sign", partial(sign_off, workspace(), week, reviewer(), seen))
    except UserError as error:
        st.session_state[_REFUSED] = error.text
    else:
        st.query_params.pop("live", None)
        st.session_state[_SIGNINGS] = st.session_state.get(_SIGNINGS, 0) + 1
