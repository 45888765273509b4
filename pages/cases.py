"""The cases: a list to filter and search, beside one whole case, its versions or the suite's coverage."""

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.domain.selection import Selection
from memjudge.text import Text
from memjudge.ui.app.links import link
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import may, translator, workspace
from memjudge.ui.cases import actions
from memjudge.ui.cases.case_list import sorted_cases
from memjudge.ui.cases.editing.panel import regrade_offer
from memjudge.ui.widgets.blinding import blind_notice
from memjudge.ui.widgets.filters import filter_bar, filter_row, search_box, selection_in_url
from memjudge.workflows.cases import library
from memjudge.workflows.cases.editing.saving import is_retired
from memjudge.workflows.cases.faults import faults_of
from memjudge.workflows.reporting.run_grids import (
    answered_by_agents,
    outside_audits,
    recent_results,
)

selection = selection_in_url(library.FILTERS)
with filter_row():
    filters = st.container(horizontal=True, vertical_alignment="center", key="filters-cases")
    # Before the cases are read, so that an import shows at once.
    imported = actions.import_menu() if may(UserRole.ADMIN) else []
    with filters:
        search = search_box(translator()("cases.search"))
        filter_bar(library.case_choices(workspace()), selection, "cases")
    found = library.list_cases(workspace(), selection, search, retired=True)
    with_retired = bool(st.query_params.get("retired"))
    cases = [case for case in found if case.retired == with_retired]
    actions.export_menu(cases)
for kind, lines in imported:
    notice(kind, *lines)

counted, hidden = outside_audits(workspace(), answered_by_agents(workspace()))
listed, figures = sorted_cases(cases, counted)
case_id = st.query_params.get("case")
kept = {"q": search or None, "retired": 1 if with_retired else None, "sort": st.query_params.get("sort")}
view = {"selection": selection, "kept": kept, "page": listed.page}

listing, detail = st.columns([11, 10], gap="medium")
with detail:
    if case_id and "old" in st.query_params:
        library.get_case(workspace(), case_id)
        actions.versions(case_id, link("cases", selection, case=case_id, **kept))
    elif case_id:
        opened, retired = library.get_case(workspace(), case_id), is_retired(workspace(), case_id)
        with st.container(horizontal=True, vertical_alignment="center", gap="small", key="case-actions"):
            show("cases/case_actions", opened=opened, **view)
            if may(UserRole.ADMIN):
                actions.retire_button(case_id, retired)
        if may(UserRole.ADMIN):
            regrade_offer(case_id)
        show(
            "cases/case",
            opened=opened,
            retired=retired,
            faults=faults_of(opened.case) if opened.origin == "edited" else [],
            results=recent_results(workspace(), case_id),
            source=library.case_text(opened.case),
            own=Selection({"case": (case_id,)}),
            **view,
        )
    elif cases:
        show("cases/coverage", coverage=library.coverage(cases), **view)
with listing:
    blind_notice(hidden, "cases", are_left_out=True)
    others = len(found) - len(cases)
    show(
        "cases/case_list",
        listed=listed,
        others=others,
        figures=figures,
        counted=counted,
        opened=case_id,
        **view,
    )
    if not cases:
        notice("empty", Text("cases.no_match"), page="cases", action="common.clear_filters")
