"""The figure of a comparison, case by case."""

from memjudge.text import Translator
from memjudge.ui.app.links import link
from memjudge.ui.charts.bars import ChartAmount, ChartSeries, pairs_figure
from memjudge.ui.charts.theme import Figure
from memjudge.ui.reporting.charts import Styles
from memjudge.workflows.compare.paired import Comparison
from memjudge.workflows.reporting.cohorts import Cohort

MOST_CASES = 40


def comparison_figure(t: Translator, comparison: Comparison, styles: Styles) -> Figure | None:
    """The largest fall first. Of many cases, those that changed most. None where no case is paired."""
    paired = sorted((one for one in comparison.cases if one.paired), key=lambda one: -abs(one.difference))
    cases = [one.case for one in sorted(paired[:MOST_CASES], key=lambda one: one.difference)]

    def series(side: Cohort) -> ChartSeries:
        amounts = [
            ChartAmount(
                tries.passed / tries.scored,
                [t.named(case), f"{side.name} · {t('overview.of_scored', **tries._asdict())}"],
                link("review", side.selection.narrowed({"case": case.id})),
            )
            for case in cases
            for tries in [side.tries[case.id]]
        ]
        return ChartSeries(side.name, styles[side.runs[-1].agent], amounts)

    sides = series(comparison.before), series(comparison.after)
    return pairs_figure(t("compare.by_case"), [case.id for case in cases], *sides) if cases else None
