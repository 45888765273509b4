"""The weekly report's wording and order."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta, tzinfo
from functools import partial

from memjudge.domain.status import Status
from memjudge.domain.weeks import monday_of, weeks_between
from memjudge.text import Translator, interval, listed, percent, points
from memjudge.ui.changes import alarm_in_words, change_in_words, slice_name
from memjudge.ui.chart import Spot, lay_out
from memjudge.ui.documents.blocks import (
    Block,
    Callout,
    Chapter,
    Document,
    Headline,
    Line,
    Lines,
    Part,
    Plot,
    Prose,
    Span,
    Tone,
)
from memjudge.ui.documents.defects import defect_parts
from memjudge.ui.documents.tables import COUNTS, sheets_of, slice_table
from memjudge.ui.documents.upkeep import upkeep_parts
from memjudge.ui.links import compare_link, link
from memjudge.workflows.cohorts import WEEK
from memjudge.workflows.comparison import CaseChange
from memjudge.workflows.difference import Reading
from memjudge.workflows.report import Row
from memjudge.workflows.severe import Gravity, Severe
from memjudge.workflows.weekly.sections import WEEKS_CHARTED, Section
from memjudge.workflows.weekly.signing import Drift, Moved, Weekly

MOST_LISTED = 20
_TONES: dict[Reading, Tone] = {Reading.WORSE: "bad", Reading.BOTH: "bad", Reading.BETTER: "good"}


def weekly_document(
    report: Weekly, t: Translator, zone: tzinfo, *, root: str = ".", demo: bool = False
) -> Document:
    monday = monday_of(report.week)
    dates = t("weekly.dates", first=monday, last=monday + timedelta(days=6), zone=zone)
    only = " · ".join(
        f"{t.label('key', key)} = {t.label(key, value)}" for key, value in report.selection.pairs()
    )
    subtitle = [dates, _standing(t, report, zone), *([t("figure.only", filters=only)] if only else [])]
    summary = [
        Part("severe", t("weekly.severe"), list(_severe(t, report.sections))),
        *(_headline(t, section) for section in report.sections),
        *defect_parts(t, [one for section in report.sections for one in section.defects]),
    ]
    if report.drifts:
        summary.insert(1, Part("drift", t("weekly.drift"), [_drift(t, drift) for drift in report.drifts]))
    if notes := report.notes:
        by = " · ".join(filter(None, [notes.author, _time(notes.time, zone)]))
        summary.append(
            Part("notes", t("weekly.notes"), [Prose(notes.body), Lines([[Span(by, tone="none")]])])
        )
    return Document(
        t=t,
        title=t("weekly.title", week=report.week),
        subtitle=[*subtitle, *([t("common.demo")] if demo else [])],
        summary=summary,
        chapters=[_chapter(t, section) for section in report.sections],
        footnote=_footnote(t, report.sections),
        sheets=partial(sheets_of, t, report),
        root=root,
        renames=report.renames,
    )


def _footnote(t: Translator, sections: Sequence[Section]) -> str:
    """Explains the terms that this report uses."""
    used = {
        "weekly.footnote": True,
        "overview.interval_help": not all(section.is_sign_flip for section in sections),
        "weekly.other_cases_help": any(section.is_sign_flip for section in sections),
        "compare.method": any(section.earlier_week for section in sections),
        "calibration.kappa_help": any(section.health.agreement for section in sections),
    }
    return " ".join(t(key) for key, is_used in used.items() if is_used)


def _standing(t: Translator, report: Weekly, zone: tzinfo) -> str:
    if not (signoff := report.signoff):
        return t("weekly.unsigned")
    return t(
        "weekly.signed" if report.is_frozen else "weekly.live_signed",
        by=signoff.author,
        time=_time(signoff.time, zone),
    )


def _severe(t: Translator, sections: Sequence[Section]) -> Iterator[Block]:
    found = sorted(
        ((section, one) for section in sections for one in section.severe), key=lambda it: it[1].rank
    )
    grave = [_severe_line(t, *it) for it in found if it[1].gravity is not Gravity.SOME]
    lesser = [line for section in sections if (line := _lesser_line(t, section))]
    unchecked = [
        [
            Span(_name(t, section), strong=True),
            Span(t("weekly.severe_unchecked", names=listed(section.unchecked, 12))),
        ]
        for section in sections
        if section.unchecked
    ]
    if grave:
        yield Callout("bad", grave)
    if lesser or unchecked:
        yield Callout("warn", [*lesser, *unchecked])
    elif not grave:
        has_any = any(change.case.severe for section in sections for change in section.cases)
        yield Callout(
            "good" if has_any else "none",
            [[Span(t("weekly.no_severe" if has_any else "weekly.none_marked"))]],
        )


def _severe_line(t: Translator, section: Section, one: Severe) -> Line:
    return [
        Span(t(f"gravity.{one.gravity}"), strong=True, tone="bad"),
        Span(t.label("agent", section.agent), strong=True),
        Span(t.named(one.case), link("review", section.selection().narrowed(one.keys))),
        Span(t(one.text)),
    ]


def _lesser_line(t: Translator, section: Section) -> Line:
    """All on one line, so that they do not crowd out what is grave."""
    found = [one for one in section.severe if one.gravity is Gravity.SOME]
    line = [
        Span(t("gravity.some"), strong=True, tone="warn"),
        Span(t.label("agent", section.agent), strong=True),
    ]
    for one in found[:MOST_LISTED]:
        said = t("severe.some", case=t.named(one.case), failed=one.failed, scored=one.scored)
        line.append(Span(said, link("review", section.selection().narrowed(one.keys))))
    rest = [Span(t("trends.more", n=len(found) - MOST_LISTED))] if len(found) > MOST_LISTED else []
    return [*line, *rest] if found else []


def _headline(t: Translator, section: Section) -> Part:
    total, difference, week = section.now.total, section.difference, section.earlier_week
    tone = _TONES.get(difference.reading)
    change, sentence = Span(""), Span(t("weekly.first"))
    if week:
        against = t("weekly.against", delta=points(difference.delta), week=week) if difference.paired else ""
        change = Span(against, _compare(section), strong=True, tone=tone or "none")
        sentence = Span(t(difference.sentence), strong=bool(tone), tone=tone)
    counts = [
        Span(
            f"{t(f'figure.{name}')} {n}",
            link("review", section.selection().narrowed({"status": status})) if n else None,
        )
        for name, status in COUNTS.items()
        for n in [getattr(total, name)]
    ]
    lines: list[Line] = [counts, [Span(" · ".join(_facts(t, section)), tone="none")]]
    lines += [[Span(change_in_words(t, one), tone="none")] for one in section.now.changes[:6]]
    if section.controls:
        lines.append([Span(t("trends.controls", names=listed(section.controls[-4:], 4)), tone="none")])
    for key, direction in (("weekly.newly_failing", -1), ("weekly.newly_fixed", 1)):
        if cases := [one.case.id for one in section.turned(direction)]:
            lines.append([Span(t("changed.line", name=t(key), change=listed(cases, 8)))])
    blocks: list[Block] = [Headline(Span(total.label, link("review", section.selection())), change, sentence)]
    if latest := section.latest:
        its_trials = link("review", section.selection().narrowed({"run": latest.run}))
        counted = {"rate": latest.total.label, "passed": latest.total.passed, "scored": latest.total.scored}
        pooled = Span(t("weekly.pools", n=len(section.runs)))
        blocks.append(
            Lines([[pooled, Span(t("weekly.latest", run=latest.run, **counted), its_trials, strong=True)]])
        )
    blocks += _under_headline(t, section)
    blocks += [_plot(t, section)] if len(section.trend) > 1 else []
    blocks.append(Lines(lines))
    if cautions := [one for one in section.cautions if one.side_with_range != section.now.week]:
        blocks.append(Callout("warn", [[Span(t(caution.text))] for caution in cautions]))
    return Part("headline", _name(t, section), blocks, 2)


def _facts(t: Translator, section: Section) -> Iterator[str]:
    total, target = section.now.total, section.target
    if not total.is_range:
        yield f"{t('figure.interval')} {total.span_label}"
    if not (total.is_range or section.is_sign_flip or total.rate is None):
        yield t("figure.other_cases", interval=interval(total.low, total.high))
    yield t("count.cases", n=total.cases)
    least, most = total.span if total.is_range else (total.rate, total.rate)
    if target is not None and least is not None and most is not None:
        key = "on_target" if least >= target else "off_target" if most < target else "open_target"
        yield t(f"weekly.{key}", rate=percent(target))


def _under_headline(t: Translator, section: Section) -> Iterator[Block]:
    """Why it is a range, and the cases and slices that fell whatever the whole did."""
    if (total := section.now.total).is_range:
        unscored = section.selection().narrowed({"status": Status.UNSCORED})
        offers = [
            Span(t("figure.judge_them"), link("runs", run=section.runs[-1], judge="1")),
            Span(t("figure.review_them"), link("review", unscored)),
        ]
        yield Callout("warn", [[Span(t("figure.range_help", n=total.unscored, range=total.label)), *offers]])
    fallen = {
        "tripped.collapsed": [
            Span(t.named(one.case), _compare(section, pair=one.case.id)) for one in section.collapsed
        ],
        "compare.slices_worse": [
            Span(f"{slice_name(t, part)} {points(part.delta)}", _compare(section))
            for part in section.slices
            if part.is_regression
        ],
    }
    if lines := [
        [Span(t(key), strong=True, tone="bad"), *spans[:8]] for key, spans in fallen.items() if spans
    ]:
        yield Callout("bad", lines)


def _plot(t: Translator, section: Section) -> Plot:
    spots = {
        past.week: Spot(
            past.total,
            link("review", section.selection(past.week)),
            past.offered,
            past.changes,
            alarm_in_words(t, past.is_regression, past.has_severe, past.only_leaks, past.has_collapsed),
            past.is_regression,
        )
        for past in section.trend
    }
    weeks = weeks_between(section.trend[0].week, section.now.week)[-WEEKS_CHARTED:]
    chart = lay_out({t.label("agent", section.agent): spots}, weeks, section.target, most_labels=6)
    return Plot(t("overview.by_week"), chart)


def _chapter(t: Translator, section: Section) -> Chapter:
    parts = []
    if section.earlier_week:
        counts = {"regressed": section.difference.regressed, "improved": section.difference.improved}
        rest = Lines([[Span(t("weekly.other_moves", **counts), _compare(section))]])
        parts += [
            Part("failing", t("weekly.newly_failing"), [_turned(t, section, -1), rest], 2),
            Part("fixed", t("weekly.newly_fixed"), [_turned(t, section, 1)], 2),
        ]
    if section.slices:
        has_needs = any(part.key == "memory_need" for part in section.slices)
        note = " ".join(
            [
                *([] if section.is_sign_flip else [t("compare.slices_note")]),
                *([t("trends.need_help")] if has_needs else []),
            ]
        )
        parts.append(
            Part("slices", t("compare.slices"), [slice_table(t, section), Lines([[Span(note, tone="none")]])])
        )
    return Chapter(f"{_name(t, section)} · {listed(section.runs, 4)}", [*parts, *upkeep_parts(t, section)])


def _turned(t: Translator, section: Section, direction: int) -> Lines:
    def line(change: CaseChange) -> Line:
        assert change.paired, "a case that turned is scored on both sides"
        name = Span(t.named(change.case), _compare(section, pair=change.case.id))
        severe = [Span(t("cases.severe"), strong=True, tone="bad")] if change.case.severe else []
        return [name, *severe, Span(t("compare.case_line", **change.paired._asdict()), tone="none")]

    cases = section.turned(direction)
    return (
        Lines(_capped(t, [*map(line, cases)]), True)
        if cases
        else Lines([[Span(t("trends.none"), tone="none")]])
    )


def _drift(t: Translator, drift: Drift) -> Callout:
    def line(moved: Moved) -> Line:
        before, after = (
            t.label("status", s) if s else t("weekly.not_there") for s in (moved.signed, moved.now)
        )
        text = t("data.flip", run=moved.run, trial=moved.id, before=before, after=after)
        return [Span(text, link("review", run=moved.run, trial=moved.id))]

    now = _rate(drift.now)
    said = (
        t("weekly.drifted", signed=_rate(drift.signed), now=now)
        if drift.signed
        else t("weekly.arrived", now=now)
    )
    head = [Span(_name(t, drift), strong=True), Span(said, link("review", drift.selection))]
    head = head if drift.moved else head[:1]
    others = [
        [Span(t("weekly.drift_leak", case=case, signed=was, now=found), tone="bad")]
        for case, (was, found) in drift.leaks.items()
    ]
    if old := drift.baseline:
        others.append(
            [Span(t("weekly.drift_baseline", week=old.week, signed=_rate(old.signed), now=_rate(old.now)))]
        )
    return Callout(
        "warn", [head, *others, *(_capped(t, [*map(line, drift.moved)], 8) if drift.signed else [])]
    )


def _capped(t: Translator, lines: Sequence[Line], most: int = MOST_LISTED) -> list[Line]:
    rest = [[Span(t("trends.more", n=len(lines) - most), tone="none")]] if len(lines) > most else []
    return [*lines[:most], *rest]


def _compare(section: Section, **more: object) -> str:
    return compare_link(f"{WEEK}{section.earlier_week}", WEEK + section.now.week, section.selection(), **more)


def _name(t: Translator, section: Section | Drift) -> str:
    return f"{t.label('agent', section.agent)} · {section.suite}"


def _rate(row: Row) -> str:
    return f"{row.label} ({row.passed}/{row.scored})"


def _time(moment: datetime, zone: tzinfo) -> str:
    return moment.astimezone(zone).strftime("%Y-%m-%d %H:%M")
