"""The chart of the arguments that go wrong most."""

from collections.abc import Sequence

from memjudge.domain.selection import Selection
from memjudge.text import Translator
from memjudge.ui.app.links import link
from memjudge.ui.charts.bars import ChartAmount, ChartSeries, bars_figure
from memjudge.ui.charts.theme import Figure
from memjudge.workflows.reporting.wrong_arguments import ArgumentCounts, ValueSource

_MOST_BARS = 10


def arguments_figure(t: Translator, counted: Sequence[ArgumentCounts], selection: Selection) -> Figure:
    """A bar for each of the first, divided by where the wrong values came from."""
    shown = counted[:_MOST_BARS]

    def amount(one: ArgumentCounts, source: ValueSource) -> ChartAmount | None:
        n = one.sources[source]
        hover = (
            one.argument,
            t(f"value_source.{source}"),
            t("arguments.of_wrong", n=n, total=one.sources.total()),
        )
        return (
            ChartAmount(n, hover, link("review", selection, wrong=one.argument, source=source)) if n else None
        )

    series = [
        ChartSeries(t(f"value_source.{source}"), style, amounts)
        for style, source in enumerate(ValueSource)
        if any(amounts := [amount(one, source) for one in shown])
    ]
    return bars_figure(t("arguments.title"), [one.argument for one in shown], series)
