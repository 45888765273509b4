"""Carries out a job that this process has taken."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from memjudge.domain.job import Route, RunJob, Stop
from memjudge.errors import StorageError
from memjudge.llm.endpoint import one_line
from memjudge.llm.failures import Fatal
from memjudge.workflows.job_control import Control, Superseded
from memjudge.workflows.judging.batch import ask_in_batches
from memjudge.workflows.judging.direct import ask_directly
from memjudge.workflows.judging.lifecycle import assign, end


def carry_out(control: Control[Any], guests: Mapping[str, object] | None = None) -> None:
    """Takes the job up wherever it stands, and so may be repeated at any time."""
    pk = control.job.pk
    with suppress(Superseded):
        stop = _work(control, guests or {})
        if not control.halted:
            control.save(lambda db: end(db, pk, stop))
            return
        with suppress(StorageError):  # The job is then taken over like a dead process's.
            control.save(lambda db: assign(db, pk))


def _work(control: Control[Any], guests: Mapping[str, object]) -> Stop | None:
    try:
        if isinstance(control.job, RunJob):
            from memjudge.workflows.experiments.conducting import conduct  # A judge needs none of it.

            conduct(control, guests)
        else:
            (ask_in_batches if control.job.order.route is Route.BATCH else ask_directly)(control)
    except Fatal as fatal:
        return fatal.stop
    except Superseded:
        raise
    except StorageError as error:
        return Stop(cause="unsaved", values={"detail": one_line(str(error.text.values.get("cause", "")))})
    except Exception as error:
        return Stop(cause="fault", values={"detail": one_line(f"{type(error).__name__}: {error}")})
    return None
