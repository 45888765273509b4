"""The list of runs, to sort and search."""

from collections.abc import Sequence

from memjudge.domain.base import as_text
from memjudge.domain.selection import Selection
from memjudge.domain.trial import Run
from memjudge.ui.app.render import show
from memjudge.ui.app.session import translator, workspace
from memjudge.ui.widgets.blinding import unless_blinded
from memjudge.ui.widgets.filters import filter_row, search_box
from memjudge.ui.widgets.sorting import Sorting, holds_words
from memjudge.workflows.calibration.audits import rates_by_run, runs_being_audited
from memjudge.workflows.reporting.report import ReportRow
from memjudge.workflows.reporting.run_grids import run_figures
from memjudge.workflows.reporting.selections import natural

_PAGE_SIZE = 24


def run_list(runs: Sequence[Run], opened: str, selection: Selection) -> None:
    t, figures = translator(), dict[str | None, ReportRow]()
    with filter_row("runs"):
        show("runs/run_count", count=len(runs))
        search = search_box(t("runs.search"))
    found = [
        run for run in runs if not search or holds_words(search, run.name, run.agent, as_text(run.config))
    ]
    sorting = Sorting[Run](
        "runs",
        "runs_page",
        run=lambda run: natural(run.name),
        date=lambda run: run.time,
        rate=lambda run: figures[run.name].rate if run.name in figures else None,
    )
    with unless_blinded("runs"):
        if sorting.key == "rate":
            figures |= run_figures(workspace(), found, selection)
        listed = sorting.page_of(sorting.sorted(found), _PAGE_SIZE)
        show(
            "runs/run_list",
            listed=listed,
            figures=figures or run_figures(workspace(), listed.rows, selection),
            rates=rates_by_run(workspace(), selection, [run.name for run in listed.rows]),
            being_audited=runs_being_audited(workspace()),
            opened=opened,
            selection=selection,
        )
