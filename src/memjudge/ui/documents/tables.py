"""The weekly report's tables."""

from collections.abc import Iterator

from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.domain.weeks import weeks_between
from memjudge.text import Translator, percent, points
from memjudge.ui.changes import slice_name, slice_reading
from memjudge.ui.documents.blocks import Sheet, Span, Table
from memjudge.ui.links import link
from memjudge.workflows.comparison import CaseChange, Slice
from memjudge.workflows.report import Row, row_of
from memjudge.workflows.weekly.sections import Section
from memjudge.workflows.weekly.signing import Drift, Weekly

COUNTS = {
    "passed": Status.PASS,
    "failed": Status.FAIL,
    "errors": Status.ERROR,
    "unscored": Status.UNSCORED,
    "excluded": Status.EXCLUDED,
}
_NO_TRIALS = row_of({}, ())


def slice_table(t: Translator, section: Section) -> Table:
    rows = []
    for part in section.slices:
        row, behind = part.after or _NO_TRIALS, section.selection().narrowed({part.key: part.value})
        rate = Span(row.label, link("review", behind), strong=True)
        cells = [Span(slice_name(t, part)), rate, Span(row.span_label, tone="none"), *_counts(row, behind)]
        rows.append([*cells, *(_against(t, part) if section.earlier_week else ())])
    against = [section.earlier_week, t("weekly.paired_change"), ""] if section.earlier_week else []
    return Table(["", t("figure.rate"), t("figure.interval"), *_count_heads(t), *against], rows)


def sheets_of(t: Translator, report: Weekly) -> list[Sheet]:
    sections, whose = report.sections, [t("key.agent"), t("key.suite")]
    figures = [t("figure.rate"), t("weekly.low"), t("weekly.high"), *_count_heads(t)]
    change = t("weekly.change_points")
    totals = Table(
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
    slices = Table(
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
                Span(t.label("key", part.key)),
                Span(t.label(part.key, part.value)),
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
    cases = Table(
        [*whose, *about, *tries, change, t("weekly.remark")],
        [_case(t, section, one) for section in sections for one in section.cases],
        7,
    )
    sheets = [
        Sheet(t("weekly.totals"), totals),
        Sheet(t("compare.slices"), slices),
        Sheet(t("weekly.all_cases"), cases),
        _trend(t, report, [*whose, t("key.week"), *figures]),
    ]
    if any(drift.moved for drift in report.drifts):
        header = [*whose, t("key.run"), t("figure.trials"), t("weekly.when_signed"), t("weekly.now")]
        sheets.append(Sheet(t("weekly.drift"), Table(header, list(_moved(t, report)), len(header))))
    return sheets


def _totals(t: Translator, section: Section) -> list[Span]:
    difference = section.difference
    return [
        *_whose(t, section),
        *_figures(section.now.total, section.selection()),
        Span(section.earlier_week or ""),
        _lead(section.earlier),
        *map(_points, (difference.delta, *(section.interval or (None, None)))),
        Span("—", number=difference.p, unit="chance"),
        Span(t(difference.brief)),
    ]


def _case(t: Translator, section: Section, change: CaseChange) -> list[Span]:
    case = change.case
    remark = {-1: t("weekly.newly_failing"), 1: t("weekly.newly_fixed")}.get(change.turned, "")
    remark = t("tripped.collapsed") if change.has_collapsed and not section.is_sign_flip else remark
    return [
        *_whose(t, section),
        Span(case.id, link("review", section.selection().narrowed({"case": case.id}))),
        Span(t.title(case)),
        Span(t.label("sub_dimension", case.sub_dimension)),
        Span(t.label("difficulty", case.difficulty)),
        Span(t("cases.severe") if case.severe else ""),
        *(_count(n) for tries in (change.after, change.before) for n in tries or (0, 0)),
        _points(change.difference if change.paired else None),
        Span(remark),
    ]


def _trend(t: Translator, report: Weekly, header: list[str]) -> Sheet:
    """Every line has a row for every week, so that one without trials is a gap in the chart."""
    first = min((section.trend[0].week for section in report.sections), default=report.week)
    weeks, rows, lines = weeks_between(first, report.week), [], []
    for at, section in enumerate(report.sections):
        lines.append((at * len(weeks), (at + 1) * len(weeks) - 1))
        totals = {past.week: _figures(past.total, section.selection(past.week)) for past in section.trend}
        rows += [[*_whose(t, section), Span(week), *totals.get(week, ())] for week in weeks]
    return Sheet(t("page.trends"), Table(header, rows, 3), lines, (2, 3))


def _moved(t: Translator, report: Weekly) -> Iterator[list[Span]]:
    for drift in report.drifts:
        for run, trial, *statuses in drift.moved:
            said = (t.label("status", status) if status else t("weekly.not_there") for status in statuses)
            yield [
                *_whose(t, drift),
                Span(run),
                Span(trial, link("review", run=run, trial=trial)),
                *map(Span, said),
            ]


def _against(t: Translator, part: Slice) -> list[Span]:
    remark = Span(slice_reading(t, part), tone="bad" if part.is_regression else "none")
    return [_lead(part.before), _points(part.delta), remark]


def _figures(row: Row, behind: Selection) -> list[Span]:
    return [
        _lead(row)._replace(link=link("review", behind)),
        *map(_rate, (None, None) if row.is_range else row.span),
        *_counts(row, behind),
    ]


def _count_heads(t: Translator) -> list[str]:
    return [t(f"figure.{name}") for name in ("cases", *COUNTS)]


def _counts(row: Row, behind: Selection) -> list[Span]:
    counts = (
        _count(getattr(row, name), behind.narrowed({"status": status})) for name, status in COUNTS.items()
    )
    return [_count(row.cases), *counts]


def _count(n: int, behind: Selection | None = None) -> Span:
    return Span(
        str(n), link("review", behind) if n and behind else None, tone=None if n else "none", number=n
    )


def _lead(row: Row | None) -> Span:
    return Span(row.label) if row and row.is_range else _rate(row.rate if row else None)


def _rate(rate: float | None) -> Span:
    return Span(percent(rate), number=rate, unit="rate")


def _points(difference: float | None) -> Span:
    return Span(points(difference), strong=True, number=difference and 100 * difference, unit="points")


def _whose(t: Translator, section: Section | Drift) -> list[Span]:
    return [Span(t.label("agent", section.agent)), Span(section.suite)]
