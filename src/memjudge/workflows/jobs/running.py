"""Carries out a job that this process has taken."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from memjudge.domain.job import Route, RunJob, StopReason
from memjudge.errors import StorageError
from memjudge.llm.endpoint import one_line
from memjudge.llm.failures import FatalModelError
from memjudge.workflows.jobs.control import JobControl, Superseded
from memjudge.workflows.judging.batch import ask_in_batches
from memjudge.workflows.judging.direct import ask_directly
from memjudge.workflows.judging.lifecycle import assign, end

_log = logging.getLogger(__name__)


def carry_out(control: JobControl[Any], given_code: Mapping[str, object] | None = None) -> None:
    """Takes the job up wherever it stands, and so may be repeated at any time."""
    pk = control.job.pk
    with suppress(Superseded):
        stop = _work(control, given_code or {})
        if not control.halted:
            control.save(lambda db: end(db, pk, stop))
            return
        with suppress(StorageError):  # The job is then taken over like a dead process's.
            control.save(lambda db: assign(db, pk))


def _work(control: JobControl[Any], given_code: Mapping[str, object]) -> StopReason | None:
    try:
        if isinstance(control.job, RunJob):
            from memjudge.workflows.runs.executing import execute  # A judge needs none of it.

            execute(control, given_code)
        else:
            (ask_in_batches if control.job.order.route is Route.BATCH else ask_directly)(control)
    except FatalModelError as fatal:
        return fatal.stop
    except Superseded:
        raise
    except StorageError as error:
        return StopReason(
            cause="unsaved", values={"detail": one_line(str(error.text.values.get("cause", "")))}
        )
    except Exception as error:
        _log.exception("Job %s stopped on an unexpected error.", control.job.pk)
        return StopReason(cause="fault", values={"detail": one_line(f"{type(error).__name__}: {error}")})
    return None
