"""Testing by hand: the rounds, or one case's script beside the box to paste its conversation into."""

import streamlit as st

from memjudge.ui.app.address import pin_address
from memjudge.ui.app.render import show
from memjudge.ui.app.session import browser, translator, workspace
from memjudge.ui.hand_tests.forms import new_round, recorder, round_list, unfinished_cases
from memjudge.workflows.cases.library import get_case
from memjudge.workflows.hand_tests.rounds import get_round, list_rounds, open_case

t, url = translator(), st.query_params

if not url.get("round"):
    listing, form = st.columns([3, 2], gap="large")
    with listing:
        show("widgets/heading", title="page.record", note="rounds.note")
        round_list(views := list_rounds(workspace()))
        if not views:
            show("hand_tests/rounds_help")
        if put_away := list_rounds(workspace(), closed=True):
            with st.expander(t("rounds.closed")):
                round_list(put_away)
    with form:
        show("widgets/heading", title="rounds.new", note="rounds.new_note")
        new_round()
    st.stop()

view = get_round(workspace(), url["round"])
case_id = open_case(workspace(), view.round.pk, browser(), url.get("case"))
pin_address("record", case=case_id)
show("hand_tests/round_head", view=view, opened=case_id, unfinished=unfinished_cases(view))
if case_id:
    case = get_case(workspace(), case_id).case
    script, recording = st.columns([2, 3], gap="large")
    with recording, st.container(key="editor", gap="xsmall"):
        day = recorder(view, case)
    with script:
        show("hand_tests/script", case=case, view=view, day=day)
