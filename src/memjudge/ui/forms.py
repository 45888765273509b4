"""The forms of the Data and Settings pages."""

import io
from collections.abc import Callable, Sequence

import streamlit as st

from memjudge.domain.base import MAX_NAME
from memjudge.domain.selection import Selection
from memjudge.errors import UserError
from memjudge.formats.source import SourceFile
from memjudge.text import Text
from memjudge.ui.render import notice, show
from memjudge.ui.session import choices_made, reviewer, translator, workspace
from memjudge.workflows.export import write_trials
from memjudge.workflows.ingest import ImportOptions, import_files
from memjudge.workflows.intake import Imported, RunTaken
from memjudge.workflows.regrade import Regraded, regrade, set_tool_map, tool_map_text
from memjudge.workflows.workspace import Workspace

_OUTCOME = "import-outcome"


def import_form() -> None:
    t = translator()
    uploads = st.file_uploader(
        t("data.files"), accept_multiple_files=True, key="files", on_change=_forget_outcome
    )
    with st.container(horizontal=True):
        given: dict[str, object] = {
            name: st.text_input(
                t(f"data.{name}"), placeholder=t(f"data.{name}_default"), key=f"import-{name}"
            )
            for name in ("run", "agent", "time")
        }
    with st.container(horizontal=True):
        given |= {
            name: st.checkbox(t(f"data.{name}"), key=f"import-{name}") for name in ("skip_bad", "retest")
        }
    files = [SourceFile.of_bytes(upload.name, upload.getvalue()) for upload in uploads or ()]
    if st.button(t("data.import"), type="primary", disabled=not files, key="import"):
        _import(files, given)
    outcome = st.session_state.get(_OUTCOME)
    if isinstance(outcome, RunTaken):
        notice("warn", Text("data.run_taken", **outcome.details))
        st.button(t("data.as_new_run"), on_click=_import, args=(files, given | {"as_new_run": True}))
    elif isinstance(outcome, UserError):
        notice("bad", outcome.text)
    elif isinstance(outcome, Imported):
        _show_imported(outcome)


def _forget_outcome() -> None:
    st.session_state.pop(_OUTCOME, None)


def _import(files: Sequence[SourceFile], given: dict[str, object]) -> None:
    with st.spinner(translator()("data.importing")):
        try:
            st.session_state[_OUTCOME] = import_files(workspace(), files, ImportOptions.of(**given))
        except UserError as error:
            st.session_state[_OUTCOME] = error


def _show_imported(imported: Imported) -> None:
    show("imported", imported=imported)
    if imported.unplaced:
        t = translator()
        suggestion = tool_map_text(imported.suggested_map)
        yaml_form(
            f"suggestion-{hash(suggestion)}",
            t("data.suggested_map"),
            suggestion,
            lambda space, file: set_tool_map(space, file, extend=True),
        )


def yaml_form(
    key: str,
    label: str,
    current: str,
    save: Callable[[Workspace, SourceFile], Regraded],
    example: str | None = None,
) -> None:
    """Edits part of the workspace's vocabulary. Saving checks every trial again."""
    t = translator()
    if file := yaml_editor(key, label, current, t("settings.save_and_regrade"), example):
        _regrade(lambda: save(workspace(), file))


def yaml_editor(
    key: str, label: str, current: str, action: str, example: str | None = None
) -> SourceFile | None:
    """The text as a file, once its button is pressed."""
    with st.form(key, border=False), st.container(key=f"yaml-{key}"):
        text = st.text_area(label, current, height=220, placeholder=example, key=f"text-{key}")
        saved = st.form_submit_button(action)
    return (
        SourceFile.of_bytes("YAML", (text if text.strip() else "{}").encode(errors="replace"))
        if saved
        else None
    )


def name_form() -> None:
    t = translator()
    fixed = bool(workspace().settings.reviewer)
    label = t("settings.name_fixed" if fixed else "settings.name")
    st.text_input(
        label, reviewer() or "", max_chars=MAX_NAME, disabled=fixed, key="name", on_change=_take_name
    )


def _take_name() -> None:
    choices_made()["reviewer"] = st.session_state["name"]


def run_choice(names: Sequence[str], key: str) -> Selection:
    t = translator()
    chosen = st.multiselect(
        t("data.which_runs"), names, placeholder=t("data.all_runs"), select_all=False, key=key
    )
    return Selection.of(("run", name) for name in chosen)


def export_button(selection: Selection) -> None:
    def content() -> io.BytesIO:
        out = io.BytesIO()
        write_trials(workspace(), selection, out)
        return out

    label = translator()("data.export")
    st.download_button(label, content, "trials.jsonl", "application/x-ndjson", on_click="ignore")


def regrade_buttons(selection: Selection) -> None:
    t = translator()
    with st.container(horizontal=True):
        preview, save = st.button(t("data.preview_regrade")), st.button(t("data.regrade"))
    if preview or save:
        _regrade(lambda: regrade(workspace(), selection, dry_run=preview), dry_run=preview)


def _regrade(work: Callable[[], Regraded], *, dry_run: bool = False) -> None:
    try:
        with st.spinner(translator()("data.regrading")):
            regraded = work()
    except UserError as error:
        notice("bad", error.text)
    else:
        show("regraded", regraded=regraded, dry_run=dry_run)
