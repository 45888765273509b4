"""The forms of the Data and Settings pages."""

from collections.abc import Callable, Sequence

import streamlit as st

from memjudge.domain.base import MAX_NAME
from memjudge.domain.selection import Selection
from memjudge.domain.status import LEAK
from memjudge.errors import UserError
from memjudge.formats.io.source import SourceFile
from memjudge.text import Text
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import choices_made, reviewer, translator, workspace
from memjudge.ui.widgets.drafts import FormDraft
from memjudge.workflows.cases.failure_kinds import kinds_of, kinds_text, set_kinds
from memjudge.workflows.cases.library import case_choices
from memjudge.workflows.grading.regrade import RegradeResult, regrade
from memjudge.workflows.workspace import Workspace


def yaml_form(
    key: str,
    current: str,
    save: Callable[[Workspace, SourceFile, str], RegradeResult | Text],
    label: str = "settings.save_and_regrade",
    example: str | None = None,
) -> None:
    """Edits a setting as YAML. `save` is also given the version that the edit began from."""
    t, draft = translator(), FormDraft("settings", key)
    with st.container(key=f"yaml-{key}"):
        text = draft.area(t("settings.yaml"), "text", current, height=220, placeholder=example)
        file = SourceFile.of_bytes("YAML", (text if text.strip() else "{}").encode(errors="replace"))
        told = st.session_state.setdefault(f"saved-{key}", [])
        draft.save_button(
            t(label), f"save-{key}", lambda: told.append(save(workspace(), file, draft.began("text")))
        )
    outcome = told.pop() if told else None
    if isinstance(outcome, RegradeResult):
        show("cases/regraded", regraded=outcome, dry_run=False)
    elif outcome:
        notice("good", outcome)


def name_form(key: str = "name") -> None:
    t = translator()
    fixed = bool(workspace().settings.reviewer)
    label = t("settings.name_fixed" if fixed else "settings.name")
    st.text_input(
        label,
        reviewer() or "",
        max_chars=MAX_NAME,
        disabled=fixed,
        key=key,
        on_change=_take_name,
        args=(key,),
    )


def _take_name(key: str) -> None:
    choices_made()["reviewer"] = st.session_state[key]


def kinds_form() -> None:
    t = translator()
    suite = st.selectbox(t("key.suite"), case_choices(workspace())["suite"], key="kinds-suite")
    draft, kinds = FormDraft("kinds", suite, t.language), kinds_of(workspace(), suite)
    text = draft.area(t("settings.kinds_label"), "kinds", kinds_text(kinds, t.language), height="content")
    told = st.session_state.setdefault("saved-kinds", [])

    def save() -> None:
        set_kinds(workspace(), suite, text.splitlines(), draft.began("kinds"), t.language)
        told.append(Text("settings.kinds_saved"))

    draft.save_button(t("trends.save"), "save-kinds", save)
    if told:
        notice("good", told.pop())
        if LEAK not in kinds:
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


def _regrade(work: Callable[[], RegradeResult], *, dry_run: bool = False) -> None:
    try:
        with st.spinner(translator()("data.regrading")):
            regraded = work()
    except UserError as error:
        notice("bad", error.text)
    else:
        show("cases/regraded", regraded=regraded, dry_run=dry_run)
