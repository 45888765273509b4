"""The weekly report's tables."""

from collections.abc import Iterator

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.domain.weeks import weeks_between
from memjudge.text import Translator, percent, points
from memjudge.ui.app.links import link
from memjudge.ui.compare.changes import slice_name, slice_reading
from memjudge.ui.reporting.documents.blocks import ReportSheet, TableBlock, TextSpan
from memjudge.workflows.compare.paired import CaseChange, Slice
from memjudge.workflows.reporting.report import ReportRow, row_of
from memjudge.workflows.reporting.weekly.sections import Section
from memjudge.workflows.reporting.weekly.signing import Drift, WeeklyReport

COUNTS = {
    "passed": Status.PASS,
    "failed": Status.FAIL,
    "errors": Status.ERROR,
    "unscored": Status.UNSCORED,
    "excluded": Status.EXCLUDED,
}
_NO_TRIALS = row_of({}, ())


def slice_table(t: Translator, section: Section) -> TableBlock:
    rows = []
    for part in section.slices:
        row, behind = part.after or _NO_TRIALS, section.selection().narrowed({part.key: part.value})
        rate = TextSpan(row.label, link("review", behind), strong=True)
        cells = [
            TextSpan(slice_name(t, part)),
            rate,
            TextSpan(row.span_label, tone="none"),
            *_counts(row, behind),
        ]
        rows.append([*cells, *(_against(t, part) if section.earlier_week else ())])
    against = [section.earlier_week, t("weekly.paired_change"), ""] if section.earlier_week else []
    return TableBlock(["", t("figure.rate"), t("figure.interval"), *_count_heads(t), *against], rows)


def sheets_of(t: Translator, report: WeeklyReport) -> list[ReportSheet]:
    sections, whose = report.sections, [t("key.agent"), t("key.suite")]
    figures = [t("figure.rate"), t("weekly.low"), t("weekly.high"), *_count_heads(t)]
    change = t("weekly.change_points")
    totals = TableBlock(
        [
            *whose,
            *figures,
            t("weekly.earlier_week"),
            t("weekly.earlier"),
            change,
            t("weekly.change_low"),
            t("weekly.change_high"),
            "p",
            t("compare.reading"),
        ],
        [_totals(t, section) for section in sections],
        2,
    )
    slices = TableBlock(
        [
            *whose,
            t("compare.slices"),
            t("weekly.value"),
            *figures,
            t("weekly.earlier"),
            change,
            t("weekly.remark"),
        ],
        [
            [
                *_whose(t, s),
                TextSpan(t.label("key", part.key)),
                TextSpan(t.label(part.key, part.value)),
                *_figures(part.after or _NO_TRIALS, s.selection().narrowed({part.key: part.value})),
                *_against(t, part),
            ]
            for s in sections
            for part in s.slices
        ],
        4,
    )
    about = [t("key.case"), t("cases.name"), t("key.sub_dimension"), t("key.difficulty"), t("cases.severe")]
    tries = [t("figure.passed"), t("weekly.scored"), t("weekly.before_passed"), t("weekly.before_scored")]
    cases = TableBlock(
        [*whose, *about, *tries, change, t("weekly.remark")],
        [_case(t, section, one) for section in sections for one in section.cases],
        7,
    )
    sheets = [
        ReportSheet(t("weekly.totals"), totals),
        ReportSheet(t("compare.slices"), slices),
        ReportSheet(t("weekly.all_cases"), cases),
        _trend(t, report, [*whose, t("key.week"), *figures]),
    ]
    if any(drift.moved for drift in report.drifts):
        header = [*whose, t("key.run"), t("figure.trials"), t("weekly.when_signed"), t("weekly.now")]
        sheets.append(
            ReportSheet(t("weekly.drift"), TableBlock(header, list(_moved(t, report)), len(header)))
        )
    return sheets


