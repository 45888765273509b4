"""Runs or weeks against a baseline, and one case's two transcripts side by side."""

import streamlit as st

from memjudge.domain.selection import Selection
from memjudge.text import Text
from memjudge.ui.exports import export_menu
from memjudge.ui.filters import (
    choice_box,
    choices_box,
    choices_or_stop,
    filter_bar,
    filter_row,
    selection_in_url,
)
from memjudge.ui.render import notice, show
from memjudge.ui.session import reviewer, translator, workspace
from memjudge.ui.turns import turns_of
from memjudge.workflows.compare import NOT_FOR_COMPARING, compare, trials_of, usual_sides
from memjudge.workflows.two_trials import two_trials

t, url = translator(), st.query_params

options = choices_or_stop("run", "week", "agent", "suite", "difficulty", "sub_dimension")
runs, weeks, agents = options.pop("run"), options.pop("week"), options.pop("agent")
if not (usual := usual_sides(workspace(), url.get("after"), weeks)):
    notice("empty", Text("compare.one_run"), page="data", action="common.go_import")
    st.stop()

selection = selection_in_url().without("agent", *NOT_FOR_COMPARING)
with (row := filter_row()):
    baseline = choice_box(
        "before",
        t("compare.baseline"),
        [*runs, *weeks],
        usual.before,
        lambda name: t("compare.from", name=name),
    )
    after = choice_box(
        "after", t("compare.after"), [*runs, *weeks], usual.after, lambda name: t("compare.to", name=name)
    )
    also = choices_box("also", t("compare.also"), [*runs, *weeks])
    names = list(dict.fromkeys([after, *also]))
    agent = choice_box("agent", t("key.agent"), agents, usual.agent) if {baseline, *names} - {*runs} else None
    filter_bar(options, selection, "compare", before=baseline, after=after, also=also, agent=agent)

compared = compare(workspace(), baseline, names, selection.narrowed({"agent": agent} if agent else {}))
with row:
    sides = [side for one in compared.comparisons for side in (one.before, one.after)]
    export_menu(Selection(with_retests=True), trials_of(workspace(), sides))
opened = next((c for c in compared.comparisons if c.after.name == url.get("open")), compared.comparisons[0])
shown = {"compared": compared, "names": names, "c": opened}

if case := url.get("pair"):
    two = two_trials(workspace(), opened, case, (url.get("left"), url.get("right")), reviewer())
    show("two_trials", two=two, turns_of=turns_of, **shown)
else:
    parts = ["comparison_head", "comparisons"]
    for part in (*(parts if len(names) == 1 else parts[::-1]), "comparison"):
        show(part, **shown)
