"""The cases: a list to filter and search, beside one whole case or the suite's coverage."""

import streamlit as st

from memjudge.domain.selection import Selection
from memjudge.text import Text
from memjudge.ui.filters import filter_bar, page_of, search_box, selection_in_url
from memjudge.ui.render import notice, show
from memjudge.ui.session import translator, workspace
from memjudge.workflows import library
from memjudge.workflows.results import case_figures, recent_results

PAGE_SIZE = 50

selection = selection_in_url(library.FILTERS)
with st.container(horizontal=True, vertical_alignment="center", key="filters"):
    search = search_box(translator()("cases.search"))
    filter_bar(library.case_choices(workspace()), selection, "cases")

cases = library.list_cases(workspace(), selection, search)
page, pages = page_of(len(cases), PAGE_SIZE)
shown = cases[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
case_id = st.query_params.get("case")
view = {"selection": selection, "search": search or None, "page": page, "pages": pages}

listing, detail = st.columns([11, 10], gap="medium")
with listing:
    if cases:
        figures = case_figures(workspace(), [case.id for case in shown])
        show("case_list", cases=shown, count=len(cases), figures=figures, opened=case_id, **view)
    else:
        notice("empty", Text("cases.no_match"), page="cases", action="common.clear_filters")
with detail:
    if case_id:
        opened = library.get_case(workspace(), case_id)
        results = recent_results(workspace(), case_id)
        source = library.case_text(opened.case)
        show(
            "case", opened=opened, results=results, source=source, own=Selection({"case": (case_id,)}), **view
        )
    elif cases:
        show("coverage", coverage=library.coverage(cases), **view)