def _totals(t: Translator, section: Section) -> list[TextSpan]:
    difference = section.difference
    return [
        *_whose(t, section),
        *_figures(section.now.total, section.selection()),
        TextSpan(section.earlier_week or ""),
        _lead(section.earlier),
        *map(_points, (difference.delta, *(section.interval or (None, None)))),
        TextSpan("—", number=difference.p, unit="chance"),
        TextSpan(t(difference.brief)),
    ]


def _case(t: Translator, section: Section, change: CaseChange) -> list[TextSpan]:
    case = change.case
    remark = {-1: t("weekly.newly_failing"), 1: t("weekly.newly_fixed")}.get(change.turned, "")
    remark = t("tripped.collapsed") if change.has_collapsed and not section.is_sign_flip else remark
    return [
        *_whose(t, section),
        TextSpan(case.id, link("review", section.selection().narrowed({"case": case.id}))),
        TextSpan(t.title(case)),
        TextSpan(t.label("sub_dimension", case.sub_dimension)),
        TextSpan(t.label("difficulty", case.difficulty)),
        TextSpan(t("cases.severe") if case.severe else ""),
        *(_count(n) for tries in (change.after, change.before) for n in tries or (0, 0)),
        _points(change.difference if change.paired else None),
        TextSpan(remark),
    ]


def _trend(t: Translator, report: WeeklyReport, header: list[str]) -> ReportSheet:
    """Every line has a row for every week, so that one without trials is a gap in the chart."""
    first = min((section.trend[0].week for section in report.sections), default=report.week)
    weeks, rows, lines = weeks_between(first, report.week), [], []
    for at, section in enumerate(report.sections):
        lines.append((at * len(weeks), (at + 1) * len(weeks) - 1))
        totals = {past.week: _figures(past.total, section.selection(past.week)) for past in section.trend}
        rows += [[*_whose(t, section), TextSpan(week), *totals.get(week, ())] for week in weeks]
    return ReportSheet(t("page.trends"), TableBlock(header, rows, 3), lines, (2, 3))


def _moved(t: Translator, report: WeeklyReport) -> Iterator[list[TextSpan]]:
    for drift in report.drifts:
        for run, trial, *statuses in drift.moved:
            said = (t.label("status", status) if status else t("weekly.not_there") for status in statuses)
            yield [
                *_whose(t, drift),
                TextSpan(run),
                TextSpan(trial, link("review", run=run, trial=trial)),
                *map(TextSpan, said),
            ]


def _against(t: Translator, part: Slice) -> list[TextSpan]:
    remark = TextSpan(slice_reading(t, part), tone="bad" if part.is_regression else "none")
    return [_lead(part.before), _points(part.delta), remark]


def _figures(row: ReportRow, behind: Selection) -> list[TextSpan]:
    return [
        _lead(row)._replace(link=link("review", behind)),
        *map(_rate, (None, None) if row.is_range else row.span),
        *_counts(row, behind),
    ]


def _count_heads(t: Translator) -> list[str]:
    return [t(f"figure.{name}") for name in ("cases", *COUNTS)]


def _counts(row: ReportRow, behind: Selection) -> list[TextSpan]:
    counts = (
        _count(getattr(row, name), behind.narrowed({"status": status})) for name, status in COUNTS.items()
    )
    return [_count(row.cases), *counts]


def _count(n: int, behind: Selection | None = None) -> TextSpan:
    return TextSpan(
        str(n), link("review", behind) if n and behind else None, tone=None if n else "none", number=n
    )


def _lead(row: ReportRow | None) -> TextSpan:
    return TextSpan(row.label) if row and row.is_range else _rate(row.rate if row else None)


def _rate(rate: float | None) -> TextSpan:
    return TextSpan(percent(rate), number=rate, unit="rate")


def _points(difference: float | None) -> TextSpan:
    return TextSpan(points(difference), strong=True, number=difference and 100 * difference, unit="points")


def _whose(t: Translator, section: Section | Drift) -> list[TextSpan]:
    return [TextSpan(t.label("agent", section.agent)), TextSpan(section.suite)]
