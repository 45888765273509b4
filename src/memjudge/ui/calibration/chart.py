"""The figure of a grader's agreement with the reviewers, week by week."""

from memjudge.domain.weeks import weeks_between
from memjudge.text import Translator, grader_name, interval, percent
from memjudge.ui.app.links import link
from memjudge.ui.charts.lines import ChartLine, ChartPoint, lines_figure
from memjudge.ui.charts.theme import Figure
from memjudge.workflows.calibration.agreement import Calibration, LabelSample
from memjudge.workflows.reporting.trends import MOST_PERIODS

# Each measure, with the cell of the matrix that a click opens, and a style that few agents will have.
_MEASURES = {
    "agreement": ("any", 3),
    "false_pass_rate": ("false_pass", 4),
    "false_fail_rate": ("false_fail", 6),
}


def agreement_figure(t: Translator, calibration: Calibration, sample: LabelSample) -> Figure | None:
    """None where nothing is labelled."""
    by_week = {str(week): measure for week, measure in calibration.by("week", sample).items()}
    if not by_week:
        return None
    weeks, lines = weeks_between(min(by_week), max(by_week))[-MOST_PERIODS:], []
    for name, (cell, style) in _MEASURES.items():
        title, found = t(f"calibration.{name}"), []
        for week in filter(by_week.__contains__, weeks):
            if estimate := getattr(measure := by_week[week], name):
                counts = {key: round(getattr(measure.counts, key)) for key in ("false_pass", "false_fail")}
                label, span = percent(estimate.rate), (estimate.low, estimate.high)
                hover = f"{title} · {week}", f"{label} ({interval(*span)})"
                counted = t("calibration.counted", n=measure.n, **counts)
                own = calibration.selection.narrowed({"week": week})
                address = link("review", own, cell=cell, grader=calibration.grader, labels=sample)
                found.append(ChartPoint(week, estimate.rate, label, span, [*hover, counted], address))
        lines.append(ChartLine(title, style, found))
    title = t("calibration.over_time", grader=grader_name(t, calibration.grader))
    return lines_figure(t, title, weeks, lines)
