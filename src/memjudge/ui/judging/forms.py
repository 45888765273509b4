"""The judge's forms on the Data and Settings pages."""

import streamlit as st

from memjudge.errors import UserError
from memjudge.formats.io.source import SourceFile
from memjudge.text import Language, Text
from memjudge.ui.admin.settings_forms import yaml_form
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import translator, workspace
from memjudge.workflows.judging import prices, specs
from memjudge.workflows.judging.doctor import check_models
from memjudge.workflows.judging.files import take_replies
from memjudge.workflows.workspace import Workspace

_UNKNOWN_LISTED = 5


def replies_form() -> None:
    t = translator()
    uploads = st.file_uploader(t("judge_form.replies"), accept_multiple_files=True, key="replies")
    if st.button(t("judge_form.read"), disabled=not uploads, key="read-replies"):
        try:
            read = take_replies(workspace(), [SourceFile.of_bytes(up.name, up.getvalue()) for up in uploads])
        except UserError as error:
            notice("bad", error.text)
        else:
            is_whole = not (read.unknown or read.counts["errors"])
            notice("good" if is_whole else "warn", read.summary, *read.unknown[:_UNKNOWN_LISTED])


def doctor_form() -> None:
    t = translator()
    with st.form("doctor", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        other = st.text_input(
            t("doctor.other"), placeholder="openai:NAME", key="doctor-model", width=320
        ).strip()
        is_asked = st.form_submit_button(t("doctor.try"), key="doctor-try")
    if is_asked:
        try:
            with st.spinner(t("doctor.working")):
                checkups = check_models(workspace(), [other] if other else ())
        except UserError as error:
            notice("bad", error.text)
        else:
            show("judging/checkups", checkups=checkups)


def language_choice() -> None:
    t = translator()
    languages = list(Language)
    st.radio(
        t("judge_form.language"),
        languages,
        languages.index(current) if (current := specs.workspace_language(workspace())) else None,
        lambda language: t(f"language.{language}"),
        horizontal=True,
        key="reasons",
        on_change=_set_language,
    )


def _set_language() -> None:
    try:
        specs.set_language(workspace(), Language(st.session_state["reasons"]))
    except UserError as error:
        notice("bad", error.text)


def prices_form() -> None:
    def save(own: Workspace, file: SourceFile, began: str) -> Text:
        prices.set_prices(own, file, began)
        return Text("judging.prices_saved")

    yaml_form("prices", prices.current_prices(workspace()), save, "judge_form.save")
