"""Testing by hand: the rounds, or one case's script beside the box to paste its conversation into."""

from functools import partial

import streamlit as st

from memjudge.ui.actions import action
from memjudge.ui.render import show
from memjudge.ui.round_forms import new_round, recorder
from memjudge.ui.session import translator, workspace
from memjudge.workflows.library import get_case
from memjudge.workflows.rounds import amend_round, get_round, list_rounds

t, url = translator(), st.query_params

if not url.get("round"):
    listing, form = st.columns([3, 2], gap="large")
    with listing:
        show("heading", title="page.record", note="rounds.note")
        views = list_rounds(workspace())
        for one in views:
            with st.container(horizontal=True, vertical_alignment="center"):
                show("round", view=one)
                close = partial(amend_round, workspace(), one.round.pk, closed=True)
                action(t("rounds.close"), f"close-{one.round.pk}", close, help=t("rounds.close_help"))
        if not views:
            show("rounds_help")
    with form:
        show("heading", title="rounds.new", note="rounds.new_note")
        new_round()
    st.stop()

view = get_round(workspace(), url["round"])
case_id = url.get("case") if url.get("case") in view.round.cases else view.next_case()
show("round_head", view=view, opened=case_id)
if case_id:
    case = get_case(workspace(), case_id).case
    script, recording = st.columns([2, 3], gap="large")
    with recording, st.container(key="editor", gap="xsmall"):
        day = recorder(view, case)
    with script:
        show("script", case=case, view=view, day=day)
