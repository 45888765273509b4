"""Downloading the trials of any view."""

import io
from collections.abc import Sequence
from functools import partial

import streamlit as st

from memjudge.domain.selection import Selection
from memjudge.text import Language
from memjudge.ui.session import translator, workspace
from memjudge.workflows.workspace import Workspace


def export_menu(selection: Selection, among: Sequence[int] | None = None) -> None:
    with st.popover(translator()("data.export_title")):
        export_buttons(selection, among)


def export_buttons(selection: Selection, among: Sequence[int] | None = None) -> None:
    t = translator()
    for kind in ("xlsx", "csv", "jsonl"):
        content = partial(_content, workspace(), selection, kind, t.language, among)
        st.download_button(t(f"data.export_{kind}"), content, f"trials.{kind}", on_click="ignore")


def _content(
    own: Workspace, selection: Selection, kind: str, language: Language, among: Sequence[int] | None
) -> io.BytesIO:
    """It runs on another thread, where `workspace()` would not know who is signed in."""
    from memjudge.workflows.export import write_export  # Only when the button is pressed.

    out = io.BytesIO()
    write_export(own, selection, out, kind, language, among)
    return out
