"""Downloading the trials of any view."""

import io
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial

import streamlit as st

from memjudge.domain.selection import Selection
from memjudge.text import Language, Text
from memjudge.ui.app.links import link
from memjudge.ui.app.render import notice
from memjudge.ui.app.session import translator, workspace
from memjudge.ui.auth.middleware import PREFIX
from memjudge.ui.widgets.blinding import blind_menu
from memjudge.workflows.reporting.run_grids import outside_audits
from memjudge.workflows.reporting.selections import holds_more_than
from memjudge.workflows.workspace import Workspace

KINDS = ("xlsx", "csv", "jsonl")
MOST_IN_MEMORY = 20_000
_LONGEST_NAME = 70


def export_menu(selection: Selection, among: Sequence[int] | None = None) -> None:
    with st.popover(translator()("data.export_title")):
        export_buttons(selection, among)


def export_buttons(selection: Selection, among: Sequence[int] | None = None) -> None:
    """Streamlit keeps a download in memory, so a large workspace's come from a route of their own."""
    t = translator()
    if among is not None and len(among) > MOST_IN_MEMORY:
        notice("empty", Text("data.export_too_many", limit=MOST_IN_MEMORY))
        return
    if among is None and (hidden := outside_audits(workspace(), selection)[1]):
        blind_menu(hidden, "export")
        return
    is_large = among is None and holds_more_than(workspace(), MOST_IN_MEMORY)
    for kind in KINDS:
        if is_large:
            more = {
                "workspace": workspace().id,
                "lang": t.language,
                "retests": selection.every_run or None,
            }
            st.link_button(t(f"data.export_{kind}"), link(f"{PREFIX}/trials.{kind}", selection, **more))
            continue
        content = partial(_content, workspace(), selection, kind, t.language, among)
        st.download_button(t(f"data.export_{kind}"), content, file_name(selection, kind), on_click="ignore")


def file_name(selection: Selection, kind: str) -> str:
    """Named for its filters and the day, as in `trials-v12-fail-2026-05-19.xlsx`."""
    filters = (value for key, value in selection.pairs() if not key.endswith("!"))
    named = re.sub(r"[^\w.]+", "-", " ".join(["trials", *filters]))[:_LONGEST_NAME].rstrip("-.")
    return f"{named}-{datetime.now(UTC).astimezone():%Y-%m-%d}.{kind}"


def _content(
    own: Workspace, selection: Selection, kind: str, language: Language, among: Sequence[int] | None
) -> io.BytesIO:
    """It runs on another thread, where `workspace()` would not know who is signed in."""
    from memjudge.workflows.exporting.trials import write_export  # Only when the button is pressed.

    out = io.BytesIO()
    write_export(own, selection, out, kind, language, among)
    return out
