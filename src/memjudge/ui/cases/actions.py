"""On the Cases page: files in and out, a case's versions, and retiring it."""

import io
import zipfile
from collections.abc import Sequence
from functools import partial

import streamlit as st

from memjudge.domain.base import MAX_NAME
from memjudge.domain.case import CaseSummary
from memjudge.errors import UserError
from memjudge.formats.io.source import SourceFile
from memjudge.text import Text
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import translator, workspace
from memjudge.ui.cases.editing.changes import show_changes
from memjudge.ui.widgets.actions import action
from memjudge.ui.widgets.filters import choice_box
from memjudge.workflows.cases import library
from memjudge.workflows.cases.editing.saving import set_retired
from memjudge.workflows.cases.editing.versions import differences, history_of, version_of
from memjudge.workflows.cases.importing import import_case_files
from memjudge.workflows.workspace import Workspace


def import_menu() -> list[tuple[str, list[Text]]]:
    """Returns the notices to show, as the menu is too small for them."""
    t = translator()
    with st.popover(t("cases.import")), st.container(width=420):
        uploads = st.file_uploader(t("cases.files"), accept_multiple_files=True, key="case-files")
        suite = st.text_input(t("key.suite"), placeholder=t("cases.files_suite"), max_chars=MAX_NAME)
        if not st.button(t("data.import"), type="primary", disabled=not uploads, key="import-cases"):
            return []
        files = [SourceFile.of_bytes(upload.name, upload.getvalue()) for upload in uploads]
        try:
            with st.spinner(t("case_file.importing")):
                result = import_case_files(workspace(), files, suite.strip() or None)
        except UserError as error:
            notice("bad", error.text)
            return []
        counts = {name: len(getattr(result, name)) for name in ("added", "updated", "unchanged")}
        notice("good", done := Text("cli.cases_imported", **counts))
    hint = [Text("cases.regrade_hint")] if result.updated else []
    return [("good", [done, *hint]), *([("warn", result.notices)] if result.notices else [])]


def export_menu(chosen: Sequence[CaseSummary]) -> None:
    t = translator()
    with st.popover(t("data.export_title"), disabled=not chosen):
        document = partial(library.case_document, workspace(), chosen, t.language)
        st.download_button(t("cases.export_document"), document, "cases.md", on_click="ignore")
        zipped = partial(_zipped, workspace(), chosen)
        st.download_button(t("cases.export_yaml"), zipped, "cases.zip", on_click="ignore")


def _zipped(own: Workspace, chosen: Sequence[CaseSummary]) -> io.BytesIO:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in library.case_texts(own, chosen):
            archive.writestr(name, text)
    return out


def retire_button(case_id: str, is_retired: bool) -> None:
    t = translator()
    label, hint = ("cases.restore", None) if is_retired else ("cases.retire", t("cases.retire_help"))
    action(t(label), "retire", lambda: set_retired(workspace(), case_id, not is_retired), help=hint)


def versions(case_id: str, back: str) -> None:
    t = translator()
    saved = {str(one.version): one for one in history_of(workspace(), case_id)}
    names = list(saved)

    def wording(name: str) -> str:
        if name not in saved:
            return name
        day = saved[name].created.astimezone(workspace().zone).strftime("%Y-%m-%d %H:%M")
        return f"{t('cases.version', n=name)} · {day}"

    head = st.container()
    with st.container(horizontal=True):
        sides = [
            choice_box(side, t(f"cases.{side}_version"), names, default, wording)
            for side, default in (("old", names[:2][-1]), ("new", names[0]))
        ]
    old, new = (saved.get(side, saved[names[0]]).version for side in sides)
    with head:
        show("cases/versions_head", case_id=case_id, old=old, back=back)
    before, after = (version_of(workspace(), case_id, number) for number in (old, new))
    if changes := differences(before, after):
        show_changes(changes, after)
    else:
        notice("none", Text("cases.same_versions"))
