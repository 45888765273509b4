"""The report's wording of findings."""

from collections.abc import Sequence

from memjudge.text import Translator
from memjudge.ui.documents.blocks import Line, Lines, Part, Span, Tone
from memjudge.ui.links import link
from memjudge.workflows.defects.weekly import News

_TONES: dict[str, Tone] = {"returned": "bad", "opened": "warn", "fixed": "good"}
_MOST_LISTED = 20


def defect_parts(t: Translator, news: Sequence[News]) -> list[Part]:
    """None for a team that keeps no findings."""
    told = [one for what in _TONES for one in dict.fromkeys(news) if one.what == what]
    lines = [_line(t, one) for one in told[:_MOST_LISTED]]
    if len(told) > _MOST_LISTED:
        lines.append([Span(t("trends.more", n=len(told) - _MOST_LISTED), tone="none")])
    if waiting := {one.number for one in news if one.what == "waiting"}:
        lines.append([Span(t("findings.waiting", n=len(waiting)), link("findings"))])
    return [Part("findings", t("page.findings"), [Lines(lines)])] if lines else []


def _line(t: Translator, news: News) -> Line:
    state = (
        t.label("defect_state", news.state) if news.what != "returned" or news.state != "came_back" else None
    )
    return [
        Span(t(f"findings.news_{news.what}"), strong=True, tone=_TONES[news.what]),
        Span(f"#{news.number} {news.title}", link("findings", finding=news.number)),
        Span(" · ".join(filter(None, [state, news.owner])), tone="none"),
    ]
