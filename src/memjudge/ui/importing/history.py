"""The latest imports, each of which can be taken back."""

from functools import partial

import streamlit as st

from memjudge.text import Text
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import translator, workspace
from memjudge.ui.importing.uploads import OUTCOME
from memjudge.ui.widgets.actions import action
from memjudge.workflows.importing.taking_back import recent_imports, take_back

_LISTED = 5
_TOLD = "import-taken-back"


def import_history() -> None:
    if not (views := recent_imports(workspace(), _LISTED)):
        return
    t = translator()
    st.space("small")
    show("widgets/heading", title="imports.title", note="imports.note")
    if told := st.session_state.pop(_TOLD, None):
        notice("good", told)
    for view in views:
        number = view.record.pk
        with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=f"import-{number}"):
            show("importing/past_import", view=view)
            if view.may_take_back and not view.record.is_taken_back:
                with st.popover(t("imports.take_back"), key=f"taking-back-{number}"), st.container(width=340):
                    reviewed = [Text("imports.reviewed", n=view.reviews)] if view.reviews else []
                    notice("warn" if reviewed else "none", Text("imports.what_happens"), *reviewed)
                    action(t("imports.confirm"), f"take-back-{number}", partial(_take_back, number))


def _take_back(number: int) -> None:
    st.session_state[_TOLD] = take_back(workspace(), number)
    st.session_state.pop(OUTCOME, None)
