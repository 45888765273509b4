"""Keeps a page's address meaning what was on screen, after any import or rename."""

import streamlit as st

from memjudge.ui.app.assets import mount
from memjudge.ui.app.links import NAMING, RENAMES
from memjudge.ui.app.session import workspace
from memjudge.workflows.runs.editing import count_renames, names_today


def pin_address(page: str, **shown: str | None) -> None:
    """Writes into the address what the page chose by default, such as the latest run.

    The browser does it, as Streamlit would add a step to the history, which Back could then never pass.
    """
    mount("app/address", {"page": page, "shown": {name: value for name, value in shown.items() if value}})


def follow_renames() -> None:
    """Puts today's names in place of those that the address was made with."""
    query = {name: st.query_params.get_all(name) for name in st.query_params}
    if not (named := query.keys() & NAMING.keys()) or not (renames := count_renames(workspace())):
        return
    marker = st.query_params.get(RENAMES, "")
    as_of = int(marker) if marker.isascii() and marker.isdigit() and len(marker) < 10 else None
    today = {name: names_today(workspace(), NAMING[name], query[name], as_of) for name in named}
    if any(today[name] != query[name] for name in named):
        st.query_params.from_dict(query | today | {RENAMES: [str(renames)]})
