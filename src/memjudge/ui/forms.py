"""The forms of the Data and Settings pages."""

from collections.abc import Callable, Sequence

import streamlit as st

from memjudge.domain.base import MAX_NAME
from memjudge.domain.selection import Selection
from memjudge.domain.status import LEAK
from memjudge.errors import UserError
from memjudge.formats.source import SourceFile
from memjudge.text import Text
from memjudge.ui.render import notice, show
from memjudge.ui.session import choices_made, reviewer, translator, workspace
from memjudge.workflows.failure_kinds import kinds_of, set_kinds
from memjudge.workflows.library import case_choices
from memjudge.workflows.regrade import Regraded, regrade
from memjudge.workflows.workspace import Workspace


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


def kinds_form() -> None:
    t = translator()
    suite = st.selectbox(t("key.suite"), case_choices(workspace())["suite"], key="kinds-suite")
    current = "\n".join(t.label("failure_kind", kind) for kind in kinds_of(workspace(), suite))
    with st.form("kinds", border=False):
        text = st.text_area(t("settings.kinds_label"), current, "content", key=f"kinds-{suite}-{t.language}")
        if not st.form_submit_button(t("trends.save")):
            return
    try:
        set_kinds(workspace(), suite, text.splitlines())
    except UserError as error:
        notice("bad", error.text)
        return
    notice("good", Text("settings.kinds_saved"))
    if LEAK not in kinds_of(workspace(), suite):
        notice("warn", Text("settings.kinds_no_leak", name=Text(f"failure_kind.{LEAK}")))


def run_choice(names: Sequence[str], key: str) -> Selection:
    t = translator()
    chosen = st.multiselect(
        t("data.which_runs"), names, placeholder=t("data.all_runs"), select_all=False, key=key
    )
    return Selection.of(("run", name) for name in chosen)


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
