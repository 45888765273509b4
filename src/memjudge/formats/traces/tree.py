"""The spans of one trace, by what each is part of."""

from collections.abc import Iterator

from memjudge.formats.traces.span import Span, SpanKind

_DEEPEST = 200


class SpanTree:
    def __init__(self, spans: list[Span]) -> None:
        steps = [span for span in spans if span.kind not in (SpanKind.TRACE, SpanKind.REMARK)]
        self._by_id = {span.id: span for span in steps}
        # Clocks are coarse, so a parent and its child may start together.
        steps.sort(key=lambda span: (span.start, -span.end if span.kind is SpanKind.OTHER else 0))
        self.steps = [span for span in steps if not any(map(_is_aside, (span, *self.above(span))))]
        self.roots = [span for span in self.steps if span.parent not in self._by_id]
        self.headers = [span for span in spans if span.kind is SpanKind.TRACE]

    def above(self, span: Span) -> Iterator[Span]:
        """From its parent up. In a damaged file that may go round in a circle."""
        parent = self._by_id.get(span.parent)
        for _ in range(_DEEPEST):
            if parent is None or parent is span:
                return
            yield parent
            parent = self._by_id.get(parent.parent)

    def of_kind(self, kind: SpanKind) -> list[Span]:
        return [span for span in self.steps if span.kind is kind]

    @property
    def wholes(self) -> list[Span]:
        """Those whose input and output are the whole trace's, the outermost first."""
        work = [span for span in self.steps if span.kind in (SpanKind.MODEL, SpanKind.TOOL)]
        outer = [span for span in self.steps if span.kind is SpanKind.OTHER]
        if not work:
            holders = [span for span in outer if span.input is not None or span.output is not None]
            work = [span for span in holders if not set(self.above(span)) & set(holders)]
        shared = set(outer) if work else set()
        for span in work:
            shared &= {span, *self.above(span)}
        return [*self.headers, *sorted(shared, key=lambda span: len(list(self.above(span))))]

    def tool_around(self, span: Span, tools: list[Span]) -> Span | None:
        """The tool that a sub-agent runs in. Some SDKs make the two siblings, and only their times tell."""
        above = list(self.above(span))
        if parent := next((other for other in above if other.kind is SpanKind.TOOL or other in tools), None):
            return parent
        for tool in reversed(tools):
            is_within = tool.start <= span.start < span.end <= tool.end and tool.start > 0
            if is_within and tool.parent != span.parent and span not in self.above(tool):
                return tool
        return None


def _is_aside(span: Span) -> bool:
    return span.kind is SpanKind.ASIDE
