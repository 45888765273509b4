"""The findings, beside one of them, a run's unexplained failures, or the form that opens one."""

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.domain.defects import State
from memjudge.domain.selection import Selection
from memjudge.ui.address import pin_address
from memjudge.ui.blinding import blind_notice
from memjudge.ui.defect_forms import defect_actions, new_defect
from memjudge.ui.filters import choice_box, choices_or_stop, filter_bar, filter_row, page_of, selection_in_url
from memjudge.ui.links import rooted
from memjudge.ui.render import show
from memjudge.ui.run_dialog import run_dialog
from memjudge.ui.session import may, root_address, translator, workspace
from memjudge.workflows.defects.bug_report import bug_report
from memjudge.workflows.defects.following import (
    explained_by,
    get_defect,
    latest_sittings,
    shown_defects,
    suggestions,
)
from memjudge.workflows.results import list_runs, outside_audits, usual_first
from memjudge.workflows.run_care import count_renames

PAGE_SIZE = 50

t, url = translator(), st.query_params
choices_or_stop()
runs = usual_first(list_runs(workspace()))
everything, hidden = shown_defects(workspace())
selection = selection_in_url(("tag.defect_state", "tag.owner", "agent"))
options = {
    "defect_state": list(map(str, State)) if everything else [],
    "owner": sorted({one.defect.owner for one in everything if one.defect.owner}),
    "agent": sorted({agent for one in everything for agent in one.agents}),
}
found = [one for one in everything if one.fits(selection)]
page, pages = page_of(len(found), PAGE_SIZE)

run = url.get("run") or runs[0]
number = url.get("finding") or explained_by(workspace(), run, url.get("trial"))
opened = get_defect(workspace(), number) if number else None

listing, detail = st.columns(2, gap="large")
with listing:
    with filter_row():
        filter_bar(options, selection, "findings")
    blind_notice(hidden, "findings", are_left_out=True)
    view = {"selection": selection, "page": page, "pages": pages, "opened": opened and opened.defect.pk}
    show("defect_list", found=found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE], **view)
with detail:
    waiting = [] if opened else outside_audits(workspace(), Selection({"run": (run,)}))[1]
    groups = [] if opened or waiting else suggestions(workspace(), run, None if hidden else everything)
    first = next((g for g in groups if any(one.id == url.get("trial") for one in g.failures)), None)
    if opened:
        if may(UserRole.REVIEWER):
            defect_actions(opened)
        report = bug_report(workspace(), opened, t, rooted(root_address(), count_renames(workspace())))
        sittings = latest_sittings(workspace(), opened)
        show("defect", one=opened, selection=selection, report=report, sittings=sittings)
    elif first and may(UserRole.REVIEWER):
        new_defect(groups, first, [one for one in everything if one.course.state is not State.DISMISSED])
    else:
        with st.container(horizontal=True, vertical_alignment="center"):
            show("heading", title="findings.suggested", note="findings.suggested_note")
            with st.container(width=220):
                choice_box("run", t("key.run"), runs)
        pin_address("findings", run=run)
        if waiting:
            blind_notice(waiting, "suggestions")
        else:
            show("suggestions", groups=groups, run=run)

run_dialog()
