"""This browser tab's unsaved cases, each under the address that began it."""

import streamlit as st

from memjudge.ui.session import workspace
from memjudge.workflows.editing import starting
from memjudge.workflows.editing.starting import Editing
from memjudge.workflows.editing.versions import history_of, version_of

_SOURCES = ("case", "version", "copy", "run", "trial", "suite")


def editing_in_url() -> Editing:
    drafts, address = _drafts(), _address()
    if address not in drafts or _is_overtaken(drafts[address]):
        drafts[address] = _started()
    return drafts[address]


def keep_as(case_id: str, editing: Editing) -> None:
    discard()
    st.query_params.from_dict({"case": case_id})
    _drafts()[_address()] = editing


def discard() -> None:
    _drafts().pop(_address(), None)


def _drafts() -> dict[tuple[str | None, ...], Editing]:
    drafts: dict[tuple[str | None, ...], Editing] = st.session_state.setdefault("case-drafts", {})
    return drafts


def _address() -> tuple[str | None, ...]:
    return tuple(st.query_params.get(name) for name in _SOURCES)


def _started() -> Editing:
    case_id, version, copied, run, trial, suite = _address()
    if case_id:
        number = int(version) if version and version.isdecimal() and len(version) < 9 else None
        return starting.edited_case(workspace(), case_id, number)
    if copied:
        return starting.copied_case(workspace(), copied)
    return starting.case_from_trial(workspace(), run, trial) if run and trial else starting.new_case(suite)


def _is_overtaken(editing: Editing) -> bool:
    """The case was saved from elsewhere while this draft was out of sight, and nothing in it is unsaved."""
    is_shown = f"save-{editing.draft.key}" in st.session_state
    if (
        is_shown
        or not editing.case_id
        or history_of(workspace(), editing.case_id)[0].version == editing.version
    ):
        return False
    return editing.draft.is_same_as(version_of(workspace(), editing.case_id, editing.version))
