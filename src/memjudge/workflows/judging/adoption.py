"""Which judge's verdicts count in a run."""

from collections.abc import Iterable
from datetime import UTC

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.store import runs, trials, verdicts
from memjudge.store.database import Transaction
from memjudge.text import Text
from memjudge.workflows.grader import Grader
from memjudge.workflows.workspace import Workspace


def judges_of(workspace: Workspace, run_name: str) -> dict[str, int]:
    """Each judge that has passed or failed some of the run's trials, with how many."""
    with workspace.database.reading() as db:
        run = runs.named(db, run_name)
        return verdicts.judges_of(db, run.pk) if run else {}


def adopt(workspace: Workspace, run_name: str, judge: str) -> None:
    with workspace.database.writing() as db:
        if not adopt_where_possible(db, [run_name], judge):
            raise InputError(Text("error.nothing_to_adopt", run=run_name, judge=judge))


def adopt_where_possible(db: Transaction, run_names: Iterable[str], judge: str) -> list[str]:
    """A judge that has decided nothing in a run would only blank its figures."""
    adopted = []
    for run in filter(None, (runs.named(db, name) for name in run_names)):
        if judge in verdicts.judges_of(db, run.pk):
            adopted.append(run.name)
            if run.judge != judge:
                runs.save(db, run.model_copy(update={"judge": judge}))
                Grader(db).refresh(trials.pks(db, Selection({"run": (run.name,)}), UTC))
    return adopted


def not_adopted(db: Transaction, run_names: Iterable[str], judge: str) -> list[str]:
    """The runs in which another judge counts."""
    found = filter(None, (runs.named(db, name) for name in run_names))
    return [run.name for run in found if run.judge not in (None, judge)]
