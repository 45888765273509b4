"""Replay trials one after another, and give each a verdict."""

import streamlit as st

from memjudge.text import Text
from memjudge.ui.deck import deck
from memjudge.ui.filters import filter_bar, queue_selection
from memjudge.ui.render import notice
from memjudge.ui.session import reviewer, workspace
from memjudge.workflows.review import open_queue
from memjudge.workflows.selections import choices

options = choices(workspace(), ("run", "status", "reviewed", "difficulty", "sub_dimension"))
if not options["run"]:
    notice("empty", Text("common.no_runs"), page="data", action="common.go_import")
    st.stop()

selection = queue_selection(latest_run=options["run"][0])
with st.container(horizontal=True, vertical_alignment="center", key="filters"):
    filter_bar(options, selection, "review")

queue = open_queue(
    workspace(), selection, reviewer(), st.query_params.get("trial"), st.query_params.get("in")
)
if queue.trials:
    deck(queue, selection)
else:
    notice("empty", Text("common.no_match"), page="review", action="common.clear_filters")
