"""The Trends page's controls and charts."""

from functools import partial
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from memjudge.domain.access import UserRole
from memjudge.domain.selection import Selection
from memjudge.text import Translator, percent
from memjudge.ui.app.links import link
from memjudge.ui.app.session import may, translator, workspace
from memjudge.ui.compare.changes import alarm_in_words
from memjudge.ui.widgets.chart import Chart, ChartValue, lay_out
from memjudge.ui.widgets.drafts import FormDraft
from memjudge.ui.widgets.filters import (
    choice_box,
    choices_or_stop,
    filter_bar,
    filter_row,
    selection_in_url,
    switch,
)
from memjudge.workflows.reporting import selections
from memjudge.workflows.reporting.cohorts import Cohort
from memjudge.workflows.reporting.severe import are_leaks
from memjudge.workflows.reporting.targets import set_target, target_text
from memjudge.workflows.reporting.trends import AXES, Trend, TrendStep, latest_suite

MOST_PANELS = 12
_SPLITS = ("difficulty", "sub_dimension", "memory_need", "scoring")
_UNSPLIT = "(none)"


class TrendView(NamedTuple):
    suite: str
    selection: Selection
    axis: str
    split: str | None
    shared: bool

    @property
    def parameters(self) -> dict[str, object]:
        return {
            "suite": self.suite,
            "by": self.axis,
            "split": self.split,
            "shared": 1 if self.shared else None,
        }


def trend_controls() -> tuple[TrendView, DeltaGenerator]:
    """Also gives their row, for the target's button."""
    t = translator()
    options = choices_or_stop("suite", "agent", "week", "difficulty", "sub_dimension")
    selection, suites = selection_in_url().without("suite"), options.pop("suite")
    suite = st.query_params.get("suite") or latest_suite(workspace(), suites, selection)
    kept = {name: st.query_params.get(name) for name in ("suite", "by", "split", "shared", "focus")}
    splits = _UNSPLIT, *_SPLITS, *selections.tags(workspace())
    with (row := filter_row()):
        if suites != [suite]:
            choice_box("suite", t("key.suite"), suites, suite)
        filter_bar(options, selection, "trends", **kept)
        axis = choice_box("by", t("trends.axis"), AXES, wording=partial(t.label, "axis"))
        split = choice_box("split", t("trends.split"), splits, wording=partial(_split_name, t))
        shared = switch("shared", t("trends.shared"))
    return TrendView(
        suite, selection, axis if axis in AXES else AXES[0], None if split == _UNSPLIT else split, shared
    ), row


def target_form(suite: str, target: float | None) -> None:
    if not may(UserRole.ADMIN):
        return
    t = translator()
    with st.popover(t("trends.target") if target is None else t("trends.target_at", rate=percent(target))):
        draft = FormDraft("target", suite)
        typed = draft.line(t("trends.target_label"), "target", target_text(target), max_chars=12).strip()
        save = partial(set_target, workspace(), suite, typed, draft.began("target"))
        draft.save_button(t("trends.save"), "save-target", save)


def trend_chart(t: Translator, trend: Trend) -> Chart:
    lines = {
        agent: {step.cohort.name: _spot(t, step) for step in steps} for agent, steps in trend.steps.items()
    }
    return lay_out(lines, trend.periods, trend.target, most_labels=12, by_run=trend.axis == "run")


def panels(t: Translator, trend: Trend, split: str) -> dict[str | None, Chart]:
    """A small chart for each value. Every agent has a line in each, so that it keeps its colour."""
    lines: dict[str | None, dict[str, dict[str, ChartValue]]] = {
        value: {agent: {} for agent in trend.agents} for value in trend.whole.present(split)[:MOST_PANELS]
    }
    for agent, steps in trend.steps.items():
        for step in steps:
            tested = step.comparison.slices_of(split) if step.comparison else []
            fallen = {part.value for part in tested if part.is_regression}
            for value, part in step.cohort.split(split).items():
                if value in lines:
                    alarm = t("brief.worse") if value in fallen else ""
                    lines[value][agent][step.cohort.name] = _plain_spot(part)._replace(
                        alarm=alarm, fell=bool(alarm)
                    )
    return {
        value: lay_out(own, trend.periods, trend.target, most_labels=3, by_run=trend.axis == "run")
        for value, own in lines.items()
    }


def _plain_spot(cohort: Cohort) -> ChartValue:
    return ChartValue(cohort.total, link("review", cohort.selection), cohort.offered)


def _spot(t: Translator, step: TrendStep) -> ChartValue:
    spot, comparison = _plain_spot(step.cohort), step.comparison
    if comparison is None:
        return spot
    alarm = alarm_in_words(
        t,
        comparison.difference.is_regression,
        bool(comparison.severe),
        are_leaks(comparison.severe),
        bool(comparison.collapsed),
    )
    return spot._replace(changes=comparison.changes, alarm=alarm, fell=comparison.difference.is_regression)


def _split_name(t: Translator, key: str) -> str:
    return t("trends.no_split") if key == _UNSPLIT else t("trends.split_by", key=t.label("key", key))
