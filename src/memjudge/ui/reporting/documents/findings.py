"""The report's wording of findings."""

from collections import defaultdict
from collections.abc import Sequence

from memjudge.text import Translator
from memjudge.ui.app.links import link
from memjudge.ui.reporting.documents.blocks import Line, Lines, ReportPart, TextSpan, Tone
from memjudge.workflows.findings.weekly import FindingNews

_TONES: dict[str, Tone] = {"returned": "bad", "opened": "warn", "fixed": "good", "verified": "good"}
_MOST_LISTED = 20


def finding_parts(t: Translator, news: Sequence[FindingNews]) -> list[ReportPart]:
    """None for a team that keeps no findings."""
    by_number = defaultdict(list)
    for one in dict.fromkeys(news):
        if one.what in _TONES:
            by_number[one.number].append(one)
    told = sorted(by_number.values(), key=lambda own: list(_TONES).index(own[-1].what))
    lines = [_line(t, own) for own in told[:_MOST_LISTED]]
    if len(told) > _MOST_LISTED:
        lines.append([TextSpan(t("trends.more", n=len(told) - _MOST_LISTED), tone="none")])
    if waiting := {one.number for one in news if one.what == "waiting"}:
        lines.append([TextSpan(t("findings.waiting", n=len(waiting)), link("findings"))])
    return [ReportPart("findings", t("page.findings"), [Lines(lines)])] if lines else []


def _line(t: Translator, own: Sequence[FindingNews]) -> Line:
    """All that happened to one finding, in order."""
    last = own[-1]
    titles, state = [t(f"findings.news_{one.what}") for one in own], t.label("defect_state", last.state)
    return [
        TextSpan(" → ".join(titles), strong=True, tone=_TONES[last.what]),
        TextSpan(f"#{last.number} {last.title}", link("findings", finding=last.number)),
        TextSpan(" · ".join(filter(None, [None if state == titles[-1] else state, last.owner])), tone="none"),
    ]
